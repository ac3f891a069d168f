#pragma once

#include "model/audit/cross_validation.h"
#include "model/study/study.h"

namespace gv {

/// Sets the victims' confidence and exposure from one attacker's guesses. The guesses are calibrated first,
/// so an attacker who is sure but wrong exposes no one, and one who is reliably wrong does.
void addExposure(ColumnAudit& column, const Predictions& predictions, const Classes& classes,
                 const Rows& victims, const Progress& progress);

/// The groups of 20 or more people, by one column's value or by degree, whose mean exposure is highest.
std::vector<ExposedSubgroup> mostExposedSubgroups(const Study& study, const std::vector<float>& exposure);

/// The attacked people, the most exposed first.
Rows mostExposedPeople(const ColumnAudit& column, Index most);

} // namespace gv
