#pragma once

#include "model/audit/cross_validation.h"
#include "model/study/study.h"

namespace gv {

/// Sets the victims' confidence and exposure from one attacker's guesses. The guesses are calibrated first,
/// so an attacker who is sure but wrong exposes no one, and one who is reliably wrong does.
void addExposure(ColumnAudit& column, const Predictions& predictions, const Classes& classes,
                 const Rows& victims, const Progress& progress);

/// How far a belief in a person's true class has moved from what it is without the release (0) to certainty
/// (1).
float exposureOf(float belief, float without);

/// The attacked people, the most exposed first.
Rows mostExposedPeople(const std::vector<float>& exposure, Index most);

} // namespace gv
