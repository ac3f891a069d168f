#include "model/io/edges/edge_collector.h"

#include "model/io/edges/two_mode.h"
#include "model/io/limits.h"
#include "model/io/nodes/id_columns.h"
#include "model/io/nodes/node_table.h"
#include "model/io/tables/table_reader.h"

namespace gv {

void EdgeCollector::Dropped::add(const QString& name, std::int64_t line) {
    if (count++ == 0)
        firstLine = line;
    if (names.size() <= 10 && !names.contains(name))
        names << name;
}

void EdgeCollector::add(std::string_view from, std::string_view to, std::int64_t line, double weight) {
    constexpr qsizetype mostSampled = 2000;
    constexpr double heaviest = 1e12;
    _hasWeights = _hasWeights || weight != 1;
    if (_options.weighted && !(weight >= 0 && weight <= heaviest))
        throw InputError(_path, line,
                         fill(Text::tr("a weight must be a number from 0 to %1. Choose another column "
                                       "(--weight), or do without weights."),
                              heaviest));
    if (_options.weighted && static_cast<float>(weight) == 0)
        return;
    if (_sample.size() < mostSampled)
        _sample << asText(from) << asText(_options.things ? from : to);
    _waitingEnds.emplace_back(from);
    _waitingEnds.emplace_back(to);
    _waitingLines.emplace_back(line, _options.weighted ? static_cast<float>(weight) : 1);
    if (_waitingLines.size() == 64)
        resolveWaiting();
}

void EdgeCollector::resolveWaiting() {
    _index.prefetch(_waitingEnds);
    for (std::size_t edge = 0; edge < _waitingLines.size(); ++edge)
        resolve(_waitingEnds[2 * edge], _waitingEnds[2 * edge + 1], _waitingLines[edge].first,
                _waitingLines[edge].second);
    _waitingEnds.clear();
    _waitingLines.clear();
}

int EdgeCollector::nodeOfThing(std::string_view name) {
    int& node = _things[thingName(_dataset, name)];
    if (node == 0) {
        node = _dataset.people() + static_cast<int>(_dataset.texts.size());
        _dataset.texts.push_back({thingName(_dataset, name), {}});
    }
    return node;
}

void EdgeCollector::resolve(std::string_view from, std::string_view to, std::int64_t line, float weight) {
    const auto a = _index.find(from);
    const auto b = a && _options.things ? nodeOfThing(to) : _index.find(to);
    if (a && b && a != b) {
        _edges.emplace_back(*a, *b);
        if (_options.weighted)
            _weights.push_back(weight);
        if (std::ssize(_edges) > limits::edges)
            throw InputError(_path, line,
                             fill(Text::tr("there are more than the limit of %1 edges."), limits::edges));
        return;
    }
    const bool isLoop = a && b;
    const std::string_view culprit = a ? to : from;
    const QString name = asText(wholeNumberOfFloat(culprit).value_or(std::string(culprit)));
    (isLoop ? _loops : _strangers).add(name, line);
    _strangersFirst += a ? 0 : 1;
    noteDropped(_dataset.dropped, atLine(_path, line,
                                         fill(isLoop ? Text::tr("an edge from %1 to itself.")
                                                     : Text::tr("an edge to the unknown node %1."),
                                              quoted(name))));
}

/// Rows in the same direction are further contacts. The other direction is the same link again, so the graph
/// keeps the heavier.
void EdgeCollector::addUpRepeats() {
    Rows order = allRows(std::ssize(_weights));
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return std::pair(_edges[a], a) < std::pair(_edges[b], b); });
    for (std::size_t place = 1; place < order.size(); ++place)
        if (_edges[order[place]] == _edges[order[place - 1]])
            _weights[order[place]] += _weights[order[place - 1]];
}

