#include "model/report/threat_table.h"

#include "model/base/text.h"

namespace gv {
namespace {

QStringList threatCells(const QString& threat, const GroupAudit& group, const Labels& labels) {
    QStringList cells{threat, asText(group.victims) + ' ' + victimsLabel(group.group)};
    if (group.attacks.empty())
        return cells << Text::tr("Too few");
    const Attack& worst = group.worst();
    return cells << fill(Text::tr("%1 (%2 to %3)"), decimals(worst.leakage(), 3), decimals(worst.low()),
                         decimals(worst.high()))
                 << decimals(std::min(group.chanceHigh, 1.0)) << attackerLabel(worst.attacker)
                 << fill(Text::tr("%1 (majority %2)"), percent(worst.accuracy), percent(group.majority))
                 << fill(Text::tr("%1 of %2"), percent(worst.trueRateAtOnePercent),
                         quoted(labels.classNames[worst.exposedClass]));
}

} // namespace

ThreatTable threatTable(const ColumnAudit& audit, const Labels& labels) {
    ThreatTable table{{Text::tr("The attacker has"),
                       Text::tr("Tried on\nA method may treat people differently if it saw their sensitive "
                                "value, so they are also tried apart."),
                       Text::tr("Leakage\nWith its 95% interval."),
                       Text::tr("Chance up to\nThe worst of these attackers could reach this on pure noise."),
                       Text::tr("Worst attacker"), Text::tr("Accuracy"),
                       Text::tr("Found at 1% false positives\nThe share of a class that the attacker names "
                                "while wrongly naming 1% of everyone else.")}};
    for (const Access& access : std::span(allAccesses()).first(audit.hasGraph() ? allAccesses().size() : 1)) {
        for (const GroupAudit& group : (audit.*access.attacks).groups) {
            if (&group == audit.release.headline())
                table.headline = static_cast<int>(table.rows.size());
            table.rows << threatCells(access.label, group, labels);
            table.groups.push_back(group);
        }
    }
    return table;
}

} // namespace gv
