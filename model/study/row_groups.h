#pragma once

#include "model/data/dataset.h"

namespace gv {

/// A number for each row, which rows share if they are equal in all these columns, and in their texts.
std::vector<int> identicalRows(const Dataset& dataset, const std::vector<const Column*>& columns);

/// A number for each row, which rows share if they have the same known value.
std::vector<int> rowsByValue(const Column& column);

/// Fewer people than this cannot be split.
constexpr Index fewestGroups = 20;

/// A column such as patient_id, if possible one in which some rows have the same value. Null if there is
/// none.
const Column* personColumn(const Dataset& dataset);

/// An id as a spreadsheet would save it, which takes 007 and 7.0 for 7.
QString asNumberIfWhole(const QString& id);

/// Whose the row is, as COLUMN=VALUE. Empty if that is unknown.
QString personName(const Column& column, int row);

/// Marks the rows of those who have one of these names. A name of any other form marks none.
std::vector<bool> rowsOfPersons(const Dataset& dataset, const QStringList& names);

/// A number for each row, which rows share if they seem to be one person's: by personColumn(),
/// or else by being identical in a way that chance would not bring about. Empty if none do.
std::vector<int> repeatedPeople(const Dataset& dataset, const std::vector<const Column*>& columns,
                                QStringList& warnings);

} // namespace gv
