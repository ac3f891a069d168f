#pragma once

#include "model/data/dataset.h"
#include "model/io/nodes/id_index.h"

namespace gv {

/// The share of the names that the index knows.
double shareKnown(const IdIndex& index, const QStringList& names);

/// Each person's cell.
QStringList cellsOf(const Column& column);

/// The columns of words or whole numbers that tell everyone apart.
std::vector<const Column*> keyColumns(const Dataset& dataset);

/// Whether a survey or a trial would give its people's ids this name, such as SEQN or USUBJID.
bool namesAStudyId(const QString& name);

/// A column that tells everyone apart and holds nearly all of these names; null if there is none.
const Column* columnHolding(const Dataset& dataset, QStringList names);

} // namespace gv
