#include "model/io/bytes/json_file.h"
#include "model/io/graphs/formats.h"

#include <QJsonArray>

namespace gv {
namespace {

/// Cytoscape wraps each item's fields in "data"; Graphology keeps the extra ones in "attributes".
QJsonObject fieldsOf(const QJsonValue& item) {
    if (!item.isObject())
        return {{"id", item}};
    const bool isWrapped =
        item["data"].isObject() && item["id"].isUndefined() && item["source"].isUndefined();
    QJsonObject fields = (isWrapped ? item["data"] : item).toObject();
    if (!fields.contains("id") && fields.contains("key"))
        fields["id"] = fields.take("key");
    if (item["attributes"].isObject()) {
        fields.remove("attributes");
        const QJsonObject extra = item["attributes"].toObject();
        for (auto field = extra.begin(); field != extra.end(); ++field)
            fields[fields.contains(field.key()) ? field.key() + "_attribute" : field.key()] = field.value();
    }
    return fields;
}

/// The object with the lists of nodes and edges. Cytoscape.js may mix both in one list, or leave out the
/// edges.
QJsonValue nodeLinkLists(const QJsonDocument& document) {
    const QJsonValue elements = document.isArray() ? QJsonValue(document.array()) : document["elements"];
    if (elements.isObject())
        return QJsonObject{{"nodes", elements["nodes"]}, {"edges", elements["edges"].toArray()}};
    if (!elements[0]["data"].isObject())
        return document.object();
    QJsonArray nodes;
    QJsonArray edges;
    for (const QJsonValue item : elements.toArray()) {
        const bool hasEnds = !item["data"]["source"].isUndefined() && !item["data"]["target"].isUndefined();
        (item["group"].toString(hasEnds ? "edges" : "nodes") == "edges" ? edges : nodes) << item;
    }
    return QJsonObject{{"nodes", nodes}, {"edges", edges}};
}

} // namespace

void readNodeLink(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    const QJsonValue root = nodeLinkLists(parseJson(text, graph.path()));
    const QJsonValue links = root["links"].isArray() ? root["links"] : root["edges"];
    if (!root["nodes"].isArray() || !links.isArray())
        throw InputError(
            graph.path(),
            Text::tr(
                "this is not node-link JSON: it needs a list \"nodes\" and a list \"links\" or \"edges\"."));
    // Cytoscape numbers its nodes, and D3's may have only a name, which its links may use.
    const QJsonObject first = fieldsOf(root["nodes"][0]);
    const QString keyField = !first.contains("id") && links[0]["source"].isString() ? "name" : "id";
    graph.idAttribute = first.contains("SUID") || !first.contains(keyField) ? "name" : "";

    std::vector<std::string> keys;
    bool anyNumericKey = false;
    for (const QJsonValue item : root["nodes"].toArray()) {
        progress.throwIfStopped();
        QJsonObject fields = fieldsOf(item);
        keys.push_back(fields.contains(keyField) ? jsonCell(fields.take(keyField))
                                                 : std::to_string(keys.size()));
        anyNumericKey = anyNumericKey || parsePlainNumber(keys.back());
        const int node = graph.addNode(keys.back(), 0);
        if (item["data"]["parent"].isString())
            graph.noteNestedNodes(0);
        for (auto field = fields.constBegin(); field != fields.constEnd(); ++field)
            graph.set(node, field.key(), jsonCell(field.value()));
    }
    // D3 and early NetworkX point to a node by its place in the list, and a running D3 by the node itself.
    const auto keyOf = [&](const QJsonValue& end) {
        const std::int64_t place = end.toInteger(-1);
        if (end.isObject() && end["id"].isUndefined())
            return jsonCell(end["index"]);
        return !anyNumericKey && place >= 0 && place < std::ssize(keys)
                   ? keys[place]
                   : jsonCell(end.isObject() ? end["id"] : end);
    };
    for (const QJsonValue item : links.toArray()) {
        progress.throwIfStopped();
        const QJsonValue link = fieldsOf(item);
        graph.addEdge(keyOf(link["source"]), keyOf(link["target"]), 0,
                      link["weight"].toDouble(link["value"].toDouble(1)));
    }
}

} // namespace gv
