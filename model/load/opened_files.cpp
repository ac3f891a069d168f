#include "model/load/opened_files.h"

#include "model/base/error.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/edges/edge_layout.h"
#include "model/io/edges/edge_list.h"
#include "model/io/graphs/graph_file.h"
#include "model/io/nodes/feature_file.h"
#include "model/io/nodes/node_table.h"
#include "model/io/tables/parquet.h"
#include "model/io/tables/statistics_file.h"
#include "model/io/tables/table_parts.h"
#include "model/io/vectors/embedding_ids.h"
#include "model/records/records.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gv {
namespace {

struct OpenedFile {
    QString path;
    /// Negative for what plainly describes people.
    int edgeLikeness = 0;
    /// How well it would serve as the node table.
    qsizetype tableLikeness = 0;
};

OpenedFile glanceAt(const QString& path) {
    static const QRegularExpression edgeName("edge|link|relation|ties|cites|adj|contact|rating|friend",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression featureWord("feat|attr|label|content",
                                                QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).fileName();
    const int byName = (name.contains(edgeName) ? 2 : 0) - (name.contains(featureWord) ? 1 : 0);
    if (isFeatureJson(path) || formatSuffix(path) == "npy" || (isFeatureMatrix(path) && byName < 0))
        return {path, byName > 0 ? byName : -1, formatSuffix(path) == "json" ? 0 : -1};
    if (isGraphFile(path))
        return {path, isMatrixFile(path) ? 3 + byName : 8, -2};
    // These must be read whole, which is too slow here.
    if (formatSuffix(path).startsWith("xls") || isStatisticsFile(path))
        return {path, byName, 3};
    Row row;
    for (const QString& cell : firstEdgeRow(path, {}))
        row.cells.push_back(cell.toStdString());
    if (row.cells.empty() || namedEnds(row))
        return {path, 6 + byName, 1};
    const auto ids = std::count_if(row.cells.begin(), row.cells.end(),
                                   [](const std::string& cell) { return !cell.empty() && namesAnId(cell); });
    if (byName <= 0 && namesAnId(row.cells[0]) && (ids == 1 || row.cells.size() > 4))
        return {path, -1, std::ssize(row.cells)};
    return {path, byName + (row.cells.size() == 2 ? 2 : 0) + (parsePlainNumber(row.cells[0]) ? 1 : 0),
            std::ssize(row.cells)};
}

/// Parquet files, and no table of patients that would make them health records.
bool isFolderOfParts(const QString& folder) {
    const QStringList files = filesBelow(folder);
    return std::any_of(files.begin(), files.end(), isParquetFile) && !holdsPatientTable(folder);
}

} // namespace

DataRequest requestForFiles(const QStringList& paths) {
    DataRequest request;
    std::vector<OpenedFile> files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir() || isFolderOfParts(path))
            files.push_back(paths.size() > 1 ? glanceAt(path) : OpenedFile{path});
        else if (!std::exchange(request.records, path).isEmpty())
            throw InputError(Text::tr("Open one folder of health records at a time."));
    }
    if (paths.size() == 1 && !files.empty())
        return isGraphFile(paths[0]) && !isFeatureJson(paths[0]) ? DataRequest{.graph = paths[0]}
                                                                 : DataRequest{.nodes = paths[0]};
    const auto takeOut = [&](std::vector<OpenedFile>::iterator file) {
        const QString path = file->path;
        files.erase(file);
        return path;
    };
    if (request.records.isEmpty() && !files.empty()) {
        // Of two that look alike, the later is the edges.
        const auto edges =
            std::max_element(files.rbegin(), files.rend(), [](const OpenedFile& a, const OpenedFile& b) {
                return a.edgeLikeness < b.edgeLikeness;
            });
        if (edges->edgeLikeness >= 0)
            request.edges = takeOut(std::prev(edges.base()));
        const auto nodes =
            std::max_element(files.begin(), files.end(), [](const OpenedFile& a, const OpenedFile& b) {
                return a.tableLikeness < b.tableLikeness;
            });
        if (isGraphFile(request.edges) && nodes->tableLikeness < 0)
            request.graph = std::exchange(request.edges, {});
        else
            request.nodes = takeOut(nodes);
    }
    for (const OpenedFile& file : files)
        request.joined << file.path;
    return request;
}

SourceOutline outlineOf(const DataRequest& request) {
    SourceOutline outline;
    const auto isTable = [](const QString& path) {
        return (QFileInfo(path).isFile() || QFileInfo(path).isDir()) && !isGraphFile(path);
    };
    try {
        if (isTable(request.nodes)) {
            RawTable table = readRawTable(request.nodes, request.options, {}, 200);
            dropBlankColumns(table);
            nameColumns(table, {});
            outline.nodeColumns = table.names();
        }
        if (isTable(request.edges))
            outline.edgeColumns = firstEdgeRow(request.edges, request.options).mid(0, 30);
    } catch (const InputError&) {
        return outline;
    }
    return outline;
}

} // namespace gv
