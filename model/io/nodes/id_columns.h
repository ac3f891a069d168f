#pragma once

#include "model/data/dataset.h"
#include "model/io/nodes/id_index.h"

namespace gv {

/// The share of the names that the index knows.
double shareKnown(const IdIndex& index, const QStringList& names);

/// Each person's cell.
QStringList cellsOf(const Column& column);

/// A column that tells everyone apart and holds nearly all of these names; null if there is none.
const Column* columnHolding(const Dataset& dataset, QStringList names);

} // namespace gv
