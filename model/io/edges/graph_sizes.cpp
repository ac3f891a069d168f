#include "model/io/edges/graph_sizes.h"

#include "model/io/bytes/line_reader.h"
#include "model/io/tables/raw_table.h"

#include <QDir>
#include <numeric>

namespace gv {
namespace {

/// Empty if there is no such file.
std::vector<int> countsBeside(const QString& path, const QString& name, const Progress& progress) {
    QString file = QFileInfo(path).dir().filePath(name);
    file += QFileInfo::exists(file) ? "" : ".gz";
    std::vector<int> counts;
    if (!QFileInfo::exists(file))
        return counts;
    LineReader lines(file, progress);
    for (std::string line; lines.next(line);) {
        bool isNumber = false;
        if (const int count = asText(line).toInt(&isNumber); isNumber && count >= 0)
            counts.push_back(count);
        else if (!trimmed(line).empty())
            throw InputError(file, lines.lineNumber(),
                             fill(Text::tr("%1 is not a number."), quoted(asText(line))));
        requireTableSize(file, std::ssize(counts), 1);
    }
    return counts;
}

[[noreturn]] void throwUnlikeSizes(const QString& path, std::int64_t line) {
    throw InputError(
        path, line,
        Text::tr("the nodes and edges do not fit the graphs' sizes in num-node-list and num-edge-list."));
}

} // namespace

std::optional<GraphSizes> GraphSizes::beside(const QString& path, int people, const Progress& progress) {
    GraphSizes sizes;
    sizes._path = path;
    if (QFileInfo(path).baseName() == "edge")
        sizes._nodes = countsBeside(path, "num-node-list.csv", progress);
    if (sizes.graphs() < 2)
        return std::nullopt;
    sizes._edgesLeft = countsBeside(path, "num-edge-list.csv", progress);
    if (sizes._edgesLeft.size() != sizes.graphs() ||
        std::accumulate(sizes._nodes.begin(), sizes._nodes.end(), std::int64_t{0}) != people)
        throwUnlikeSizes(path, 0);
    return sizes;
}

void GraphSizes::skipFinishedGraphs() {
    while (_graph < graphs() && _edgesLeft[_graph] == 0)
        _firstRow += _nodes[_graph++];
}

std::pair<int, int> GraphSizes::rowsOfEdge(std::string_view from, std::string_view to, std::int64_t line) {
    skipFinishedGraphs();
    const auto rowOf = [&](std::string_view end) {
        const double node = parsePlainNumber(end).value_or(-1);
        if (_graph == graphs() || !(node >= 0 && node < _nodes[_graph]))
            throwUnlikeSizes(_path, line);
        return _firstRow + static_cast<int>(node);
    };
    const std::pair rows{rowOf(from), rowOf(to)};
    --_edgesLeft[_graph];
    return rows;
}

void GraphSizes::finish() {
    skipFinishedGraphs();
    if (_graph < graphs())
        throwUnlikeSizes(_path, 0);
}

} // namespace gv
