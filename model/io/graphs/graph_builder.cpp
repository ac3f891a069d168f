#include "model/io/graphs/graph_builder.h"

#include "model/io/bytes/npy.h"
#include "model/io/edges/edge_collector.h"
#include "model/io/edges/two_mode.h"
#include "model/io/nodes/node_table.h"

#include <QSet>

namespace gv {
namespace {

/// The column's cells, if they can serve as ids.
std::optional<QStringList> distinctCells(const RawColumn& column) {
    QStringList cells;
    for (int row = 0; row < column.size(); ++row)
        cells << asText(canonicalId(column[row]));
    const QSet<QString> distinct(cells.begin(), cells.end());
    return distinct.size() == cells.size() && !distinct.contains(QString()) ? std::optional(cells)
                                                                            : std::nullopt;
}

/// What Gephi, D3 and Cytoscape add to draw a graph is no fact about a person.
void ignoreDrawingColumns(Dataset& dataset) {
    for (const QStringList& set :
         {QStringList{"x", "y", "size", "r", "g", "b"}, QStringList{"index", "x", "y", "vx", "vy"},
          QStringList{"SUID", "selected"}, QStringList{"root_index"}}) {
        if (std::any_of(set.begin(), set.end(),
                        [&](const QString& name) { return dataset.findColumn(name) == nullptr; }))
            continue;
        for (Column& column : dataset.columns)
            column.startsIgnored = column.startsIgnored || set.contains(column.name);
        dataset.warnings << fill(
            Text::tr("These columns only describe a drawing, so they start as ignored: %1."),
            listSome(set, set.size()));
    }
}

} // namespace

int GraphBuilder::addNode(std::string_view key, std::int64_t line) {
    if (trimmed(key).empty())
        throw InputError(_path, line, Text::tr("a node has no id."));
    requireTableSize(_path, nodeCount() + 1, 1);
    _keys.emplace_back(trimmed(key));
    _lines.push_back(line);
    return nodeCount() - 1;
}

void GraphBuilder::addNumberedNodes(std::int64_t count, int first, std::int64_t evidence, std::int64_t line) {
    if (count < 0 || count > 10'000 + 100 * evidence)
        throw InputError(
            _path, line,
            fill(Text::tr("%1 nodes are announced, but the file is far too short to describe them."), count));
    for (std::int64_t node = 0; node < count; ++node)
        addNode(std::to_string(first + node), line);
}

GraphBuilder::Attribute& GraphBuilder::attributeNamed(const QString& name) {
    if (!_attributePlaces.contains(name)) {
        requireTableSize(_path, 1, std::ssize(_attributes) + 1);
        _attributePlaces[name] = static_cast<int>(_attributes.size());
        _attributes.push_back({name.simplified()});
    }
    return _attributes[_attributePlaces[name]];
}

void GraphBuilder::set(int node, const QString& attribute, std::string_view value) {
    std::string& cell = attributeNamed(attribute).values[node];
    cell.append(cell.empty() ? "" : "; ").append(trimmed(value));
}

void GraphBuilder::setDefault(const QString& attribute, std::string_view value) {
    attributeNamed(attribute).fallback = trimmed(value);
}

void GraphBuilder::addEdge(std::string_view from, std::string_view to, std::int64_t line, double weight) {
    if (from.empty() || to.empty())
        throw InputError(_path, line, Text::tr("an edge needs two node ids."));
    _edges.push_back({std::string(from), std::string(to), line, weight});
}

void GraphBuilder::addMatrixEntry(std::int64_t row, std::int64_t column, double value, std::int64_t line) {
    if (std::isnan(value))
        throw InputError(_path, line,
                         fill(Text::tr("the adjacency matrix holds NaN in row %1, column %2, counted from 1. "
                                       "Put 0 where there is no edge."),
                              row + 1, column + 1));
    if (value != 0 && !listName.isEmpty())
        addItem(static_cast<int>(row), listName, column, value);
    else if (value != 0)
        addEdge(std::to_string(row), std::to_string(column), line, value);
}

void GraphBuilder::addItem(int node, const QString& list, std::int64_t column, double value) {
    kinds[list] = ColumnKind::List;
    set(node, list, std::to_string(column) + (value == 1 ? "" : '=' + numberText(value)));
}

void GraphBuilder::noteNestedNodes(std::int64_t line) {
    if (!std::exchange(_nested, true))
        warnings << atLine(_path, line,
                           Text::tr("some nodes hold other nodes. They were read as people too."));
}

std::int64_t GraphBuilder::wholeNumber(double number, std::int64_t lowest, std::int64_t highest,
                                       std::int64_t line) const {
    if (std::floor(number) != number || number < static_cast<double>(lowest) ||
        number > static_cast<double>(highest))
        throw InputError(_path, line,
                         fill(Text::tr("%1 is not a whole number from %2 to %3."), number, lowest, highest));
    return static_cast<std::int64_t>(number);
}

RawColumn GraphBuilder::columnOf(const Attribute& attribute) const {
    RawColumn column(attribute.name == "id" ? "id_attribute" : attribute.name);
    auto given = attribute.values.begin();
    for (int node = 0; node < nodeCount(); ++node)
        column.add(given != attribute.values.end() && given->first == node ? (given++)->second
                                                                           : attribute.fallback);
    return column;
}

RawTable GraphBuilder::table() const {
    std::int64_t given = nodeCount();
    std::int64_t filled = 0;
    for (const Attribute& attribute : _attributes) {
        given += std::ssize(attribute.values);
        filled += nodeCount() * (1 + std::ssize(attribute.fallback) / 8);
    }
    if (isTooSparse(filled, given))
        throw InputError(_path, Text::tr("the attributes are too sparse to form a table: fewer than 1 cell "
                                         "in 100 has a value of its own."));
    requireTableSize(_path, nodeCount(), std::ssize(_attributes));
    RawTable table{.path = _path,
                   .columns = {RawColumn("id")},
                   .lines = _lines,
                   .likelyDecimalMark = '.',
                   .warnings = warnings,
                   .kinds = kinds};
    for (const std::string& key : _keys)
        table.columns[0].add(key);
    for (const Attribute& attribute : _attributes) {
        RawColumn column = columnOf(attribute);
        const bool repeatsKeys = QStringList{"label", "name", "id", "value"}.contains(attribute.name) &&
                                 column.sameCells(table.columns[0]);
        if (!repeatsKeys)
            table.columns.push_back(std::move(column));
    }
    return table;
}

Dataset GraphBuilder::finish(const ImportOptions& options, const Progress& progress) const {
    RawTable raw = table();
    const QString idName = options.id.value_or(idAttribute);
    std::optional<QStringList> ids;
    if (const auto place = findName(raw.names(), idName);
        place.value_or(0) > 0 && (ids = distinctCells(raw.columns[*place])))
        raw.columns.erase(raw.columns.begin() + *place);
    else if (options.id && !idName.isEmpty() && place != 0)
        throw InputError(_path,
                         fill(Text::tr("no attribute %1 gives each node an id of its own."), quoted(idName)));

    ImportOptions typing = options;
    typing.id = "id";
    typing.edges.things = false;
    Dataset dataset = datasetOf(std::move(raw), typing, progress);
    EdgeCollector edges(dataset, _path, typing);
    for (const NamedEdge& edge : _edges) {
        progress.throwIfStopped();
        edges.add(edge.from, edge.to, edge.line, edge.weight);
    }
    edges.finish();
    if (ids && ids->size() != dataset.people())
        throw InputError(_path, Text::tr("two different nodes have the same key."));
    if (ids) {
        dataset.ids = *ids;
        dataset.idColumn = idName;
    }
    ignoreDrawingColumns(dataset);
    return withModesApart(std::move(dataset), options.edges.things);
}

/// Pajek counts the first mode. NetworkX marks the second with "bipartite" = 1, and igraph with "type" =
/// true.
Dataset GraphBuilder::withModesApart(Dataset dataset, bool wanted) const {
    std::vector<bool> isThing(dataset.people());
    const Column* mark =
        dataset.findColumn(dataset.findColumn("bipartite") != nullptr || !wanted ? "bipartite" : "type");
    for (int node = 0; node < dataset.people(); ++node)
        isThing[node] =
            firstMode > 0
                ? node >= firstMode
                : mark != nullptr && QStringList{"1", "true"}.contains(mark->cell(node), Qt::CaseInsensitive);
    const bool marked = std::find(isThing.begin(), isThing.end(), true) != isThing.end();
    if (wanted && !marked)
        throw InputError(_path,
                         Text::tr("nothing tells the things from the people. Give the things the attribute "
                                  "\"bipartite\" = 1, or open a table of people with an edge list."));
    if (marked && (wanted || firstMode > 0))
        return withThings(dataset, isThing);
    if (marked)
        dataset.warnings << fill(Text::tr("%1: the nodes are of two kinds, and all were read as people. If "
                                          "those of the second are things, say so (--things)."),
                                 _path);
    return dataset;
}

} // namespace gv
