#pragma once

#include "model/base/keys.h"
#include "model/numeric/matrix.h"

#include <QStringList>

#include <optional>

// What an assessment finds, as plain values. See docs/assessment.md.
namespace gv {

/// In the order of severity.
enum class Outcome { WithinLimits, CannotTell, OverLimits };

QStringList keysOf(Outcome);
QString outcomeLabel(Outcome outcome);

/// A value with its one-sided 95% bounds.
struct Estimate {
    double value = notANumber;
    double low = notANumber;
    double high = notANumber;
};

/// What an attacker has beside the release.
struct Knowledge {
    QStringList columns;
    bool graph = false;
    bool earlier = false;

    bool operator==(const Knowledge&) const = default;
};

/// Why the attacker was given those columns.
enum class Assumption {
    Nothing,
    TaskLabel,
    WorstColumns,
    /// Of any size. It is tried only where it seems to give more than the worst three.
    WorstSet,
    AllColumns,
    Declared,
    /// The attacker gets the task's labels, and no vectors.
    LabelsAlone,
    /// The threat does not depend on what is known.
    Irrelevant,
};

QStringList keysOf(Assumption);

/// Why no bound can show that a finding is within its limit.
enum class Doubt {
    None,
    TooFew,
    UnmatchedRows,
    LowerBound,
    /// A batch lacks the secret, and is unlike the people on whom the risk was measured.
    UncheckedDrift,
};

QStringList keysOf(Doubt);

/// Who and what a finding was measured on.
enum class Scope {
    /// Everyone who has a vector. It must be shown to be within its limit.
    Everyone,
    // These only check that figure, on too few people for a bound of their own. They count if proven over.
    Batch,
    SyntheticTable,
};

QStringList keysOf(Scope);

/// The guesses that an attacker is surest of.
struct Surest {
    int count = 0;
    double precision = notANumber;
    double control = notANumber;
    bool beyondChance = false;
    /// They are shown to expose people more than any limit under this one allows.
    double overUpTo = 0;

    double risk() const;
    /// How many times the release multiplies the odds that such a guess is right.
    double oddsRatio() const;
    bool isGraverThan(const Surest& other) const;
};

/// A release and the earlier ones together, against an attacker who has none of them.
struct Total {
    Estimate risk;
    /// The release is over any limit under this one for their sake.
    double overUpTo = 0;
    /// The same for all of them, and for the earlier ones alone. These serve settleTotals(), and are not
    /// stored.
    double togetherOverUpTo = 0;
    double beforeOverUpTo = 0;
};

struct Score {
    QString name;
    double value = notANumber;
};

struct Detail {
    /// The part of the target that fares worst, such as a class.
    QString aspect;
    /// How many people, or pairs, were scored.
    int scored = 0;
    /// Each attacker's figure, by its key, the best first.
    std::vector<Score> attackers;
    /// The risk as each named column is added to what is known.
    std::vector<Score> curve;
    /// The people about whom the attacker was surest and right.
    Rows exposed;
    double trueRateAtOnePercent = notANumber;
};

struct Finding {
    QString threat;
    /// The column in question, if there is one.
    QString target;
    Knowledge knows;
    Assumption assumption = Assumption::Irrelevant;
    double attack = notANumber;
    /// The same attacker without the release.
    double control = notANumber;
    Estimate risk;
    bool beyondChance = false;
    Doubt doubt = Doubt::None;
    Surest surest;
    /// Unset if the finding is not judged.
    std::optional<double> limit;
    /// The limit that it would have, if the recipient knew this much.
    std::optional<double> waivedLimit;
    Detail detail;
    Scope scope = Scope::Everyone;
    /// The least limit from which on its other classes and groups are within too.
    double partsPassFrom = 0;
    Total inAll = {};

    Outcome outcomeAt(double bound) const;
    std::optional<Outcome> outcome() const { return limit ? std::optional(outcomeAt(*limit)) : std::nullopt; }
    bool wouldBeOver() const { return waivedLimit && outcomeAt(*waivedLimit) == Outcome::OverLimits; }
    /// It is over this limit through its surest guesses.
    bool exposesSome(double bound) const;
    /// It is over this limit together with the earlier releases.
    bool addsToExcess(double bound) const { return inAll.overUpTo > bound; }
    /// The most that it could add before the total reached this limit.
    double roomUnder(double bound) const;
    /// By its outcome, and then by how high its risk lies against its limit.
    bool isGraverThan(const Finding& other) const;
    /// The least limit, in hundredths, from which on it is within. Unset if none would do.
    std::optional<double> passingLimit() const;
};

/// What no attacker of some kind can exceed, where people share vectors. It is never judged.
struct Ceiling {
    QString threat;
    QString target;
    double value = notANumber;
};

struct Assessment {
    std::vector<Finding> findings;
    std::vector<Ceiling> ceilings;
    /// The bounds are corrected for this many releases tried.
    int candidates = 1;
    /// It was made under older rules, or before people were withdrawn, so nothing may be sent on it.
    bool outdated = false;

    /// The gravest judged outcome; unset if nothing was assessed.
    std::optional<Outcome> decision() const;
    /// The threat's highest risk among its judged findings or, if it has none, among all.
    double riskOf(const QString& threat) const { return boundsOf(threat).value; }
    /// The same, with the highest of those findings' lower bounds and of their upper ones.
    Estimate boundsOf(const QString& threat) const;
    /// The gravest judged finding, of one threat if that is named. Null if there is none.
    const Finding* deciding(const QString& threat = {}) const;
    /// The highest of the judged risks, each as a share of its limit.
    double shareOfLimit(double Estimate::*figure = &Estimate::value) const;
    /// Every judged finding is within its limit, or is undecided only because there are too few people.
    bool failsOnlyForTooFew() const;
    /// The findings that are over their limits.
    std::vector<Finding> failures() const;
    bool passes(bool acceptsUntested) const {
        return decision() == Outcome::WithinLimits || (acceptsUntested && failsOnlyForTooFew());
    }
};

} // namespace gv
