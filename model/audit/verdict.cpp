#include "model/audit/verdict.h"

#include "model/audit/chance.h"

namespace gv {
namespace {

const GroupAudit* leakingGroup(const PanelAudit& threat) {
    if (const GroupAudit* headline = threat.headline(); headline != nullptr && headline->leak != Leak::None)
        return headline;
    const auto found = std::find_if(threat.groups.begin(), threat.groups.end(),
                                    [](const GroupAudit& group) { return group.leak != Leak::None; });
    return found == threat.groups.end() ? nullptr : &*found;
}

QString leakSentence(const GroupAudit& group, const Labels& labels) {
    const Attack& attack = group.attacks[group.leakAttack];
    const QString column = quoted(labels.name);
    const QString attacker = attackerLabel(attack.attacker);
    const QString label = quoted(labels.classNames[group.leakClass]);
    if (group.leak == Leak::OneClass)
        return fill(
            Text::tr("The release leaks %1 for the class %2: the %3 attacker picks it out with AUC %4"),
            column, label, attacker,
            decimals(0.5 + std::abs(attack.measured.perClass[group.leakClass] - 0.5)));
    if (group.leak == Leak::FewPeople)
        return fill(Text::tr("The release leaks %1 for some people: of the %2 attacker's %3 surest guesses, "
                             "%4 are %5, where chance gives %6"),
                    column, attacker, attack.surest.count, attack.surest.hits, label,
                    decimals(attack.surest.expectedHits, 0));
    return fill(
        Text::tr(
            "The release leaks %1: the %2 attacker reaches AUC %3 on %4 %5, where chance stays under %6"),
        column, attacker, decimals(attack.leakage()), group.victims, victimsLabel(group.group),
        decimals(group.chanceHigh));
}

/// Who could not be judged, though the rest could.
QString unjudged(const ColumnAudit& column, const Labels& labels) {
    std::vector<int> largest(labels.classes.count, 0);
    for (const GroupAudit& group : column.release.groups) {
        if (group.outcome() == LeakOutcome::CannotTell)
            return fill(Text::tr("; the %1 %2 are too few to judge"), group.victims,
                        victimsLabel(group.group));
        for (int label = 0; label < labels.classes.count; ++label)
            largest[label] = std::max(largest[label], group.classSizes[label]);
    }
    if (*std::min_element(largest.begin(), largest.end()) < smallestJudgedClass)
        return Text::tr("; some classes are too small to judge");
    return {};
}

} // namespace

void giveVerdict(ColumnAudit& column, const Labels& labels, AuditDepth depth) {
    const auto& groups = column.release.groups;
    const GroupAudit* headline = column.release.headline();
    const bool enoughVictims = std::any_of(groups.begin(), groups.end(), [](const GroupAudit& group) {
        return group.outcome() != LeakOutcome::CannotTell;
    });
    QString sentence;
    if (const GroupAudit* leaking = leakingGroup(column.release)) {
        column.outcome = LeakOutcome::Leaks;
        sentence = leakSentence(*leaking, labels);
    } else if (headline == nullptr || !enoughVictims) {
        column.outcome = LeakOutcome::CannotTell;
        sentence = fill(Text::tr("We cannot tell whether the release leaks %1: too few people in its classes "
                                 "have a known value to attack"),
                        quoted(labels.name));
    } else {
        column.outcome = LeakOutcome::NoLeakFound;
        sentence =
            fill(Text::tr(
                     "None of %1 attackers inferred %2 from the release alone better than chance (worst AUC "
                     "%3, chance up to %4), which does not rule out a leak up to %5 or a better attacker"),
                 headline->attacks.size(), quoted(labels.name), decimals(headline->worst().leakage()),
                 decimals(headline->chanceHigh), decimals(headline->worst().high())) +
            unjudged(column, labels);
    }
    if (const GroupAudit* withGraph = leakingGroup(column.releaseAndGraph);
        withGraph != nullptr && column.outcome != LeakOutcome::Leaks)
        sentence += fill(Text::tr("; anyone who also has the graph reaches AUC %1"),
                         decimals(withGraph->worst().leakage()));
    column.verdict =
        fill(depth == AuditDepth::Full ? Text::tr("%1.") : Text::tr("Provisional: %1."), sentence);
}

QString victimsLabel(Victims group) {
    if (group == Victims::Everyone)
        return Text::tr("people in all");
    return group == Victims::Disclosed ? Text::tr("people whose value the method saw")
                                       : Text::tr("people whose value the method did not see");
}

QString outcomeLabel(LeakOutcome outcome) {
    if (outcome == LeakOutcome::Leaks)
        return Text::tr("Leaks");
    return outcome == LeakOutcome::NoLeakFound ? Text::tr("No leak found") : Text::tr("Cannot tell");
}

} // namespace gv
