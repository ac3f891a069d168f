#include "model/io/edge_list.h"

#include "model/io/cell_values.h"
#include "model/io/column_typing.h"
#include "model/io/edge_collector.h"
#include "model/io/limits.h"
#include "model/io/table_reader.h"

#include <QRegularExpression>

namespace gv {
namespace {

constexpr std::size_t noColumn = limits::columns;

struct EndColumns {
    std::size_t from = 0;
    std::size_t to = 1;
};

std::optional<std::size_t> columnMatching(const Row& header, const QRegularExpression& pattern) {
    for (std::size_t place = 0; place < header.cells.size(); ++place)
        if (pattern.match(nameWords(asText(header.cells[place]))).hasMatch())
            return place;
    return std::nullopt;
}

std::optional<EndColumns> namedEnds(const Row& header) {
    static const QRegularExpression from(
        "^(source|src|from|start|sender|ego)(_?node)?(_?id)?$|^(node|id|user|vertex|v)_?(1|a)$");
    static const QRegularExpression to("^(target|dst|dest|destination|to|end|receiver|alter)(_?node)?(_?id)?$"
                                       "|^(node|id|user|vertex|v)_?(2|b)$");
    const auto first = columnMatching(header, from);
    const auto second = columnMatching(header, to);
    return first && second ? std::optional(EndColumns{*first, *second}) : std::nullopt;
}

bool isWeight(const std::string& cell) {
    const auto number = parseNumber(cell, cell.find(',') == std::string::npos ? '.' : ',');
    return number ? *number != 1 : cell.find("weight") != std::string::npos;
}

} // namespace

void readEdgeList(const QString& path, Dataset& dataset, const Progress& progress) {
    static const QRegularExpression weightName("^(weight|value|strength)$");
    TableReader reader(path, {.isId = [](std::string_view) { return false; }}, progress);
    EdgeCollector edges(dataset, path);
    EndColumns ends;
    std::size_t weight = 2;
    Row row;
    bool more = reader.next(row);
    if (more && row.cells.size() >= 2) {
        const auto named = namedEnds(row);
        const bool indexed = row.cells[0].empty() && row.cells.size() > 2;
        const auto isData = [&](const std::string& cell) {
            return edges.knows(cell) || parsePlainNumber(cell);
        };
        const bool bothKnown = edges.knows(row.cells[0]) && edges.knows(row.cells[1]);
        if (indexed || (named && !bothKnown) || !(isData(row.cells[0]) || isData(row.cells[1]))) {
            const Row header = row;
            ends = named.value_or(indexed ? EndColumns{1, 2} : EndColumns{});
            weight = columnMatching(header, weightName).value_or(noColumn);
            if (!named && !indexed)
                noteDropped(
                    dataset.dropped,
                    atLine(path, row.line, Text::tr("taken as the header, as it names no known node.")));
            more = reader.next(row);
            // R leaves out the header cell above its row names.
            if (more && row.usedWidth() == header.cells.size() + 1 && reader.separator()) {
                ends = {ends.from + 1, ends.to + 1};
                ++weight;
            }
        }
    }
    for (; more; more = reader.next(row)) {
        // Lists that were typed or joined by hand mix tabs and spaces.
        if (const std::string only = row.cells[0]; row.cells.size() == 1 && reader.separator() == '\t' &&
                                                   std::count(only.begin(), only.end(), ' ') > 0)
            if (const QStringList words = asText(only).simplified().split(' '); words.size() == 2)
                row.cells = {words[0].toStdString(), words[1].toStdString()};
        if (row.cells.size() <= std::max(ends.from, ends.to) || row.cells[ends.from].empty() ||
            row.cells[ends.to].empty())
            throw InputError(path, row.line, Text::tr("an edge needs two node ids."));
        edges.add(row.cells[ends.from], row.cells[ends.to], row.line);
        if (weight < row.cells.size() && isWeight(row.cells[weight])) {
            edges.noteWeights();
            weight = noColumn;
        }
    }
    dataset.warnings += reader.warnings();
    dataset.dropped += reader.skipped();
    edges.finish();
}

bool looksLikeEdgeList(const QString& path) {
    TableReader reader(path, {}, {});
    Row row;
    if (!reader.next(row))
        return true;
    return namedEnds(row) || row.cells.size() == 2 ||
           (!row.cells[0].empty() && parsePlainNumber(row.cells[0]));
}

} // namespace gv
