#include "model/load/joined_tables.h"

#include "model/base/error.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/nodes/feature_file.h"
#include "model/io/nodes/id_columns.h"
#include "model/io/nodes/node_table.h"

#include <QFileInfo>

namespace gv {
namespace {

/// The file's column that is named like the dataset's id or another of its keys, or else the one that looks
/// like an id.
std::optional<int> keyOf(const RawTable& table, const Dataset& dataset) {
    if (const auto place = findName(table.names(), dataset.idColumn); place && !dataset.idColumn.isEmpty())
        return place;
    const std::optional<int> guess = guessIdColumn(table);
    // A column that both have, and that tells everyone apart, says more than a saved index does.
    if (!guess || table.columns[*guess].name.isEmpty())
        for (const Column* key : keyColumns(dataset))
            if (const auto place = findName(table.names(), key->name))
                return place;
    if (guess)
        return guess;
    QStringList first;
    for (int row = 0; row < table.rows(); ++row)
        first << asText(table.columns[0][row]);
    return first.removeDuplicates() == 0 && shareKnown(IdIndex(dataset.ids), first) >= 0.9 ? std::optional(0)
                                                                                           : std::nullopt;
}

/// The dataset's column that holds the other's ids; null if its own ids do.
const Column* sharedKey(const Dataset& dataset, const Dataset& other) {
    if (other.idColumn.isEmpty())
        return nullptr;
    for (const Column* key : keyColumns(dataset))
        if (findName({key->name}, other.idColumn) && shareKnown(IdIndex(cellsOf(*key)), other.ids) >= 0.5)
            return key;
    return shareKnown(IdIndex(dataset.ids), other.ids) < 0.5 ? columnHolding(dataset, other.ids) : nullptr;
}

/// For each person, their row in `other`, or -1.
Rows matchRows(Dataset& dataset, const Dataset& other, const Column* key) {
    const QString& path = other.title;
    if (other.idColumn.isEmpty()) {
        if (other.people() != dataset.people())
            throw InputError(path, fill(Text::tr("this file has no id column, so it needs a row for each of "
                                                 "the %1 people, but it has %2."),
                                        dataset.people(), other.people()));
        dataset.warnings << fill(
            Text::tr("%1 has no id column, so its rows were taken in the people's order."), path);
        return allRows(dataset.people());
    }
    IdIndex index(dataset.ids);
    if (key != nullptr) {
        index = IdIndex(cellsOf(*key));
        dataset.warnings << fill(Text::tr("%1 names people by the column %2, and was joined on it."), path,
                                 quoted(key->name));
    }
    Rows rows(dataset.people(), -1);
    QStringList strangers;
    for (int row = 0; row < other.people(); ++row) {
        if (const auto person = index.find(other.ids[row].toStdString()))
            rows[*person] = row;
        else
            strangers << other.ids[row];
    }
    if (strangers.size() == other.people())
        throw InputError(
            path, fill(Text::tr("no row is of a known person. Its column %1 holds %2, but the ids look like "
                                "%3. Give the two id columns the same name, or choose another (--id)."),
                       quoted(other.idColumn), listSome(strangers, 3), listSome(dataset.ids, 3)));
    if (!strangers.isEmpty())
        dataset.warnings << fill(Text::tr("%1: rows of unknown people were dropped (%2): %3."), path,
                                 strangers.size(), listSome(strangers));
    if (const auto absent = std::count(rows.begin(), rows.end(), -1); absent > 0)
        dataset.warnings << fill(Text::tr("%1 has no row for %2 people, whose values are unknown."), path,
                                 absent);
    return rows;
}

} // namespace

RawTable readAnyTable(const QString& path, const ImportOptions& options, const Progress& progress) {
    return formatSuffix(path) == "json" || isFeatureMatrix(path) ? readFeatureFile(path, progress)
                                                                 : readRawTable(path, options, progress);
}

void joinTable(Dataset& dataset, const QString& path, const ImportOptions& options,
               const Progress& progress) {
    ImportOptions own{.decimalMark = options.decimalMark,
                      .dateOrder = options.dateOrder,
                      .kinds = options.kinds,
                      .unknown = options.unknown,
                      .notUnknown = options.notUnknown,
                      .merged = options.merged,
                      .encoding = options.encoding};
    RawTable table = readAnyTable(path, own, progress);
    if (isFeatureMatrix(path))
        table.columns.erase(table.columns.begin());
    dropBlankColumns(table);
    const std::optional<int> key = isFeatureMatrix(path) || table.rows() == 0 || table.columns.empty()
                                       ? std::nullopt
                                       : keyOf(table, dataset);
    // The key keeps its name while the others make way for the dataset's.
    std::optional<RawColumn> ids;
    if (key) {
        ids = std::move(table.columns[*key]);
        ids->name = ids->name.isEmpty() ? "index" : ids->name;
        table.columns.erase(table.columns.begin() + *key);
    }
    QStringList taken{dataset.idColumn, ids ? ids->name : QString()};
    for (const Column& column : dataset.columns)
        taken << column.name;
    nameColumns(table, taken);
    own.id = ids ? ids->name : QString();
    if (ids)
        table.columns.push_back(std::move(*ids));

    Dataset other = datasetOf(std::move(table), own, progress);
    dataset.warnings += other.warnings;
    dataset.dropped += other.dropped;
    dataset.unknownWords.insert(other.unknownWords);
    const Column* shared = sharedKey(dataset, other);
    const Rows rows = matchRows(dataset, other, shared);
    const bool byRow = idsCountRows(other) || (shared == nullptr && idsCountRows(dataset));
    // A blank row stands for those who have none.
    for (Column& column : other.columns) {
        column.joinedByRow = byRow ? QFileInfo(path).fileName() : QString();
        if (column.isNumeric())
            column.numbers.push_back(notANumber);
        else
            column.codes.push_back(-1);
    }
    Rows sources = rows;
    std::replace(sources.begin(), sources.end(), -1, other.people());
    other.ids << QString();
    for (Column& column : subsetOf(other, sources).columns)
        dataset.columns.push_back(std::move(column));
}

} // namespace gv
