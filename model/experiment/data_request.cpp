#include "model/experiment/data_request.h"

#include "model/data/example.h"
#include "model/io/edge_list.h"
#include "model/io/node_table.h"

#include "model/records/records.h"

#include <QFileInfo>

namespace gv {
namespace {

Dataset readSource(const DataRequest& request, const Progress& progress) {
    if (request.example)
        return exampleDataset();
    if (!request.records.isEmpty())
        return readRecords(request.records, progress);
    Dataset dataset = datasetOf(readRawTable(request.nodes, request.options.separator, progress),
                                request.options, progress);
    if (!request.edges.isEmpty())
        readEdgeList(request.edges, dataset, progress);
    return dataset;
}

void addTextVectors(Dataset& dataset, const DataRequest& request, const Progress& progress) {
    const auto encode = [&](const QStringList& texts) {
        EncodedTexts encoded = encodeTexts(texts, request.encoder, progress);
        dataset.encoder = encoded.encoder;
        return std::move(encoded.vectors);
    };
    QStringList texts;
    for (const RecordText& text : dataset.texts)
        texts << text.text;
    if (!texts.isEmpty())
        dataset.textVectors = encode(texts);
    for (const QString& name : request.encoded) {
        Column& column = dataset.columns[&dataset.column(name) - dataset.columns.data()];
        if (column.isNumeric())
            throw InputError(dataset.title,
                             fill(Text::tr("the column %1 holds no text to encode."), quoted(name)));
        column.levelVectors = encode(column.levels);
        column.startsIgnored = false;
    }
    if (dataset.encoder == builtInEncoder)
        dataset.warnings << fill(
            Text::tr("Texts were encoded by the built-in character n-gram encoder, which knows spelling but "
                     "not meaning. For a sentence model, allow the download of %1 (--download)."),
            QString(defaultEncoder));
}

} // namespace

std::shared_ptr<const Dataset> loadDataset(const DataRequest& request, const Progress& progress) {
    Dataset dataset = readSource(request, progress);
    addTextVectors(dataset, request, progress);
    return std::make_shared<const Dataset>(std::move(dataset));
}

DataRequest requestForFiles(const QStringList& paths) {
    if (paths.size() == 1 && QFileInfo(paths[0]).isDir())
        return {.records = paths[0]};
    if (paths.size() == 1)
        return {.nodes = paths[0]};
    if (paths.size() != 2)
        throw InputError(Text::tr("Open a node table with or without its edge list, one graph file, or one "
                                  "folder of health records."));
    const bool edgesFirst = looksLikeEdgeList(paths[0]) && !looksLikeEdgeList(paths[1]);
    return {.nodes = paths[edgesFirst ? 1 : 0], .edges = paths[edgesFirst ? 0 : 1]};
}

} // namespace gv
