#include "model/io/bytes/xml_file.h"
#include "model/io/graphs/formats.h"

#include <QSet>

namespace gv {
namespace {

class GraphMlReader {
public:
    GraphMlReader(XmlFile& xml, GraphBuilder& graph) : _xml(xml), _graph(graph) {}

    void read() {
        int graphs = 0;
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            if (_xml.is("key"))
                readKey();
            else if (_xml.is("graph") && ++graphs > 1)
                _xml.fail(Text::tr("the file holds more than one graph. Save each in a file of its own."));
            else if (_xml.is("graph"))
                readGraph();
        }
        // igraph and Cytoscape number the nodes, and keep their own ids in "name". Other programs' ids are
        // real.
        if (_countsNodes || _graph.hasAttribute("SUID"))
            _graph.idAttribute = "name";
    }

private:
    std::string valueOf(const QString& key) {
        const QString text = _xml.text();
        return (_booleanKeys.contains(key) ? xmlBoolean(text) : text.trimmed()).toStdString();
    }

    void readKey() {
        const QString id = _xml.attribute("id");
        const QString domain = _xml.attribute("for");
        QString name = _xml.attribute("attr.name");
        // yEd keeps a node's drawing under such a key, and the only text in it is the label.
        if (const QString drawing = _xml.attribute("yfiles.type"); !drawing.isEmpty())
            name = drawing == "nodegraphics" ? "label" : "";
        // yEd Live has a key for each part of the drawing.
        else if (_xml.attribute("attr.uri").contains("yworks.com/xml/yfiles"))
            name = name == "NodeLabels" ? "label" : "";
        else if (name.isEmpty())
            name = id;
        const bool forNodes = domain.isEmpty() || domain == "all" || domain == "node";
        if (forNodes)
            _nodeKeys[id] = name;
        if (_xml.attribute("attr.type") == "boolean")
            _booleanKeys << id;
        const bool isWeight = domain != "node" && name.compare("weight", Qt::CaseInsensitive) == 0;
        if (isWeight)
            _weightKeys << id;
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            const std::string fallback = _xml.is("default") ? valueOf(id) : "";
            if (forNodes && !name.isEmpty() && !fallback.empty())
                _graph.setDefault(name, fallback);
            if (isWeight)
                _defaultWeight = parsePlainNumber(fallback).value_or(_defaultWeight);
        }
    }

    void readGraph() {
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            if (_xml.is("node"))
                readNode();
            else if (_xml.is("edge"))
                readEdge();
            else if (_xml.is("hyperedge") || _xml.is("locator"))
                _xml.fail(Text::tr("hyperedges, and graphs kept in other files, cannot be read."));
        }
    }

    void readNode() {
        // yEd's groups are boxes around people, not people.
        const bool isGroup = !_xml.attribute("yfiles.foldertype").isEmpty();
        const QString id = _xml.attribute("id");
        const int node = isGroup ? -1 : _graph.addNode(id.toStdString(), _xml.line());
        _countsNodes = _countsNodes && id == 'n' + QString::number(node);
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            if (_xml.is("graph") && !isGroup)
                _graph.noteNestedNodes(_xml.line());
            if (_xml.is("graph"))
                readGraph();
            if (!_xml.is("data") || isGroup)
                continue;
            // Gephi uses keys that it never declares; they serve as their own names.
            const QString key = _xml.attribute("key");
            if (const QString name = _nodeKeys.value(key, key); !name.isEmpty())
                _graph.set(node, name, valueOf(key));
        }
    }

    void readEdge() {
        const std::string source = _xml.attribute("source").toStdString();
        const std::string target = _xml.attribute("target").toStdString();
        const std::int64_t line = _xml.line();
        double weight = _defaultWeight;
        for (const int depth = _xml.depth(); _xml.nextChild(depth);) {
            if (_xml.is("data") && _weightKeys.contains(_xml.attribute("key")))
                weight = _xml.text().toDouble();
            else if (_xml.is("graph"))
                readGraph();
        }
        _graph.addEdge(source, target, line, weight);
    }

    XmlFile& _xml;
    GraphBuilder& _graph;
    QHash<QString, QString> _nodeKeys;
    QSet<QString> _booleanKeys;
    QSet<QString> _weightKeys;
    double _defaultWeight = 1;
    bool _countsNodes = true;
};

} // namespace

void readGraphMl(XmlFile& xml, GraphBuilder& graph) {
    GraphMlReader(xml, graph).read();
}

} // namespace gv
