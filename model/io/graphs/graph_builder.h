#pragma once

#include "model/io/import_options.h"
#include "model/io/tables/raw_table.h"

#include <map>

namespace gv {

/// Gathers the nodes, attributes and edges of a graph file, in any order.
class GraphBuilder {
public:
    explicit GraphBuilder(QString path) : _path(std::move(path)) {}

    const QString& path() const { return _path; }
    int nodeCount() const { return static_cast<int>(_keys.size()); }

    /// `key` is what edges call the node. A `line` of 0 means that the format has no lines.
    int addNode(std::string_view key, std::int64_t line);
    /// Adds nodes numbered from `first`, as a header announces them. `evidence` counts what else the file
    /// holds, so that a few bytes cannot announce millions.
    void addNumberedNodes(std::int64_t count, int first, std::int64_t evidence, std::int64_t line);
    /// A second value for the same node is joined to the first.
    void set(int node, const QString& attribute, std::string_view value);
    /// For the nodes that have no value of their own.
    void setDefault(const QString& attribute, std::string_view value);
    void addEdge(std::string_view from, std::string_view to, std::int64_t line, double weight = 1);
    /// An entry of an adjacency matrix, between nodes numbered from 0.
    void addMatrixEntry(std::int64_t row, std::int64_t column, double value, std::int64_t line);
    /// Adds to a list an item that is named by its column in a matrix.
    void addItem(int node, const QString& list, std::int64_t column, double value);
    /// Whether a table of so many cells, of which so many were given, would be out of all proportion to its
    /// file.
    static bool isTooSparse(std::int64_t cells, std::int64_t given) {
        return cells > 1'000'000 + 100 * given;
    }
    bool hasAttribute(const QString& name) const { return _attributePlaces.contains(name); }
    /// Says once that a node which holds other nodes counts as a person.
    void noteNestedNodes(std::int64_t line);

    /// Fails unless the number is whole and within the bounds.
    std::int64_t wholeNumber(double number, std::int64_t lowest, std::int64_t highest,
                             std::int64_t line) const;

    /// Where an attribute of this name tells all nodes apart, it holds the ids and the keys are mere numbers.
    QString idAttribute;
    QString encoding;
    /// In a two-mode network, how many of the first nodes are people.
    int firstMode = 0;
    /// If set, a matrix need not be square: its entries are not edges, but the items of a list of this name.
    QString listName;
    QMap<QString, ColumnKind> kinds;
    QStringList warnings;

    Dataset finish(const ImportOptions& options, const Progress& progress) const;
    /// The keys, and then the attributes.
    RawTable table() const;

private:
    struct Attribute {
        QString name;
        std::map<int, std::string> values = {};
        std::string fallback = {};
    };
    struct NamedEdge {
        std::string from;
        std::string to;
        std::int64_t line;
        double weight;
    };

    Attribute& attributeNamed(const QString& name);
    RawColumn columnOf(const Attribute& attribute) const;
    Dataset withModesApart(Dataset dataset, bool wanted) const;

    QString _path;
    std::vector<std::string> _keys;
    std::vector<std::int64_t> _lines;
    std::vector<Attribute> _attributes;
    QHash<QString, int> _attributePlaces;
    std::vector<NamedEdge> _edges;

    bool _nested = false;
};

} // namespace gv
