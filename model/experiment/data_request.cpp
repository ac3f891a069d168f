#include "model/experiment/data_request.h"

#include "model/data/example.h"
#include "model/io/edge_list.h"
#include "model/io/node_table.h"

#include <QFileInfo>

namespace gv {
namespace {

Dataset readSource(const DataRequest& request, const Progress& progress) {
    if (request.example)
        return exampleDataset();
    Dataset dataset = datasetOf(readRawTable(request.nodes, request.options.separator, progress),
                                request.options, progress);
    if (!request.edges.isEmpty())
        readEdgeList(request.edges, dataset, progress);
    return dataset;
}

} // namespace

std::shared_ptr<const Dataset> loadDataset(const DataRequest& request, const Progress& progress) {
    Dataset dataset = readSource(request, progress);
    return std::make_shared<const Dataset>(std::move(dataset));
}

DataRequest requestForFiles(const QStringList& paths) {
    if (paths.size() == 1)
        return {.nodes = paths[0]};
    if (paths.size() != 2)
        throw InputError(Text::tr("Open a node table with or without its edge list, one graph file, or one "
                                  "folder of health records."));
    const bool edgesFirst = looksLikeEdgeList(paths[0]) && !looksLikeEdgeList(paths[1]);
    return {.nodes = paths[edgesFirst ? 1 : 0], .edges = paths[edgesFirst ? 0 : 1]};
}

} // namespace gv
