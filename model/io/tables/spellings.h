#pragma once

#include "model/data/dataset.h"

#include <functional>

// Different spellings of one value, and different values that look like one.
namespace gv {

/// Each row's cell.
using CellAt = std::function<std::string_view(int row)>;

/// A column of categories, with an empty cell unknown. If `tidily`, levels that differ only in case, spacing,
/// the width of their letters or a closing full stop are one, under their commonest spelling.
Column categoriesOf(const QString& name, int rows, const CellAt& cell, bool tidily);

/// Spellings that were read as one value.
struct MergedSpellings {
    /// The first row that differs from an earlier one.
    int row = 0;
    /// A few, as "250.1" = "250.10".
    QString examples;
};

/// Gives the column the spellings of each value, and of "unknown", that was written in several ways. Returns
/// those of known values. Dates are left out, as their time of day is dropped on purpose.
std::optional<MergedSpellings> keepSpellings(Column& column, const CellAt& cell);

/// Makes one level of those that are named, and keeps what each person had as their spelling. Its name comes
/// from `names` alone, so a later table that lacks some gets the same. Returns the names that no one has.
QStringList mergeLevels(Column& column, const QStringList& names, const CellAt& cell);

/// Two levels that probably mean the same, such as "São Paulo" and "Sao Paulo", or "Y" and "yes".
std::optional<std::pair<int, int>> lookalikeLevels(const QStringList& levels);

} // namespace gv
