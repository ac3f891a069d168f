#pragma once

#include "model/audit/findings.h"
#include "model/audit/threat.h"

// Why a release leaks, and about whom, to the attacker who won one finding of inference. See docs/window.md.
namespace gv {

/// Something that the release can carry to an attacker.
struct Carrier {
    enum class Kind { Column, Text, Pair, Links, Secret, Rest };
    Kind kind = Kind::Column;
    QString name;
    /// Its part in all that the attacker learns or, for one person, in the log-odds of their true class.
    double part = 0;
};

struct LeakExplanation {
    Finding finding;
    QString attacker;
    /// The attacker tells this class from the rest.
    QString className;
    /// For each person, the attacker's calibrated belief in their true side: with the release, and without.
    /// NaN if they were not attacked.
    std::vector<float> belief;
    std::vector<float> control;
    std::vector<float> exposure;
    /// The share of everyone's doubt that the release removes.
    double removed = notANumber;
    /// Both are empty unless the attacker beat chance. The parts add up to 1, the largest first.
    std::vector<Carrier> why;
    std::vector<ExposedSubgroup> who;

    /// Every carrier, and its part for each of `people`, which are in rising order.
    std::vector<Carrier> carriers;
    Rows people;
    Matrix parts;

    /// What moves the attacker from `control` to `belief`, the strongest first. Empty if the person was not
    /// attacked.
    std::vector<Carrier> reasonsFor(int person) const;
};

/// The judged findings of inference. The first is the one to explain unless the user chooses another: the one
/// that decided or, if its attacker did not beat chance, the surest of those who did.
std::vector<const Finding*> explainableFindings(const Assessment& assessment);

LeakExplanation explainLeak(AuditInput input, const Finding& finding, const Progress& progress = {});

/// Who the attacker is, and how well they do, in a sentence or two.
QString attackerText(const LeakExplanation& leak);

} // namespace gv
