#pragma once

#include "model/data/dataset.h"

namespace gv {

/// A number for each row, which rows share if they are equal in all these columns, and in their texts.
std::vector<int> identicalRows(const Dataset& dataset, const std::vector<const Column*>& columns);

/// A number for each row, which rows share if they have the same known value.
std::vector<int> rowsByValue(const Column& column);

/// Warns if so many rows are copies of others that they would flatter the figures.
QStringList copiesWarning(const std::vector<int>& identical);

} // namespace gv
