#pragma once

#include "model/audit/findings.h"
#include "model/study/study.h"

namespace gv {

/// The groups of 20 or more, by one facet or by two, in which the gains are a clearly larger share of the
/// doubts than among the rest. That share is a group's exposure. Each stands out from chance, with a 5% risk
/// of error over all groups tried, among the people whom those before it leave. Both lists have an entry for
/// each person, and a gain is NaN for one who was not attacked. With no doubts, each is 1.
std::vector<ExposedSubgroup> exposedSubgroups(const Study& study, const std::vector<float>& gains,
                                              const std::vector<float>& doubts = {},
                                              const Progress& progress = {});

} // namespace gv