void EdgeCollector::checkIdColumn() {
    if (_strangers.count == 0)
        return;
    QStringList names = _sample;
    names.removeDuplicates();
    const double known = shareKnown(_index, names);
    if (const Column* other = known < 0.9 ? columnHolding(_dataset, names) : nullptr) {
        const QString cause = atLine(
            _path, _strangers.firstLine,
            fill(Text::tr("the edges name people by the column %1. Choose it as the id column (--id %2)."),
                 quoted(other->name), other->name));
        if (_idIsGuess && known < 0.5)
            throw EdgesNameAnotherColumn(cause, other->name);
        if (_edges.empty())
            throw InputError(cause);
        _dataset.warnings << cause;
    } else if (_strangersFirst == 0 && 50 * _strangers.count > std::ssize(_edges) &&
               _strangers.names.size() > 1) {
        const QString cause =
            fill(Text::tr("every first end is a person, but many second ends are not, such as %1. If those "
                          "are things, such as films or clubs, say so (--things)."),
                 listSome(_strangers.names, 3));
        if (_edges.empty())
            throw InputError(_path, _strangers.firstLine, cause);
        _dataset.warnings << atLine(_path, _strangers.firstLine, cause);
    } else if (_edges.empty()) {
        throw InputError(_path, _strangers.firstLine,
                         fill(Text::tr("no edge joins two known nodes. The edges name %1, but the ids look "
                                       "like %2. Choose the columns of the ends (--ends), the file's shape "
                                       "(--edge-shape), or the id column (--id)."),
                              listSome(_strangers.names), listSome(_dataset.ids, 3)));
    }
}

void EdgeCollector::checkRowNumbers() {
    const bool firstUnused = _dataset.idColumn.isEmpty() && _dataset.ids.first() == "0" &&
                             _dataset.graph.degree(0) == 0 && !_loops.names.contains("0");
    if (firstUnused && _strangers.names == QStringList{asText(_dataset.people())})
        throw InputError(_path, _strangers.firstLine,
                         Text::tr("the edges seem to count rows from 1, but a table with no id column is "
                                  "counted from 0. If so, count from 1 (--first-row 1)."));
    if (firstUnused && !_edges.empty())
        _dataset.warnings << fill(Text::tr("%1: no edge names row 0, so the edges may count rows from 1. If "
                                           "so, count from 1 (--first-row 1)."),
                                  _path);
    if (_strangers.names == QStringList{"0"} && _dataset.ids.first() == "1" &&
        _dataset.ids.last() == asText(_dataset.people()) && _dataset.graph.degree(_dataset.people() - 1) == 0)
        throw InputError(_path, _strangers.firstLine,
                         Text::tr("the edges seem to count rows from 0, but the table's ids count from 1. If "
                                  "so, use row numbers as ids (--id \"\")."));
}

void EdgeCollector::warnOfDropped() {
    if (_loops.count > 0)
        _dataset.warnings << atLine(
            _path, _loops.firstLine,
            fill(Text::tr("self-loops were dropped (%1), at %2."), _loops.count, listSome(_loops.names, 10)));
    if (_strangers.count > 0)
        _dataset.warnings << atLine(
            _path, _strangers.firstLine,
            fill(Text::tr("edges to unknown nodes were dropped (%1 of %2): %3."), _strangers.count,
                 _strangers.count + _loops.count + std::ssize(_edges), listSome(_strangers.names, 10)));
    if (_edges.empty())
        _dataset.warnings << fill(Text::tr("%1 holds no edges."), _path);
    if (_hasWeights && !_options.weighted)
        _dataset.warnings << fill(Text::tr("%1: edge weights are not used; every listed edge counts alike. "
                                           "To use them, say so (--weighted)."),
                                  _path);
}

void EdgeCollector::finish() {
    resolveWaiting();
    checkIdColumn();
    addUpRepeats();
    _dataset.graph = Graph(_dataset.people() + static_cast<int>(_dataset.texts.size()), _edges, _weights);
    checkRowNumbers();
    warnOfDropped();
}

} // namespace gv
