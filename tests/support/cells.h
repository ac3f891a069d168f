#pragma once

#include "model/data/dataset.h"

namespace gv::test {

/// The column's kind and its cells, as "number 1||3".
inline QString typedCells(const Dataset& dataset, const QString& name) {
    const Column& column = dataset.column(name);
    QStringList cells;
    for (int row = 0; row < column.size(); ++row)
        cells << column.cell(row);
    return kindKey(column.kind) + ' ' + cells.join('|');
}

/// Each text with the people who have it, as "Asthma > a b; Cough > b".
inline QString linksOf(const Dataset& dataset) {
    QStringList lines;
    for (int text = 0; text < std::ssize(dataset.texts); ++text) {
        lines << dataset.texts[text].text + " >";
        for (const int person : dataset.graph.neighbours(dataset.people() + text))
            lines.last() += ' ' + dataset.ids[person];
    }
    return lines.join("; ");
}

} // namespace gv::test
