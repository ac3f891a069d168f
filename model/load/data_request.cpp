#include "model/load/data_request.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/edges/edge_list.h"
#include "model/io/graphs/graph_file.h"
#include "model/io/nodes/node_table.h"
#include "model/study/example.h"

#include "model/base/platform.h"
#include "model/data/conditions.h"
#include "model/io/edges/edge_collector.h"
#include "model/io/edges/two_mode.h"
#include "model/io/nodes/feature_file.h"
#include "model/io/vectors/embedding_file.h"
#include "model/load/joined_tables.h"
#include "model/records/records.h"

namespace gv {
namespace {

Dataset readTables(const DataRequest& request, const Progress& progress) {
    if (formatSuffix(request.nodes).contains("json") && !isFeatureJson(request.nodes))
        throw InputError(
            request.nodes,
            Text::tr("this JSON is no table. Open a graph as one (--graph). Convert a list of records, or "
                     "JSON Lines, with pandas.read_json() and to_csv()."));
    if (isGraphFile(request.nodes) && !isFeatureJson(request.nodes))
        throw InputError(request.nodes,
                         Text::tr("this is a graph file, not a table. Open it as a graph (--graph)."));
    Dataset dataset =
        datasetOf(readAnyTable(request.nodes, request.options, progress), request.options, progress);
    try {
        if (!request.edges.isEmpty())
            readEdges(request.edges, dataset, request.options, progress);
    } catch (const EdgesNameAnotherColumn& other) {
        DataRequest corrected = request;
        corrected.options.id = other.column;
        dataset = readTables(corrected, progress);
        dataset.warnings << fill(
            Text::tr("The edges name people by the column %1, so it was taken as the id."),
            quoted(other.column));
    }
    return dataset;
}

Dataset readSource(const DataRequest& request, const Progress& progress) {
    const auto join = [&](Dataset& dataset) {
        for (const QString& path : request.joined)
            joinTable(dataset, path, request.options, progress);
    };
    if (!request.records.isEmpty()) {
        Dataset dataset =
            readRecords(request.records, progress,
                        {request.recordOptions, {request.options.encoding, request.options.dateOrder}, join});
        for (const QString& secret : request.recordOptions.secrets)
            if (dataset.findColumn(secretName(secret)) == nullptr)
                addSecretColumn(dataset, secret);
        return dataset;
    }
    Dataset dataset;
    if (request.example)
        dataset = exampleDataset();
    else
        dataset = request.graph.isEmpty() ? readTables(request, progress)
                                          : readGraphFile(request.graph, request.options, progress);
    join(dataset);
    return dataset;
}

/// A correction may be for any of the tables, so a wrong name shows only once all are read.
void requireCorrectedColumns(const Dataset& dataset, const ImportOptions& options) {
    for (const QString& name :
         options.kinds.keys() + options.unknown.keys() + options.notUnknown.keys() + options.merged.keys())
        if (!findName({dataset.idColumn}, name))
            dataset.column(name);
}

void keepEmbedded(Dataset& dataset, const QString& path, const Progress& progress) {
    const Rows people = readEmbedded(dataset, path, Strangers::Refuse, progress).people;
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
    // The names of things are mostly numbers, which mean nothing to an encoder.
    if (!texts.isEmpty())
        dataset.textVectors = request.records.isEmpty() ? thingVectors(dataset.texts) : encode(texts);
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
    if (!request.joined.isEmpty() || (!request.example && request.records.isEmpty()))
        requireCorrectedColumns(dataset, request.options);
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

void readEdges(const QString& path, Dataset& dataset, const ImportOptions& options,
               const Progress& progress) {
    if (isFeatureJson(path) || (options.edges.things && isMatrixFile(path) && isFeatureMatrix(path)))
        takeEdgesFromLists(path, dataset, options, progress);
    else
        (isGraphFile(path) ? takeEdgesFrom : readEdgeList)(path, dataset, options, progress);
}

} // namespace gv
