#include "model/io/bytes/json_file.h"
#include "model/io/graphs/formats.h"

#include <QRegularExpression>
#include <QSet>

namespace gv {
namespace {

class ApocReader {
public:
    ApocReader(GraphBuilder& graph, const Progress& progress) : _graph(graph), _progress(progress) {}

    void read(const QJsonValue& value, std::int64_t line) {
        _progress.throwIfStopped();
        const QJsonObject fields = value.toObject();
        if (value["type"] == "node")
            return addNode(value, line);
        if (value["type"] == "relationship") {
            const QJsonValue weight = value["properties"]["weight"];
            return _graph.addEdge(jsonCell(value["start"]["id"]), jsonCell(value["end"]["id"]), line,
                                  weight.toDouble(1));
        }
        // The other layouts, and the rows of an exported query, wrap their items.
        for (const QJsonValue item : value.toArray())
            read(item, line);
        for (const QJsonValue field : fields)
            read(field, line);
    }

    /// A database holds films and places beside its people. Those are marked as the second mode.
    void addLabels() {
        static const QRegularExpression human(
            R"(\b(person|people|user|patient|customer|member|employee|student)s?\b)",
            QRegularExpression::CaseInsensitiveOption);
        QStringList kinds = _labels;
        kinds.removeDuplicates();
        if (kinds.size() < 2)
            return;
        const qsizetype ofPeople = kinds.filter(human).size();
        for (int node = 0; node < _labels.size(); ++node) {
            _graph.set(node, "labels", _labels[node].toStdString());
            if (ofPeople > 0 && ofPeople < kinds.size())
                _graph.set(node, "bipartite", _labels[node].contains(human) ? "0" : "1");
        }
        if (ofPeople == 0)
            _graph.warnings << fill(Text::tr("%1: nodes of every label were read as people: %2."),
                                    _graph.path(), listSome(kinds));
    }

private:
    void addNode(const QJsonValue& item, std::int64_t line) {
        const std::string key = jsonCell(item["id"]);
        // An exported query repeats a node in each of its rows.
        if (_keys.contains(asText(key)))
            return;
        _keys << asText(key);
        const int node = _graph.addNode(key, line);
        _labels << item["labels"].toVariant().toStringList().join(':');
        const QJsonObject properties = item["properties"].toObject();
        for (auto property = properties.begin(); property != properties.end(); ++property)
            _graph.set(node, property.key(), jsonCell(property.value()));
    }

    GraphBuilder& _graph;
    const Progress& _progress;
    QSet<QString> _keys;
    QStringList _labels;
};

} // namespace

bool isApocJson(const QString& start) {
    static const QRegularExpression type(R"re("type"\s*:\s*"(node|relationship)")re");
    static const QRegularExpression parts(R"re("labels"\s*:\s*\[|"properties"\s*:\s*\{|"start"\s*:\s*\{)re");
    return start.contains(type) && start.contains(parts) && !start.contains("\"links\"");
}

void readApocJson(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    ApocReader reader(graph, progress);
    const auto read = [&](const QByteArray& json, std::int64_t line) {
        const QJsonDocument document = parseJson(json, graph.path(), line);
        reader.read(document.isArray() ? QJsonValue(document.array()) : document.object(), line);
    };
    const QByteArray whole = text.trimmed();
    if (const qsizetype end = whole.indexOf('\n');
        end > 0 && QJsonDocument::fromJson(whole.first(end)).isObject()) {
        std::int64_t number = 0;
        for (const QByteArray& line : text.split('\n'))
            if (++number; !line.trimmed().isEmpty())
                read(line, number);
    } else {
        read(text, 1);
    }
    reader.addLabels();
}

} // namespace gv
