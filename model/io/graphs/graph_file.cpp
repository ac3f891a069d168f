#include "model/io/graphs/graph_file.h"

#include "model/io/bytes/line_reader.h"
#include "model/io/bytes/xml_file.h"
#include "model/io/edges/edge_collector.h"
#include "model/io/graphs/formats.h"

#include <QRegularExpression>

namespace gv {
namespace {

void readXmlGraph(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    XmlFile xml(text, graph.path(), progress);
    if (!xml.nextChild(0) || !(xml.is("graphml") || xml.is("gexf")))
        xml.fail(Text::tr("this XML is neither GraphML nor GEXF."));
    (xml.is("gexf") ? readGexf : readGraphMl)(xml, graph);
    // To the end, where a second document would be an error.
    xml.nextChild(0);
}

void readTextGraph(GraphBuilder& graph, const Progress& progress) {
    static const QRegularExpression pajek(R"(^\s*\*(vertices|network)\b)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression gml(R"(\bgraph\s*\[)");
    const QByteArray text = readWholeText(graph.path(), progress, graph.encoding, graph.warnings);
    const QString start = QString::fromUtf8(text.left(1 << 16)).trimmed();
    if (start.startsWith('<'))
        readXmlGraph(text, graph, progress);
    else if (start.startsWith('{') || start.startsWith('['))
        (isApocJson(start) ? readApocJson : readNodeLink)(text, graph, progress);
    else if (start.contains(pajek))
        readPajek(text, graph, progress);
    else if (start.contains(gml))
        readGml(text, graph, progress);
    else
        throw InputError(graph.path(), Text::tr("this is not GraphML, GEXF, GML, Pajek or node-link JSON. "
                                                "Open a table as nodes, and an edge list as edges."));
}

} // namespace

bool isMatrixFile(const QString& path) {
    return QStringList{"mtx", "mm", "npz", "mat"}.contains(formatSuffix(path));
}

bool isGraphFile(const QString& path) {
    return isMatrixFile(path) ||
           QStringList{"graphml", "xml", "gexf", "gml", "net", "paj", "pajek", "json", "cyjs", "jsonl"}
               .contains(formatSuffix(path));
}

Dataset readGraphFile(const QString& path, const ImportOptions& options, const Progress& progress) {
    GraphBuilder graph(path);
    graph.encoding = options.encoding;
    const QString suffix = formatSuffix(path);
    if (suffix == "npz")
        readNpz(graph, progress);
    else if (suffix == "mat")
        readMat(graph, progress);
    else if (isMatrixFile(path))
        readMatrixMarket(graph, progress);
    else
        readTextGraph(graph, progress);
    Dataset dataset = graph.finish(options, progress);
    if (isMatrixFile(path) && dataset.idColumn == "id")
        dataset.idColumn.clear();
    return dataset;
}

void takeEdgesFrom(const QString& path, Dataset& dataset, const ImportOptions& options,
                   const Progress& progress) {
    const Dataset other =
        readGraphFile(path, {.encoding = options.encoding, .edges = options.edges}, progress);
    dataset.warnings += other.warnings;
    dataset.dropped += other.dropped;
    if (isMatrixFile(path)) {
        if (other.people() != dataset.people())
            throw InputError(path, fill(Text::tr("the matrix has %1 rows, but the node table has %2."),
                                        other.people(), dataset.people()));
        dataset.graph = other.graph;
        dataset.texts = other.texts;
        return;
    }
    ImportOptions matching = options;
    matching.edges.things = !other.texts.empty();
    EdgeCollector collector(dataset, path, matching);
    const std::vector<Edge> edges = other.graph.edges();
    const std::vector<float> weights = other.graph.weights();
    for (std::size_t place = 0; place < edges.size(); ++place) {
        const auto [from, to] = edges[place];
        collector.add(
            other.ids[from].toStdString(),
            (to < other.people() ? other.ids[to] : other.texts[to - other.people()].text).toStdString(), 0,
            weights.empty() ? 1 : weights[place]);
    }
    collector.finish();
}

} // namespace gv
