#pragma once

#include "model/audit/attacks/attacked_people.h"

namespace gv {

/// What the attackers of one secret may know.
struct Scenarios {
    /// A finding with no figures for each.
    std::vector<Finding> blanks;
    /// For each person of the study, whether the worst columns were searched for on them.
    std::vector<bool> searched;
};

Scenarios inferenceScenarios(const AttackedPeople& attacked, const Secret& secret, const Progress& progress);

/// Whether its known columns come from that search, so that it must be scored on other people.
bool isSearched(const Finding& finding);

} // namespace gv
