#include "model/audit/summary.h"

#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/base/text.h"

namespace gv {
namespace {

/// A column counts as given away from this risk.
constexpr double givenAway = 0.5;

QString namesInWords(QStringList names) {
    constexpr qsizetype most = 5;
    if (names.size() > most)
        return listSome(names, most);
    for (QString& name : names)
        name = quoted(name);
    const QString last = names.takeLast();
    return names.isEmpty() ? last : fill(Text::tr("%1 and %2"), names.join(", "), last);
}

QString columnsText(const Finding& finding, Audience audience) {
    if (finding.assumption == Assumption::AllColumns)
        return Text::tr("all other columns");
    if (finding.assumption == Assumption::WorstColumns && audience == Audience::Recipient)
        return Text::tr("the most helpful columns, up to three");
    if (finding.assumption == Assumption::WorstSet && audience == Audience::Recipient)
        return Text::tr("the most helpful set of columns");
    return namesInWords(finding.knows.columns);
}

QString attackerSubject(const Finding& finding, Audience audience) {
    QString who = Text::tr("Anyone who has a person's row");
    if (!finding.knows.columns.isEmpty())
        who = finding.assumption == Assumption::AllColumns
                  ? Text::tr("Someone who knows all of a person's other columns")
                  : fill(Text::tr("Someone who knows a person's %1"), columnsText(finding, audience));
    if (finding.knows.graph)
        who = fill(Text::tr("%1, and has the graph,"), who);
    return finding.knows.earlier ? fill(Text::tr("%1 (with the earlier release too)"), who) : who;
}

/// How well a finding explains a decision: by a high risk from little knowledge. One that holds for everyone
/// comes before any of a batch or a table.
std::pair<bool, double> tellingness(const Finding& finding) {
    constexpr double costOfKnowing = 0.1;
    const auto known = static_cast<double>(std::min<qsizetype>(4, finding.knows.columns.size()) +
                                           (finding.knows.graph ? 2 : 0));
    return {finding.scope == Scope::Everyone, std::fmax(0.0, finding.risk.value) - costOfKnowing * known -
                                                  (finding.assumption == Assumption::AllColumns ? 0.5 : 0)};
}

/// For each threat, and each secret, the most telling of the findings that pass.
std::vector<const Finding*> oneOfEach(const Assessment& assessment,
                                      const std::function<bool(const Finding&)>& passes) {
    std::vector<const Finding*> found;
    for (const Finding& finding : assessment.findings) {
        if (!passes(finding))
            continue;
        if (found.empty() || found.back()->threat != finding.threat ||
            (finding.threat == "inference" && found.back()->target != finding.target))
            found.push_back(&finding);
        else if (tellingness(finding) > tellingness(*found.back()))
            found.back() = &finding;
    }
    return found;
}

QString totalSentence(const Finding& finding, Audience audience) {
    if (finding.inAll.risk.value <= finding.limit.value_or(finding.waivedLimit.value_or(1)))
        return fill(Text::tr("%1: all the releases together expose some people."),
                    findingLabel(finding, audience));
    return fill(Text::tr("%1: all the releases together have a risk of %2."), findingLabel(finding, audience),
                riskText(finding.inAll.risk.value, finding.limit));
}

/// What it adds is under the limit, and only the total is over.
bool isOverInAll(const Finding& finding) {
    const double limit = finding.limit.value_or(finding.waivedLimit.value_or(1));
    return finding.addsToExcess(limit) && finding.risk.value <= limit;
}

QString sentenceOf(const Finding& finding, Audience audience) {
    if (isOverInAll(finding))
        return totalSentence(finding, audience);
    const QString sentence =
        threatNamed(finding.threat).describe(finding, attackerSubject(finding, audience));
    if (finding.scope == Scope::Everyone)
        return sentence;
    return fill(finding.scope == Scope::Batch ? Text::tr("In this batch alone: %1")
                                              : Text::tr("With the synthetic table: %1"),
                sentence);
}

void explainOver(Summary& summary, const Assessment& assessment, Audience audience) {
    QStringList sentences;
    for (const Finding* finding :
         oneOfEach(assessment, [](const Finding& each) { return each.outcome() == Outcome::OverLimits; }))
        sentences << sentenceOf(*finding, audience);
    summary.reason = sentences.join(' ');
    summary.nextStep = Text::tr(
        "Do not share it. Search for a release within your limits, or say what the recipient really knows.");
}

void explainUndecided(Summary& summary, const Assessment& assessment) {
    QStringList titles;
    Doubt doubt = Doubt::None;
    for (const Finding* finding :
         oneOfEach(assessment, [](const Finding& each) { return each.outcome() == Outcome::CannotTell; })) {
        const QString& aspect = finding->detail.aspect;
        titles << (finding->threat != "inference" || aspect.isEmpty()
                       ? findingTitle(*finding)
                       : fill(Text::tr("%1, above all of %2"), findingTitle(*finding), quoted(aspect)));
        doubt = doubt == Doubt::UnmatchedRows ? doubt : std::max(doubt, finding->doubt);
    }
    if (doubt == Doubt::UnmatchedRows) {
        summary.reason = Text::tr("Nothing shows that the rows of the embedding, or of a joined file, belong "
                                  "to these people in this order.");
        summary.nextStep = Text::tr("Give that file and the node table a column of ids, and assess again.");
    } else if (doubt == Doubt::UncheckedDrift) {
        summary.reason = Text::tr("Most of these people have no sensitive value to be checked against, and "
                                  "their features have drifted from those on which the risk was measured.");
        summary.nextStep = Text::tr("Add their sensitive values, and send them again.");
    } else if (doubt == Doubt::LowerBound) {
        summary.reason = Text::tr("Membership can be judged only by making the release again without some "
                                  "people, which cannot be done for this one.");
        summary.nextStep = Text::tr("Take away the limit on membership, or make the release in Graphveil.");
    } else {
        summary.reason =
            fill(Text::tr("There are too few people to show that these risks are within your limits: %1."),
                 titles.join("; "));
        summary.nextStep =
            Text::tr("Add people, merge small classes or protect more strongly, and assess it again.");
    }
}

/// Whether a list needs only the graver of the two. That holds for one secret's sets of columns, and for the
/// many reconstructions and checks unless both fail.
bool areAlike(const Finding& one, const Finding& other) {
    if (one.threat != other.threat || one.scope != other.scope)
        return false;
    if (one.threat == "reconstruction" || one.scope != Scope::Everyone)
        return std::min(one.outcome(), other.outcome()) <= Outcome::WithinLimits;
    return one.assumption == Assumption::WorstSet && other.assumption == Assumption::WorstSet &&
           one.target == other.target && one.knows.graph == other.knows.graph &&
           one.knows.earlier == other.knows.earlier;
}

QStringList remarksOn(const Assessment& assessment, const Recipient& recipient, Audience audience) {
    QStringList remarks;
    QStringList recovered;
    if (std::ranges::count(assessment.findings, Scope::Batch, &Finding::scope) > 0)
        remarks << Text::tr("The figures are pooled over everyone who has been through this map, but for "
                            "those marked as of this batch.");
    for (const Finding& finding : assessment.findings) {
        if (finding.scope != Scope::Everyone)
            continue;
        if (finding.assumption == Assumption::LabelsAlone && finding.wouldBeOver())
            remarks << fill(Text::tr("The task's labels alone are over the limit for %1, so no release that "
                                     "carries them can be within it."),
                            quoted(finding.target));
        else if (finding.assumption == Assumption::LabelsAlone &&
                 finding.risk.value > 0.75 * finding.waivedLimit.value_or(1))
            remarks << fill(Text::tr("The task's labels alone use up most of the limit for %1."),
                            quoted(finding.target));
        if (finding.threat == "reconstruction" && finding.risk.value >= givenAway)
            recovered << finding.target;
    }
    for (const Finding* finding : oneOfEach(assessment, [](const Finding& each) {
             return each.wouldBeOver() && each.assumption != Assumption::LabelsAlone && !each.knows.graph;
         }))
        remarks << fill(Text::tr("Not judged for this recipient, but it would be over the limit: %1"),
                        sentenceOf(*finding, audience));
    for (const Finding* finding :
         oneOfEach(assessment, [](const Finding& each) { return each.wouldBeOver() && each.knows.graph; }))
        remarks << fill(Text::tr("Not judged for this recipient, but it would be over the limit: %1"),
                        sentenceOf(*finding, audience));
    if (recipient.getsIds)
        remarks << (recovered.isEmpty() ? Text::tr("With ids, everyone is identified by design.")
                                        : fill(Text::tr("With ids, everyone is identified by design, and the "
                                                        "release gives away much of their %1."),
                                               listSome(recovered, 20)));
    return remarks;
}

} // namespace

QString Summary::headline() const {
    return QString(fill(Text::tr("%1."), outcomeLabel(decision)) + ' ' + reason + ' ' + nextStep).trimmed();
}

QString Summary::text() const {
    return (QStringList{headline()} + remarks).join(' ');
}

Summary summarise(const Assessment& assessment, const Recipient& recipient, Audience audience) {
    if (!assessment.decision())
        return {Outcome::CannotTell,
                Text::tr("This release has not been assessed against a recipient who knows the people."),
                Text::tr("Finish the assessment before you share it.")};
    Summary summary{.decision = assessment.decision().value_or(Outcome::CannotTell),
                    .remarks = remarksOn(assessment, recipient, audience)};
    if (summary.decision == Outcome::OverLimits) {
        explainOver(summary, assessment, audience);
    } else if (summary.decision == Outcome::CannotTell) {
        explainUndecided(summary, assessment);
    } else {
        QStringList secrets;
        for (const Finding* finding : oneOfEach(assessment, [](const Finding& each) {
                 return each.threat == "inference" && each.scope == Scope::Everyone &&
                        !each.target.contains(" + ");
             }))
            secrets << finding->target;
        summary.reason = fill(
            recipient.known
                ? Text::tr(
                      "No attacker who knows what this recipient knows learnt more about %1 than you accept.")
                : Text::tr("No attacker learnt more about %1 than you accept, even one who knows these "
                           "people well."),
            secrets.isEmpty() ? quoted(assessment.findings[0].target) : namesInWords(secrets));
        summary.nextStep = Text::tr("Have the report reviewed, then share it with this recipient.");
        if (const auto over = oneOfEach(
                assessment,
                [](const Finding& each) { return each.limit && each.inAll.risk.value > *each.limit; });
            !over.empty())
            summary.reason = fill(
                Text::tr(
                    "This release adds no more than you accept, but the total may be over the limit. %1"),
                totalSentence(*over[0], audience));
    }
    if (audience == Audience::Recipient)
        summary.nextStep.clear();
    return summary;
}

QStringList totalsInWords(const Assessment& assessment) {
    QMap<QString, const Finding*> highest;
    for (const Finding& finding : assessment.findings)
        if (finding.limit && !std::isnan(finding.inAll.risk.value))
            if (const Finding*& held = highest[findingTitle(finding)];
                held == nullptr || finding.inAll.risk.value > held->inAll.risk.value)
                held = &finding;
    QStringList sentences;
    for (const Finding* finding : std::as_const(highest))
        sentences << fill(Text::tr("%1: all the releases together have a risk of %2."),
                          findingTitle(*finding), riskText(finding->inAll.risk.value, finding->limit));
    return sentences;
}

QStringList whatToRelax(const Assessment& assessment, const Recipient& recipient) {
    QMap<QString, double> needed;
    for (const Finding& finding : assessment.findings)
        if (finding.outcome() > Outcome::WithinLimits)
            needed[finding.threat] =
                std::max(needed.value(finding.threat), finding.passingLimit().value_or(HUGE_VAL));
    const bool limitsWouldDo =
        std::all_of(needed.begin(), needed.end(), [](double limit) { return limit <= 1; });
    QStringList limits;
    for (const auto& [threat, risk] : needed.asKeyValueRange())
        limits << threat + '=' + asText(risk);
    QStringList ways;
    if (!recipient.known)
        ways << Text::tr("If you know what the recipient knows, say so (--known).");
    if (recipient.getsTask)
        ways << Text::tr("Sending no labels would lower the risk.");
    if (!limits.isEmpty() && limitsWouldDo)
        ways << fill(Text::tr("This very release would pass with these limits: %1."), limits.join(','));
    if (assessment.failsOnlyForTooFew())
        ways << Text::tr(
            "No estimate is over its limit, so you may accept it as untested (--accept-untested).");
    else if (assessment.decision() == Outcome::CannotTell)
        ways << Text::tr("It cannot be accepted as untested: an estimate is over its limit, or more people "
                         "would not settle the doubt.");
    return ways;
}

QString knowledgeText(const Finding& finding, Audience audience) {
    if (finding.assumption == Assumption::LabelsAlone)
        return Text::tr("the labels, without the vectors");
    QStringList parts;
    if (!finding.knows.columns.isEmpty())
        parts << columnsText(finding, audience);
    if (finding.knows.graph)
        parts << Text::tr("the graph");
    if (finding.knows.earlier)
        parts << Text::tr("the earlier release");
    return parts.isEmpty() ? Text::tr("only the release") : parts.join(" + ");
}

QString findingTitle(const Finding& finding) {
    const QString& label = threatNamed(finding.threat).label;
    const QString title =
        finding.target.isEmpty() ? label : fill(Text::tr("%1 of %2"), label, quoted(finding.target));
    if (finding.scope == Scope::Everyone)
        return title;
    return fill(finding.scope == Scope::Batch ? Text::tr("%1 (this batch)") : Text::tr("%1 (with the table)"),
                title);
}

QString findingLabel(const Finding& finding, Audience audience) {
    return finding.assumption == Assumption::Irrelevant
               ? findingTitle(finding)
               : fill(Text::tr("%1, with %2"), findingTitle(finding), knowledgeText(finding, audience));
}

QString findingState(const Finding& finding) {
    if (finding.scope != Scope::Everyone && finding.outcome() == Outcome::WithinLimits)
        return Text::tr("Not shown to be over");
    if (const std::optional<Outcome> outcome = finding.outcome())
        return QStringList{Text::tr("Within"), Text::tr("Cannot tell"),
                           Text::tr("Over")}[static_cast<int>(*outcome)] +
               (finding.risk.value <= finding.limit && outcome == Outcome::OverLimits
                    ? ' ' + (isOverInAll(finding) ? Text::tr("in all") : Text::tr("for some people"))
                    : QString());
    return finding.wouldBeOver() ? Text::tr("Not judged; would be over") : Text::tr("Not judged");
}

QString riskWithBounds(const Finding& finding) {
    const std::optional<double> limit = finding.limit ? finding.limit : finding.waivedLimit;
    if (std::isnan(finding.risk.value))
        return Text::tr("Too few");
    if (finding.doubt == Doubt::LowerBound)
        return fill(Text::tr("at least %1"), riskText(finding.risk.low, limit));
    return fill(Text::tr("%1 (%2 to %3)"), riskText(finding.risk.value, limit),
                riskText(finding.risk.low, limit), riskText(finding.risk.high, limit));
}

QStringList findingRemarks(const Finding& finding) {
    QStringList remarks;
    if (finding.threat == "inference" && !finding.detail.aspect.isEmpty())
        remarks << fill(finding.doubt == Doubt::TooFew
                            ? Text::tr("The class %1 is too small to judge.")
                            : Text::tr("The figures are those of the class that fares worst: %1."),
                        quoted(finding.detail.aspect));
    if (finding.control > 1 - leastDoubt)
        remarks << Text::tr("What the attacker knows already gives this away, so the risk is measured "
                            "against a doubt of 0.05.");
    if (finding.exposesSome(finding.limit.value_or(finding.waivedLimit.value_or(0))))
        remarks << fill(
            Text::tr("Of the attacker's %1 surest guesses %2 are right, against %3 without the release."),
            finding.surest.count, percent(finding.surest.precision), percent(finding.surest.control));
    if (const Estimate& total = finding.inAll.risk; !std::isnan(total.value))
        remarks << fill(Text::tr("All the releases together have a risk of %1."),
                        riskText(total.value, finding.limit));
    if (finding.doubt == Doubt::LowerBound)
        remarks << Text::tr("This is a lower bound: rows were left out of the release, but the method had "
                            "seen those people.");
    if (!std::isnan(finding.detail.trueRateAtOnePercent))
        remarks << fill(Text::tr("It finds %1 of the links at 1% false positives."),
                        percent(finding.detail.trueRateAtOnePercent));
    return remarks;
}

QString ceilingText(const Ceiling& ceiling) {
    if (ceiling.target.isEmpty())
        return fill(
            Text::tr(
                "People share rows, so an attacker who knows no one's row re-identifies at most %1 of them."),
            percent(ceiling.value));
    return fill(Text::tr("An attacker who has only the release, and knows no one's %1 among those who share "
                         "a row, cannot beat an AUC of %2."),
                quoted(ceiling.target), decimals(ceiling.value));
}

QStringList recipientLines(const Recipient& recipient) {
    QString knows = Text::tr("They may know anything about these people but the sensitive columns.");
    if (recipient.known)
        knows = recipient.known->isEmpty()
                    ? Text::tr("They know nothing about these people.")
                    : fill(Text::tr("Of each person they know only %1."), listSome(*recipient.known, 100));
    return {knows,
            recipient.knowsGraph ? Text::tr("They have the graph.") : Text::tr("They do not have the graph."),
            recipient.getsIds ? Text::tr("They get the real ids.")
                              : Text::tr("They get pseudonyms, and no ids."),
            recipient.getsTask ? Text::tr("They get the task's labels.") : Text::tr("They get no labels.")};
}

std::vector<const Finding*> mainFindings(const Assessment& assessment) {
    std::vector<const Finding*> main;
    for (const Finding& finding : assessment.findings) {
        const auto twin =
            std::ranges::find_if(main, [&](const Finding* other) { return areAlike(finding, *other); });
        if (twin == main.end())
            main.push_back(&finding);
        else if (finding.isGraverThan(**twin))
            *twin = &finding;
    }
    return main;
}

} // namespace gv
