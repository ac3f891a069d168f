#include "model/io/nodes/id_columns.h"

#include "model/io/tables/column_typing.h"

#include <QRegularExpression>
#include <QSet>

namespace gv {

double shareKnown(const IdIndex& index, const QStringList& names) {
    const auto known = std::count_if(names.begin(), names.end(),
                                     [&](const QString& name) { return index.find(name.toStdString()); });
    return static_cast<double>(known) / static_cast<double>(std::max<qsizetype>(1, names.size()));
}

QStringList cellsOf(const Column& column) {
    QStringList cells;
    for (int row = 0; row < column.size(); ++row)
        cells << column.cell(row);
    return cells;
}

std::vector<const Column*> keyColumns(const Dataset& dataset) {
    const auto isKey = [](const Column& column) {
        QSet<QString> seen;
        for (int row = 0; row < column.size(); ++row) {
            seen << column.cell(row);
            if (seen.size() <= row || !column.isKnown(row) ||
                (column.isNumeric() && std::floor(column.numbers[row]) != column.numbers[row]))
                return false;
        }
        return true;
    };
    std::vector<const Column*> keys;
    for (const Column& column : dataset.columns)
        if (isKey(column))
            keys.push_back(&column);
    return keys;
}

bool namesAStudyId(const QString& name) {
    static const QRegularExpression studyId(
        "^(seqn|[eprs]id|ptid|usubjid|subjid|hhidpn|pidp|mrn|(participant|respondent|response|record|case|"
        "study|subject|subj)_?id|"
        "participant|respondent|subject)$");
    return studyId.match(nameWords(name)).hasMatch();
}

const Column* columnHolding(const Dataset& dataset, QStringList names) {
    constexpr qsizetype fewestNames = 4;
    names.removeDuplicates();
    if (names.size() >= fewestNames)
        for (const Column* column : keyColumns(dataset))
            if (shareKnown(IdIndex(cellsOf(*column)), names) >= 0.95)
                return column;
    return nullptr;
}

} // namespace gv
