#include "model/audit/assessment.h"

#include "model/audit/risk.h"
#include "model/base/text.h"

namespace gv {

QStringList keysOf(Outcome /*unused*/) {
    return {"within_limits", "cannot_tell", "over_limits"};
}

QStringList keysOf(Assumption /*unused*/) {
    return {"nothing",     "task_label", "worst_columns", "worst_set",
            "all_columns", "declared",   "labels_alone",  "irrelevant"};
}

QStringList keysOf(Doubt /*unused*/) {
    return {"none", "too_few", "unmatched_rows", "lower_bound", "unchecked_drift"};
}

QStringList keysOf(Scope /*unused*/) {
    return {"everyone", "batch", "synthetic_table"};
}

QString outcomeLabel(Outcome outcome) {
    return QStringList{Text::tr("Within your limits"), Text::tr("Cannot tell"),
                       Text::tr("Over your limits")}[static_cast<int>(outcome)];
}

double Surest::risk() const {
    return riskOf(precision, control);
}

double Surest::oddsRatio() const {
    // Half a guess is added to each side, so that certainty has a figure too.
    const auto odds = [this](double share) { return (count * share + 0.5) / (count * (1 - share) + 0.5); };
    return odds(precision) / odds(control);
}

bool Surest::isGraverThan(const Surest& other) const {
    if (count == 0 || other.count == 0)
        return count > other.count;
    if (beyondChance != other.beyondChance)
        return beyondChance;
    return overUpTo != other.overUpTo ? overUpTo > other.overUpTo : oddsRatio() > other.oddsRatio();
}

bool Finding::exposesSome(double bound) const {
    return surest.beyondChance && surest.overUpTo > bound;
}

bool Finding::isGraverThan(const Finding& other) const {
    const auto gravity = [](const Finding& finding) {
        const bool over = finding.outcome() == Outcome::OverLimits;
        // Where no upper bound decides, a wide one must not hide a higher estimate.
        const bool bounded = finding.limit && finding.scope == Scope::Everyone;
        const double figure = over ? finding.risk.low : bounded ? finding.risk.high : finding.risk.value;
        // A mere check speaks only if it is over. Of several that are, the secret matters most.
        return std::tuple(finding.outcome(), finding.wouldBeOver(), over && finding.threat == "inference",
                          over || finding.scope == Scope::Everyone,
                          std::fmax(0.0, figure) / (finding.limit.value_or(1) + 1e-3));
    };
    return gravity(*this) > gravity(other);
}

Outcome Finding::outcomeAt(double bound) const {
    const bool isCheck = scope != Scope::Everyone;
    if (((isCheck ? risk.low : risk.value) > bound && beyondChance) || exposesSome(bound) ||
        addsToExcess(bound))
        return Outcome::OverLimits;
    return isCheck || (doubt == Doubt::None && risk.high <= bound) ? Outcome::WithinLimits
                                                                   : Outcome::CannotTell;
}

double Finding::roomUnder(double bound) const {
    // Each release removes its share of the doubt that the earlier ones left.
    const double doubtBefore = (1 - inAll.risk.value) / (1 - risk.value);
    return std::fmin(bound, 1 - (1 - bound) / doubtBefore);
}

std::optional<double> Finding::passingLimit() const {
    for (int hundredths = 0; hundredths <= 100; ++hundredths)
        if (const double bound = hundredths / 100.0;
            bound >= partsPassFrom && outcomeAt(bound) == Outcome::WithinLimits)
            return bound;
    return std::nullopt;
}

std::optional<Outcome> Assessment::decision() const {
    std::optional<Outcome> gravest;
    for (const Finding& finding : findings)
        gravest = std::max(gravest, finding.outcome());
    return gravest;
}

Estimate Assessment::boundsOf(const QString& threat) const {
    Estimate judged;
    Estimate any;
    const auto raise = [](Estimate& highest, const Estimate& risk) {
        highest = {std::fmax(highest.value, risk.value), std::fmax(highest.low, risk.low),
                   std::fmax(highest.high, risk.high)};
    };
    for (const Finding& finding : findings) {
        if (finding.threat != threat || finding.scope != Scope::Everyone)
            continue;
        raise(any, finding.risk);
        if (finding.limit)
            raise(judged, finding.risk);
    }
    return std::isnan(judged.value) ? any : judged;
}

const Finding* Assessment::deciding(const QString& threat) const {
    const Finding* gravest = nullptr;
    for (const Finding& finding : findings)
        if (finding.limit && (threat.isEmpty() || finding.threat == threat) &&
            (gravest == nullptr || finding.isGraverThan(*gravest)))
            gravest = &finding;
    return gravest;
}

bool Assessment::failsOnlyForTooFew() const {
    return decision() && std::all_of(findings.begin(), findings.end(), [](const Finding& finding) {
               return !finding.limit || finding.outcome() == Outcome::WithinLimits ||
                      (finding.outcome() != Outcome::OverLimits && !(finding.risk.value > *finding.limit) &&
                       (finding.doubt == Doubt::None || finding.doubt == Doubt::TooFew));
           });
}

std::vector<Finding> Assessment::failures() const {
    std::vector<Finding> failed = findings;
    std::erase_if(failed, [](const Finding& each) { return each.outcome() != Outcome::OverLimits; });
    return failed;
}

double Assessment::shareOfLimit(double Estimate::*figure) const {
    constexpr double leastLimit = 1e-3;
    double highest = notANumber;
    for (const Finding& finding : findings)
        if (finding.limit && finding.scope == Scope::Everyone)
            highest = std::fmax(highest, finding.risk.*figure / std::max(leastLimit, *finding.limit));
    return highest;
}

} // namespace gv
