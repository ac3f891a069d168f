#include "model/io/bytes/xml_file.h"
#include "model/io/graphs/formats.h"

#include <QSet>

namespace gv {
namespace {

class GexfReader {
public:
    GexfReader(XmlFile& xml, GraphBuilder& graph) : _xml(xml), _graph(graph) {}

    /// Reads what lies in the root, a graph, a node, or a list of nodes or edges.
    void readChildren(int node = -1) {
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            if (_xml.is("graph") && _xml.attribute("mode") == "dynamic")
                _graph.warnings << atLine(
                    _graph.path(), _xml.line(),
                    Text::tr("the graph changes over time. Every node and edge that ever exists was read."));
            if (node >= 0 && (_xml.is("nodes") || _xml.is("parents")))
                _graph.noteNestedNodes(_xml.line());
            if (_xml.is("graph") || _xml.is("nodes") || _xml.is("edges"))
                readChildren();
            else if (_xml.is("attributes") && _xml.attribute("class") != "edge")
                readDeclarations();
            else if (_xml.is("node"))
                readNode();
            else if (_xml.is("attvalues") && node >= 0)
                readValues(node);
            else if (_xml.is("edge"))
                _graph.addEdge(_xml.attribute("source").toStdString(), _xml.attribute("target").toStdString(),
                               _xml.line(),
                               parsePlainNumber(_xml.attribute("weight").toStdString()).value_or(1));
        }
    }

private:
    std::string cellFor(const QString& id, const QString& text) const {
        return (_booleans.contains(id) ? xmlBoolean(text) : text).toStdString();
    }

    void readDeclarations() {
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            const QString id = _xml.attribute("id");
            if (!_titles.contains(id)) {
                // Only ids need to differ; two attributes with one title must not share a column.
                const QString title = _xml.attribute("title").isEmpty() ? id : _xml.attribute("title");
                _titles[id] = _takenTitles.contains(title) ? title + '_' + id : title;
                _takenTitles << _titles[id];
            }
            if (_xml.attribute("type") == "boolean")
                _booleans << id;
            for (const int inner = _xml.depth(); _xml.nextChild(inner);)
                if (_xml.is("default"))
                    _graph.setDefault(_titles[id], cellFor(id, _xml.text()));
        }
    }

    void readNode() {
        const int node = _graph.addNode(_xml.attribute("id").toStdString(), _xml.line());
        if (const QString label = _xml.attribute("label"); !label.isEmpty())
            _graph.set(node, "label", label.toStdString());
        if (!_xml.attribute("pid").isEmpty())
            _graph.noteNestedNodes(_xml.line());
        readChildren(node);
    }

    void readValues(int node) {
        QSet<QString> seen;
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            // Version 1.0 says "id" where later ones say "for".
            const QString id = _xml.attribute(_xml.attribute("for").isEmpty() ? "id" : "for");
            const QString title = _titles.value(id, id);
            if (seen.contains(id))
                _xml.fail(
                    fill(Text::tr("the attribute %1 changes over time. Export one moment of the graph."),
                         quoted(title)));
            seen << id;
            _graph.set(node, title, cellFor(id, _xml.attribute("value")));
        }
    }

    XmlFile& _xml;
    GraphBuilder& _graph;
    QHash<QString, QString> _titles;
    QSet<QString> _takenTitles{"label"};
    QSet<QString> _booleans;
};

} // namespace

void readGexf(XmlFile& xml, GraphBuilder& graph) {
    GexfReader(xml, graph).readChildren();
}

} // namespace gv
