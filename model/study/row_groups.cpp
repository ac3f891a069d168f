#include "model/study/row_groups.h"

#include <QHash>

namespace gv {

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

QStringList copiesWarning(const std::vector<int>& identical) {
    const Index people = std::ssize(identical);
    const Index copies =
        std::ssize(rowsWhere(allRows(people), [&](int row) { return identical[row] != row; }));
    if (copies < std::max<Index>(5, people / 20))
        return {};
    return {fill(Text::tr("%1 of %2 rows are identical to an earlier one. If they are the same people, every "
                          "figure is too high: name the column that tells people apart (--group), or keep "
                          "identical rows together (--group-identical)."),
                 copies, people)};
}

} // namespace gv
