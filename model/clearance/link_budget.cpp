#include "model/clearance/link_budget.h"

#include "model/study/links/private_links.h"

#include <QSet>

#include <numeric>

namespace gv {
namespace {

/// An upper bound for any one link, which reads none of them. A draw counts once, however often it is sent.
/// A batch spends only on links of its own people, whom the first draw lacked, so the first draw and its
/// batches together cost as much as one of them, unless someone is in several.
double muSquaredOf(const std::vector<const LinkSpending*>& spendings) {
    QSet<QString> draws;
    QMap<QString, double> byFirst;
    QHash<std::pair<QString, QString>, double> byFirstAndPerson;
    for (const LinkSpending* spending : spendings) {
        if (draws.contains(spending->draw) && !spending->draw.isEmpty())
            continue;
        draws << spending->draw;
        // Without ids a batch may hold earlier people unrecognised, so it adds to the others.
        if (spending->later.isEmpty() && spending->first != spending->draw)
            byFirst[spending->draw] = spending->muSquared;
        double& most = byFirst[spending->first];
        most = std::max(most, spending->muSquared);
        for (const QString& person : spending->later)
            most = std::max(most, byFirstAndPerson[{spending->first, person}] += spending->muSquared);
    }
    return std::accumulate(byFirst.begin(), byFirst.end(), 0.0);
}

} // namespace

LinkSpending linkSpendingOf(const Study& study, const QStringList& ids) {
    const SharedDraw& draw = study.linkDraw;
    if (!draw)
        return {.muSquared = study.dataset->graph.edgeCount() > 0 ? HUGE_VAL : 0};
    LinkSpending spending{muSquaredAt(draw->sigma), draw->epsilon, draw->delta, draw->id, draw->origin()};
    if (!study.dataset->idColumn.isEmpty())
        for (const int person : draw->later)
            spending.later << ids[person];
    return spending;
}

std::optional<LinkTotal> linkTotalWith(const Ledger& ledger, const LinkSpending& next,
                                       std::optional<double> wanted) {
    std::vector<const LinkSpending*> spendings;
    std::optional<double> limit;
    for (const Sending& sending : ledger.sendings) {
        spendings.push_back(&sending.links);
        limit = sending.recipient.linkTotal ? sending.recipient.linkTotal : limit;
    }
    spendings.push_back(&next);
    limit = wanted ? wanted : limit;
    double delta = highestLinkDelta;
    for (const LinkSpending* spending : spendings) {
        if (spending->draw.isEmpty())
            continue;
        delta = std::min(delta, spending->delta);
        limit = limit.value_or(spending->epsilon);
    }
    if (!limit)
        return std::nullopt;
    return LinkTotal{gdpEpsilon(muSquaredOf(spendings), delta), delta, *limit};
}

QString linkRefusal(const LinkTotal& total, const LinkSpending& next) {
    if (std::isinf(next.muSquared))
        return fill(Text::tr("This release uses the links with no noise, and your total for them is ε = %1. "
                             "Make its links private, or lift the total (--link-total none)."),
                    total.limit);
    if (std::isinf(total.epsilon))
        return Text::tr("An earlier release used the links with no noise, so no total can hold for them. To "
                        "send this one even so, lift the total (--link-total none).");
    return fill(Text::tr("With what was sent before, this would spend ε = %1 on the links, and your total is "
                         "%2. Send a run whose noise was sent before, or raise the total (--link-total)."),
                total.shown(), total.limit);
}

QStringList linkGuarantee(const Run& run) {
    const SharedDraw& draw = run.study->linkDraw;
    const std::optional<LinkTotal>& total = run.linkTotal;
    if (!draw)
        return total && std::isinf(total->epsilon)
                   ? QStringList{Text::tr(
                         "The links got no noise here, and the owner has lifted their total.")}
                   : QStringList();
    QStringList sentences{fill(
        Text::tr("Adding or removing any one link changes the chance of any conclusion from this release "
                 "by at most a factor of %1, plus %2, whatever the attacker knows (edge differential "
                 "privacy, ε = %3, δ = %2)."),
        roundedUp(std::exp(draw->epsilon)), draw->delta, draw->epsilon)};
    if (total && std::isinf(total->epsilon))
        sentences << Text::tr(
            "Another release of this project used the links with no noise, so this does not "
            "hold for someone who has both.");
    else if (total && std::isinf(total->limit))
        sentences << fill(
            Text::tr("With all that this project has sent, ε is %1; the owner has set no total."),
            total->shown());
    else if (total)
        sentences << fill(
            Text::tr("With all that this project has sent, ε is %1, of the owner's total of %2."),
            total->shown(), total->limit);
    return sentences << Text::tr(
               "This does not cover the people's own columns, links that those columns "
               "predict, or the choice among releases, which was made with the true links.");
}

Run withoutLinkEvidence(Run run) {
    run.study = withoutTrueLinks(*run.study);
    Audit& audit = run.audit;
    // Earlier releases have read the links with other noise, or with none.
    std::erase_if(audit.assessment.findings, [](const Finding& finding) {
        return finding.knows.graph || finding.knows.earlier || finding.threat == "links";
    });
    for (ColumnAudit& column : audit.columns) {
        column.releaseAndGraph = column.release;
        column.graphOnly = {};
        // People are grouped by their number of links too.
        column.subgroups.clear();
    }
    audit.utility.linkAuc = notANumber;
    audit.notes.clear();
    return run;
}

} // namespace gv
