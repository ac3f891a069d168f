#include "model/io/graphs/formats.h"
#include "model/io/json_file.h"
#include "model/io/npy.h"

#include <QSet>

namespace gv {
namespace {

std::string cellOf(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isArray() || value.isObject())
        return QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact).toStdString();
    if (!value.isDouble())
        return value.toString().toStdString();
    // Qt keeps a whole number exact, which 18-digit ids need.
    return value.toInteger(0) != 0 ? std::to_string(value.toInteger()) : numberText(value.toDouble());
}

/// Cytoscape wraps each item's fields in "data"; Graphology keeps the extra ones in "attributes".
QJsonObject fieldsOf(const QJsonValue& item) {
    if (!item.isObject())
        return {{"id", item}};
    QJsonObject fields =
        (item["data"].isObject() && !item.toObject().contains("id") ? item["data"] : item).toObject();
    if (item["attributes"].isObject()) {
        fields.remove("attributes");
        const QJsonObject extra = item["attributes"].toObject();
        for (auto field = extra.begin(); field != extra.end(); ++field)
            fields[field.key()] = field.value();
    }
    if (!fields.contains("id") && fields.contains("key"))
        fields["id"] = fields.take("key");
    return fields;
}

} // namespace

void readNodeLink(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    const QJsonValue document = parseJson(text, graph.path()).object();
    const QJsonValue root = document["elements"].isObject() ? document["elements"] : document;
    const QJsonValue links = root["links"].isArray() ? root["links"] : root["edges"];
    if (!root["nodes"].isArray() || !links.isArray())
        throw InputError(
            graph.path(),
            Text::tr(
                "this is not node-link JSON: it needs a list \"nodes\" and a list \"links\" or \"edges\"."));
    graph.idAttribute =
        document["elements"].isObject() || !fieldsOf(root["nodes"][0]).contains("id") ? "name" : "";

    std::vector<std::string> keys;
    bool anyNumericKey = false;
    for (const QJsonValue item : root["nodes"].toArray()) {
        progress.throwIfStopped();
        QJsonObject fields = fieldsOf(item);
        keys.push_back(fields.contains("id") ? cellOf(fields.take("id")) : std::to_string(keys.size()));
        anyNumericKey = anyNumericKey || parsePlainNumber(keys.back());
        const int node = graph.addNode(keys.back(), 0);
        for (auto field = fields.constBegin(); field != fields.constEnd(); ++field)
            graph.set(node, field.key(), cellOf(field.value()));
    }
    // D3 and early NetworkX point to a node by its place in the list, and a running D3 by the node itself.
    const auto keyOf = [&](const QJsonValue& end) {
        const std::int64_t place = end.toInteger(-1);
        return !anyNumericKey && place >= 0 && place < std::ssize(keys)
                   ? keys[place]
                   : cellOf(end.isObject() ? end["id"] : end);
    };
    for (const QJsonValue item : links.toArray()) {
        progress.throwIfStopped();
        const QJsonValue link = fieldsOf(item);
        graph.addEdge(keyOf(link["source"]), keyOf(link["target"]), 0,
                      link["weight"].toDouble(link["value"].toDouble(1)));
    }
}

} // namespace gv
