#include "model/study/row_groups.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace gv {
namespace {

/// A larger set of identical rows is a common kind of person.
constexpr int mostCopies = 20;
/// Rows count as copies if chance would give each this many twins at most.
constexpr double mostChanceTwins = 1e-3;

Index repeatsIn(const std::vector<int>& groups) {
    return std::ssize(rowsWhere(allRows(std::ssize(groups)), [&](int row) { return groups[row] != row; }));
}

std::vector<int> sizesOf(const std::vector<int>& groups) {
    std::vector<int> sizes(groups.size(), 0);
    for (const int group : groups)
        ++sizes[group];
    return sizes;
}

/// The log of the chance that someone else has a row's very values, if columns were independent.
std::vector<double> logChanceOfTwin(const Dataset& dataset, const std::vector<const Column*>& columns) {
    const double people = dataset.people();
    std::vector<double> logs(dataset.people(), 0);
    for (const Column* column : columns) {
        const std::vector<int> values = identicalRows(Dataset{.ids = dataset.ids}, {column});
        const std::vector<int> sizes = sizesOf(values);
        for (int row = 0; row < dataset.people(); ++row)
            logs[row] += std::log(sizes[values[row]] / people);
    }
    return logs;
}

std::vector<int> copiesAmong(const Dataset& dataset, const std::vector<const Column*>& columns) {
    std::vector<int> groups = identicalRows(dataset, columns);
    if (repeatsIn(groups) == 0)
        return groups;
    const std::vector<int> sizes = sizesOf(groups);
    const std::vector<double> logs = logChanceOfTwin(dataset, columns);
    for (int row = 0; row < dataset.people(); ++row)
        if (sizes[groups[row]] > mostCopies || dataset.people() * std::exp(logs[row]) > mostChanceTwins)
            groups[row] = row;
    return groups;
}

} // namespace

std::vector<int> identicalRows(const Dataset& dataset, const std::vector<const Column*>& columns) {
    // A hash of 64 bits stands for the row. A clash would only keep two more rows together.
    std::vector<std::size_t> hashes(dataset.people());
    for (const Column* column : columns)
        for (int row = 0; row < dataset.people(); ++row)
            hashes[row] = qHashMulti(hashes[row], column->isKnown(row),
                                     !column->isKnown(row)
                                         ? 0
                                         : (column->isNumeric() ? column->numbers[row] : column->codes[row]));
    for (int row = 0; row < dataset.people() && !dataset.texts.empty(); ++row)
        hashes[row] = qHashRange(dataset.graph.neighbours(row).begin(), dataset.graph.neighbours(row).end(),
                                 hashes[row]);
    QHash<std::size_t, int> firsts;
    std::vector<int> groups(dataset.people());
    for (int row = 0; row < dataset.people(); ++row)
        groups[row] = firsts[hashes[row]] = firsts.value(hashes[row], row);
    return groups;
}

std::vector<int> rowsByValue(const Column& column) {
    QHash<QString, int> firsts;
    std::vector<int> groups;
    for (int row = 0; row < column.size(); ++row) {
        const QString cell = column.cell(row);
        groups.push_back(cell.isEmpty() ? row : (firsts[cell] = firsts.value(cell, row)));
    }
    return groups;
}

const Column* personColumn(const Dataset& dataset) {
    const Column* unique = nullptr;
    for (const Column& column : dataset.columns) {
        const Index repeats = namesPersons(column.name) ? repeatsIn(rowsByValue(column)) : dataset.people();
        if (dataset.people() - repeats < fewestGroups)
            continue;
        if (repeats > 0)
            return &column;
        unique = unique != nullptr ? unique : &column;
    }
    return unique;
}

QString asNumberIfWhole(const QString& id) {
    static const QRegularExpression whole(R"(^0*(\d+)(\.0+)?$)");
    if (!id.startsWith('0') && !id.contains('.'))
        return id;
    const QRegularExpressionMatch match = whole.match(id);
    return match.hasMatch() ? match.captured(1) : id;
}

QString personName(const Column& column, int row) {
    return column.isKnown(row) ? column.name + '=' + asNumberIfWhole(column.cell(row)) : QString();
}

std::vector<bool> rowsOfPersons(const Dataset& dataset, const QStringList& names) {
    std::vector<bool> marks(dataset.people(), false);
    for (const Column& column : dataset.columns) {
        QSet<QString> values;
        for (const QString& name : names)
            if (name.startsWith(column.name + '=', Qt::CaseInsensitive))
                values << name.mid(column.name.size() + 1);
        for (int row = 0; row < dataset.people() && !values.isEmpty(); ++row)
            marks[row] = marks[row] || values.contains(asNumberIfWhole(column.cell(row)));
    }
    return marks;
}

std::vector<int> repeatedPeople(const Dataset& dataset, const std::vector<const Column*>& columns,
                                QStringList& warnings) {
    if (const Column* column = personColumn(dataset);
        column != nullptr && repeatsIn(rowsByValue(*column)) > 0) {
        warnings << fill(
            Text::tr("Rows with the same %1 are taken as one person's, and stay on one side of every split."),
            quoted(column->name));
        return rowsByValue(*column);
    }
    std::vector<int> groups = copiesAmong(dataset, columns);
    const Index copies = repeatsIn(groups);
    // A few would not move any figure.
    if (copies < std::max<Index>(5, dataset.people() / 50) || dataset.people() - copies < fewestGroups)
        return {};
    warnings << fill(Text::tr("%1 of %2 rows are identical to an earlier one. They are taken as one "
                              "person's, and stay on one side of every split."),
                     copies, dataset.people());
    return groups;
}

} // namespace gv
