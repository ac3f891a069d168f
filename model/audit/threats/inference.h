#pragma once

#include "model/audit/threat.h"

namespace gv {

/// The guesses behind one finding of inference, about the class that its figures are of.
struct Replay {
    QString attacker;
    QString className;
    /// Empty if there were too few to attack. Entry i of each list below is of people[i].
    Rows people;
    /// 1 for those who are in that class.
    Classes truth;
    /// Their chance of being in it, with the release and without. The second is empty if the control is
    /// chance.
    std::vector<float> attack;
    std::vector<float> control;
};

/// Runs the finding's attackers again, and keeps the one who won. `input` needs its panel if the attacker
/// knows no column.
Replay replayInference(const AuditInput& input, const Finding& finding, const Progress& progress);

} // namespace gv
