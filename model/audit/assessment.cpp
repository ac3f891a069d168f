#include "model/audit/assessment.h"

#include "model/audit/risk.h"
#include "model/base/text.h"

namespace gv {

QString outcomeKey(Outcome outcome) {
    return QStringList{"within_limits", "cannot_tell", "over_limits"}[static_cast<int>(outcome)];
}

QString outcomeLabel(Outcome outcome) {
    return QStringList{Text::tr("Within your limits"), Text::tr("Cannot tell"),
                       Text::tr("Over your limits")}[static_cast<int>(outcome)];
}

double Surest::risk() const {
    return riskOf(precision, control);
}

std::pair<bool, double> Surest::severity() const {
    return {beyondChance, count > 0 ? risk() : -1};
}

bool Finding::exposesSome(double bound) const {
    return surest.beyondChance && surest.risk() > std::max(surestLimit, bound);
}

Outcome Finding::outcomeAt(double bound) const {
    if ((risk.value > bound && beyondChance) || exposesSome(bound))
        return Outcome::OverLimits;
    return doubt == Doubt::None && risk.high <= bound ? Outcome::WithinLimits : Outcome::CannotTell;
}

std::optional<Outcome> Assessment::decision() const {
    std::optional<Outcome> gravest;
    for (const Finding& finding : findings)
        gravest = std::max(gravest, finding.outcome());
    return gravest;
}

double Assessment::riskOf(const QString& threat) const {
    double judged = notANumber;
    double any = notANumber;
    for (const Finding& finding : findings) {
        if (finding.threat != threat)
            continue;
        any = std::fmax(any, finding.risk.value);
        judged = finding.limit ? std::fmax(judged, finding.risk.value) : judged;
    }
    return std::isnan(judged) ? any : judged;
}

bool Assessment::failsOnlyForTooFew() const {
    return decision() && std::all_of(findings.begin(), findings.end(), [](const Finding& finding) {
               return !finding.limit ||
                      (finding.outcome() != Outcome::OverLimits && !(finding.risk.value > *finding.limit) &&
                       (finding.doubt == Doubt::None || finding.doubt == Doubt::TooFew));
           });
}

double Assessment::shareOfLimit() const {
    constexpr double leastLimit = 1e-3;
    double highest = notANumber;
    for (const Finding& finding : findings)
        if (finding.limit)
            highest = std::fmax(highest, finding.risk.value / std::max(leastLimit, *finding.limit));
    return highest;
}

} // namespace gv
