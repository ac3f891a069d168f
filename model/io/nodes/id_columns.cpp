#include "model/io/nodes/id_columns.h"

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

const Column* columnHolding(const Dataset& dataset, QStringList names) {
    constexpr qsizetype fewestNames = 4;
    names.removeDuplicates();
    const auto startsDistinct = [](const Column& column) {
        QStringList first;
        for (int row = 0; row < std::min(column.size(), 50); ++row)
            first << column.cell(row);
        return first.removeDuplicates() == 0;
    };
    for (const Column& column : dataset.columns) {
        if (names.size() < fewestNames || !startsDistinct(column) || column.missing() > 0)
            continue;
        if (QStringList cells = cellsOf(column);
            cells.removeDuplicates() == 0 && shareKnown(IdIndex(cells), names) >= 0.95)
            return &column;
    }
    return nullptr;
}

} // namespace gv
