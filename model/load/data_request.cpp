#include "model/load/data_request.h"

#include "model/io/byte_source.h"
#include "model/io/edge_list.h"
#include "model/io/graphs/graph_file.h"
#include "model/io/node_table.h"
#include "model/study/example.h"

#include "model/base/heap.h"
#include "model/io/embedding_file.h"
#include "model/records/records.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gv {
namespace {

Dataset readSource(const DataRequest& request, const Progress& progress) {
    if (request.example)
        return exampleDataset();
    if (!request.records.isEmpty())
        return readRecords(request.records, progress);
    if (!request.graph.isEmpty())
        return readGraphFile(request.graph, request.options, progress);
    if (isGraphFile(request.nodes))
        throw InputError(request.nodes,
                         Text::tr("this is a graph file, not a table. Open it as a graph (--graph)."));
    Dataset dataset =
        datasetOf(readRawTable(request.nodes, request.options, progress), request.options, progress);
    if (!request.edges.isEmpty())
        (isGraphFile(request.edges) ? takeEdgesFrom : readEdgeList)(request.edges, dataset, progress);
    return dataset;
}

/// It is asked on the UI thread, so it reads no more than the first lines of a text file.
int edgeLikeness(const QString& path) {
    static const QRegularExpression edgeName("edge|link|relation|ties",
                                             QRegularExpression::CaseInsensitiveOption);
    if (isGraphFile(path))
        return 4;
    const bool isWorkbook = formatSuffix(path).startsWith("xls");
    return (!isWorkbook && looksLikeEdgeList(path) ? 2 : 0) +
           (QFileInfo(path).fileName().contains(edgeName) ? 1 : 0);
}

void keepEmbedded(Dataset& dataset, const QString& path, const Progress& progress) {
    const Rows people = readEmbedded(path, dataset.ids, Strangers::Refuse, progress).people;
    if (people.empty())
        throw InputError(path, Text::tr("the file holds no vectors."));
    if (const Index without = dataset.people() - std::ssize(people); without > 0)
        dataset.warnings << fill(Text::tr("%1 people have no vector in %2, and were left out."), without,
                                 path);
    dataset = subsetOf(dataset, people);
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
        Column& column = dataset.editColumn(name);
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
    if (!request.onlyEmbedded.isEmpty())
        keepEmbedded(dataset, request.onlyEmbedded, progress);
    addTextVectors(dataset, request, progress);
    releaseFreedMemory();
    return std::make_shared<const Dataset>(std::move(dataset));
}

const QMap<QString, char>& separatorNames() {
    static const QMap<QString, char> names{
        {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}};
    return names;
}

const QMap<QString, ColumnKind>& kindOptions() {
    static const QMap<QString, ColumnKind> options{{"category", ColumnKind::Category},
                                                   {"number", ColumnKind::Number},
                                                   {"date", ColumnKind::Date},
                                                   {"list", ColumnKind::List},
                                                   {"plain-text", ColumnKind::Text}};
    return options;
}

DataRequest requestForFiles(const QStringList& paths) {
    if (paths.size() == 1 && QFileInfo(paths[0]).isDir())
        return {.records = paths[0]};
    if (paths.size() == 1)
        return isGraphFile(paths[0]) ? DataRequest{.graph = paths[0]} : DataRequest{.nodes = paths[0]};
    if (paths.size() != 2)
        throw InputError(Text::tr("Open a node table with or without its edge list, one graph file, or one "
                                  "folder of health records."));
    const bool edgesFirst = edgeLikeness(paths[0]) > edgeLikeness(paths[1]);
    return {.nodes = paths[edgesFirst ? 1 : 0], .edges = paths[edgesFirst ? 0 : 1]};
}

} // namespace gv
