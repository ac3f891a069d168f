#pragma once

#include "model/audit/attacks/attacked_people.h"

namespace gv {

/// What the attackers of one secret may know, as a finding with no figures for each.
std::vector<Finding> inferenceScenarios(const AttackedPeople& attacked, const Secret& secret,
                                        const Progress& progress);
/// Those that AuditInput::failedBefore names, which need no search.
std::vector<Finding> suspectedScenarios(const AuditInput& input, const Secret& secret);

/// For each person of the study, whether the worst columns are searched for on them.
std::vector<bool> searchedPeople(const AttackedPeople& attacked);
/// Whether its known columns come from that search, so that it must be scored on other people.
bool isSearched(const Finding& finding);
bool isSameAttack(const Finding& a, const Finding& b);

} // namespace gv
