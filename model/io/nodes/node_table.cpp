#include "model/io/nodes/node_table.h"

#include "model/io/nodes/id_columns.h"
#include "model/io/nodes/redcap.h"
#include "model/io/tables/column_typing.h"
#include "model/io/tables/table_reader.h"

#include <QRegularExpression>
#include <QSet>

#include <unordered_set>

namespace gv {
namespace {

bool isEmptyColumn(const RawColumn& column) {
    for (int row = 0; row < column.size(); ++row)
        if (!column[row].empty())
            return false;
    return true;
}

/// Allows for a few repeats, so that those are reported and not taken as a sign that this is no id.
bool isNearlyUnique(const RawColumn& column) {
    std::unordered_set<std::string_view> seen;
    for (int row = 0; row < column.size(); ++row)
        seen.insert(column[row]);
    return std::ssize(seen) * 10 >= Index{column.size()} * 9;
}

/// Words, or whole numbers that count up: a first column like that labels the rows.
bool labelsRows(const RawColumn& column) {
    bool words = true;
    bool counts = true;
    const auto first = parsePlainNumber(column[0]);
    for (int row = 0; row < column.size() && (words || counts); ++row) {
        const std::string_view cell = column[row];
        words = words && !parseNumber(cell, '.') && !parseNumber(cell, ',') &&
                !parseDate(cell, DateOrder::DayFirst) && !parseDate(cell, DateOrder::MonthFirst);
        counts = counts && first && (*first == 0 || *first == 1) && parsePlainNumber(cell) == *first + row;
    }
    return column.size() >= 4 && (words || counts) && isNearlyUnique(column);
}

/// Each cell is filled, and differs from the others.
bool tellsRowsApart(const RawColumn& column) {
    std::unordered_set<std::string_view> seen;
    for (int row = 0; row < column.size(); ++row)
        if (meansUnknown(column[row]) || !seen.insert(column[row]).second)
            return false;
    return true;
}

/// Many whole numbers that all differ are ids if there is no header to go by, or if they number the rows in
/// another order.
bool holdsKeys(const RawColumn& column) {
    double highest = 0;
    for (int row = 0; row < column.size(); ++row) {
        if (column[row].find_first_not_of("0123456789") != std::string_view::npos)
            return false;
        highest = std::max(highest, parsePlainNumber(column[row]).value_or(0));
    }
    return column.size() >= 50 && (column.name == "column_1" || highest <= column.size()) &&
           tellsRowsApart(column);
}

/// Sets the ids, and returns the rows that are not exact repeats.
Rows collectIds(const RawTable& table, int idColumn, Dataset& dataset) {
    IdIndex firstRows(table.lines.size());
    Rows rows;
    QStringList repeated;
    for (int row = 0; row < table.rows(); ++row) {
        const std::string id = canonicalId(table.columns[idColumn][row]);
        if (id.empty())
            throw InputError(
                table.path, table.lines[row],
                fill(Text::tr("the id, in the column %1, is empty."), quoted(table.columns[idColumn].name)));
        const int first = firstRows.insert(id, row);
        if (first == row) {
            rows.push_back(row);
            dataset.ids << asText(id);
            continue;
        }
        if (!std::all_of(table.columns.begin(), table.columns.end(),
                         [&](const RawColumn& column) { return column[row] == column[first]; }))
            throw InputError(
                table.path, table.lines[row],
                table.lines[first] > 0
                    ? fill(Text::tr(
                               "the id %1 has a different row on line %2. If a person has several rows, "
                               "number the rows instead, and group them by person (--id \"\" --group %3)."),
                           quoted(asText(id)), table.lines[first], quoted(table.columns[idColumn].name))
                    : fill(Text::tr("two different nodes have the id %1."), quoted(asText(id))));
        repeated << asText(id);
        noteDropped(dataset.dropped,
                    atLine(table.path, table.lines[row],
                           fill(Text::tr("a repeat of the row of %1."), quoted(asText(id)))));
    }
    if (!repeated.isEmpty())
        dataset.warnings << fill(Text::tr("%1: repeated rows were dropped (%2): %3."), table.path,
                                 repeated.size(), listSome(repeated));
    return rows;
}

} // namespace

std::string canonicalId(std::string_view id) {
    id = trimmed(id);
    if (std::all_of(id.begin(), id.end(), [](char byte) { return (byte & 0x80) == 0; }))
        return std::string(id);
    // macOS writes é as two code points, and other systems as one.
    return asText(id).normalized(QString::NormalizationForm_C).toStdString();
}

std::optional<int> guessIdColumn(const RawTable& table) {
    static const QRegularExpression plainId("^(id|node_?id|node|vertex)$");
    static const QRegularExpression someId(
        "(^|_)(id|uid|uuid|key|no|number)$|^id_|^(user|patient|person|member|customer)(id)?$");
    static const QRegularExpression personId(
        "^(user|patient|person|member|customer|client|subject|student)_?id$");
    const auto named = [&](int place, const QRegularExpression& pattern) {
        return pattern.match(nameWords(table.columns[place].name)).hasMatch();
    };
    const Rows places = allRows(std::ssize(table.columns));
    // Neo4j marks the id as "personId:ID" or ":ID(Person)".
    for (const int place : places)
        if (table.columns[place].name.section('(', 0, 0).endsWith(":ID"))
            return place;
    for (const int place : places)
        if (named(place, plainId))
            return place;
    for (const int place : places)
        if (named(place, personId))
            return place;
    for (const int place : places)
        if (const RawColumn& column = table.columns[place];
            column.type.isIndex && !column.name.isEmpty() && tellsRowsApart(column))
            return place;
    for (const int place : places)
        if (namesAStudyId(table.columns[place].name) && table.rows() > 1 &&
            tellsRowsApart(table.columns[place]))
            return place;
    // An unnamed first column is the index of pandas or R; a real id may follow it.
    const bool indexed = table.columns[0].name.isEmpty() || table.columns[0].name == "Unnamed: 0";
    if (const int first = indexed && places.size() > 1 ? 1 : 0;
        named(first, someId) && isNearlyUnique(table.columns[first]))
        return first;
    // After pandas.concat() an index repeats, and says nothing of who is who.
    if (table.columns[0].type.isIndex && !tellsRowsApart(table.columns[0]))
        return std::nullopt;
    if (indexed || labelsRows(table.columns[0]) || holdsKeys(table.columns[0]))
        return 0;
    return std::nullopt;
}

void dropBlankColumns(RawTable& table) {
    std::erase_if(table.columns,
                  [](const RawColumn& column) { return column.name.isEmpty() && isEmptyColumn(column); });
}

void nameColumns(RawTable& table, const QStringList& taken) {
    QHash<QString, int> places;
    for (const QString& name : taken)
        places[name] = -1;
    const QStringList given = table.names();
    std::vector<RawColumn> kept;
    for (int place = 0; place < given.size(); ++place) {
        RawColumn& column = table.columns[place];
        const QString name = column.name =
            given[place].isEmpty() ? "column_" + asText(place + 1) : given[place];
        if (const int first = places.value(name, -1); first >= 0 && kept[first].sameCells(column)) {
            table.warnings << fill(
                Text::tr("%1: the column %2 stands twice with the same values, and was read once."),
                table.path, quoted(name));
            continue;
        }
        for (int copy = 2; places.contains(column.name) || (copy > 2 && given.contains(column.name)); ++copy)
            column.name = name + '_' + asText(copy);
        if (column.name != name)
            table.warnings << fill(Text::tr("%1: there already is a column %2, so this one is called %3."),
                                   table.path, quoted(name), quoted(column.name));
        if (table.kinds.contains(name))
            table.kinds[column.name] = table.kinds.value(name);
        places[column.name] = static_cast<int>(kept.size());
        kept.push_back(std::move(column));
    }
    table.columns = std::move(kept);
}

Dataset datasetOf(RawTable table, const ImportOptions& options, const Progress& progress) {
    dropBlankColumns(table);
    if (table.rows() == 0 || table.columns.empty())
        throw InputError(table.path, Text::tr("the file describes no one: it has no rows or nodes."));
    const std::optional<QString> record = foldRedcapRows(table, options);
    // The guess needs to see which columns have no name.
    const std::optional<int> guess = options.id || record ? std::nullopt : guessIdColumn(table);
    QString id = options.id.value_or(record.value_or(QString()));
    if (guess)
        id = table.columns[*guess].name.isEmpty() ? "column_" + asText(*guess + 1)
                                                  : table.columns[*guess].name;
    nameColumns(table, {});
    const std::optional<int> idColumn = id.isEmpty() ? std::nullopt : findName(table.names(), id);
    if (!id.isEmpty() && !idColumn)
        throwUnknownColumn(table.path, id, table.names());

    Dataset dataset{.title = table.path, .warnings = table.warnings, .dropped = table.dropped};
    Rows rows;
    if (idColumn) {
        dataset.idColumn = table.columns[*idColumn].name;
        rows = collectIds(table, *idColumn, dataset);
    } else {
        rows = allRows(table.rows());
        for (const int row : rows)
            dataset.ids << QString::number(row + options.firstRow);
    }
    typeColumns(table, rows, idColumn, options, dataset, progress);
    dataset.graph = Graph(dataset.people(), {});
    return dataset;
}

} // namespace gv
