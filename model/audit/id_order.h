#pragma once

#include "model/study/study.h"

namespace gv {

/// Each person's place, from 0 to 1, when the ids are sorted with their numbers in order. It is one column.
Matrix idRanks(const Dataset& dataset);

/// Warns of each sensitive column that the order of the ids predicts, as counting ids do in a sorted table.
QStringList idWarnings(const Study& study);

} // namespace gv
