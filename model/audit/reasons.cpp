#include "model/audit/reasons.h"

#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/base/text.h"

#include <QLocale>

namespace gv {

QString outcomeReason(const Finding& finding) {
    const QString& threat = threatNamed(finding.threat).label;
    const QString limit = QLocale().toString(finding.limit.value_or(notANumber));
    const auto shown = [&](double risk) { return riskText(risk, finding.limit); };
    if (finding.outcome() == Outcome::WithinLimits)
        return fill(Text::tr("%1 risk is at most %2; the limit is %3"), threat, shown(finding.risk.high),
                    limit);
    if (finding.outcome() == Outcome::OverLimits)
        return finding.beyondChance && finding.risk.value > finding.limit
                   ? fill(Text::tr("%1 risk %2 is over the limit of %3"), threat, shown(finding.risk.value),
                          limit)
                   : fill(Text::tr("%1 people can be picked out: %2 of those guesses are right, against %3"),
                          finding.surest.count, percent(finding.surest.precision),
                          percent(finding.surest.control));
    if (finding.doubt == Doubt::None)
        return fill(Text::tr("%1 risk may be as high as %2; the limit is %3"), threat,
                    shown(finding.risk.high), limit);
    return fill(finding.doubt == Doubt::TooFew ? Text::tr("%1 risk cannot be measured on so few people")
                                               : Text::tr("%1 risk cannot be bounded for this release"),
                threat);
}

} // namespace gv
