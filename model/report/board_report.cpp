#include "model/report/board_report.h"

#include "model/audit/threat.h"
#include "model/report/charts.h"
#include "model/report/colours.h"

namespace gv {
namespace {

struct Board {
    Q_DECLARE_TR_FUNCTIONS(gv::Board)
};

QString limitText(const Finding& finding) {
    return finding.limit ? asText(*finding.limit) : decimals(notANumber);
}

/// The gravest judged finding of each threat and secret.
QList<QStringList> judgedRows(const ReportContent& content, Audience audience) {
    std::vector<const Finding*> gravest;
    const auto severity = [](const Finding& finding) {
        return std::pair(finding.outcome(), std::fmax(0.0, finding.risk.value));
    };
    for (const Finding& finding : content.run.audit.assessment.findings) {
        if (!finding.limit)
            continue;
        if (gravest.empty() || gravest.back()->threat != finding.threat ||
            (finding.threat == "inference" && gravest.back()->target != finding.target))
            gravest.push_back(&finding);
        else if (severity(finding) > severity(*gravest.back()))
            gravest.back() = &finding;
    }
    QList<QStringList> rows;
    for (const Finding* finding : gravest)
        rows << QStringList{findingTitle(*finding), knowledgeText(*finding, audience),
                            riskWithBounds(*finding), limitText(*finding), findingState(*finding)};
    return rows;
}

QString withInterval(double value, double error) {
    if (std::isnan(error))
        return decimals(value, 3);
    return fill(Text::tr("%1 (%2 to %3)"), decimals(value, 3),
                decimals(std::max(0.0, value - 1.96 * error), 3),
                decimals(std::min(1.0, value + 1.96 * error), 3));
}

QString accuracyText(const Utility& utility) {
    const double accuracy = utility.quality.accuracy;
    return withInterval(accuracy, utility.scored > 0 ? std::sqrt(accuracy * (1 - accuracy) / utility.scored)
                                                     : notANumber);
}

void writeColumns(Document& document, const ReportContent& content, Audience audience) {
    constexpr qsizetype mostListed = 60;
    const Study& study = *content.run.study;
    document.heading(Board::tr("What went in, and what can be recovered"));
    QList<QStringList> rows;
    for (const Finding& finding : content.run.audit.assessment.findings)
        if (finding.threat == "reconstruction")
            rows << QStringList{finding.target, finding.detail.aspect + ' ' + decimals(finding.attack),
                                riskWithBounds(finding)};
    document.paragraph(fill(
        Board::tr(
            "%1 columns or texts went in. They are not hidden: 0 means that the release says nothing of one, "
            "and 1 that it gives it away. The sensitive columns were used only to learn what to hide."),
        rows.size()));
    // The name of a rare clinical text could point to a person.
    if (audience == Audience::Recipient)
        rows.removeIf([&](const QStringList& row) { return study.dataset->findColumn(row[0]) == nullptr; });
    if (!rows.isEmpty())
        document.table({Board::tr("Column"), Board::tr("Recovered"), Board::tr("Risk")},
                       rows.mid(0, mostListed));
    if (rows.size() > mostListed)
        document.paragraph(fill(Board::tr("%1 more can be recovered less well."), rows.size() - mostListed));
}

void writeFindings(Document& document, const ReportContent& content, Audience audience,
                   const QString& heading, const QStringList& threats) {
    const Assessment& assessment = content.run.audit.assessment;
    const bool forOwner = audience == Audience::Owner;
    QStringList helps;
    QList<QStringList> rows;
    QStringList remarks;
    for (const Finding& finding : assessment.findings) {
        if (!threats.contains(finding.threat))
            continue;
        const QString knows = knowledgeText(finding, audience);
        helps << (threats.size() > 1 ? threatNamed(finding.threat).label + ". " : QString()) +
                     threatNamed(finding.threat).help;
        rows << QStringList{findingTitle(finding),       knows,
                            decimals(finding.attack, 3), decimals(finding.control, 3),
                            riskWithBounds(finding),     limitText(finding),
                            findingState(finding)};
        if (const QStringList own = findingRemarks(finding);
            !own.isEmpty() && (forOwner || finding.threat != "inference"))
            remarks << fill(Board::tr("%1, with %2"), findingTitle(finding), knows) + ". " + own.join(' ');
    }
    for (const Ceiling& ceiling : assessment.ceilings)
        if (threats.contains(ceiling.threat) && (forOwner || ceiling.target.isEmpty()))
            remarks << ceilingText(ceiling);
    helps.removeDuplicates();
    document.heading(heading);
    document.paragraph(helps.join(' '));
    document.table({Board::tr("Threat"), Board::tr("The attacker knows"), Board::tr("Attack"),
                    Board::tr("Control"), Board::tr("Risk"), Board::tr("Limit"), Board::tr("Finding")},
                   rows);
    if (!remarks.isEmpty())
        document.list(remarks);
}

} // namespace

void writeFirstPage(Document& document, const ReportContent& content, Audience audience) {
    const Run& run = content.run;
    const Study& study = *run.study;
    const Summary summary = summarise(run.audit.assessment, study.plan.recipient, audience);
    document.banner(summary.headline(), outcomeColour(summary.decision));
    document.paragraph(
        audience == Audience::Owner
            ? Board::tr("This is the owner's report. It shows people as points and names the seed: do not "
                        "hand it over with the release.")
            : Board::tr("This report is meant to go with the release. It shows no single person, and nothing "
                        "from which the split or the noise could be worked out."));
    document.heading(Board::tr("Purpose and recipient"));
    const QString blank(30, '_');
    document.paragraph(
        fill(Text::tr("Purpose: %1"), content.cover.purpose.isEmpty() ? blank : content.cover.purpose));
    document.paragraph(fill(Text::tr("For: %1"), content.cover.to.isEmpty() ? blank : content.cover.to));
    QStringList lines{fill(
        Board::tr("The release has a vector of length %1 for each of %2 people, and is meant to hide %3."),
        run.release->vectors.cols(), run.released().size(), listSome(study.plan.sensitive, 100))};
    if (study.task)
        lines << fill(Text::tr("It is meant to serve the task %1."), quoted(study.task->name));
    lines << Board::tr("This is assumed of the recipient:") << recipientLines(study.plan.recipient);
    if (run.sentBefore.size() > 0 || !study.plan.recipient.earlierFiles.isEmpty())
        lines << Board::tr("They have an earlier release of these people.");
    document.paragraph(lines.join(' '));

    document.heading(Board::tr("Risks against their limits"));
    document.table({Board::tr("Threat"), Board::tr("The attacker knows"), Board::tr("Risk"),
                    Board::tr("Limit"), Board::tr("Finding")},
                   judgedRows(content, audience));
    document.paragraph((QStringList{Board::tr("A risk is the share of an attacker's remaining doubt that the "
                                              "release removes, here with its 95% bounds.")} +
                        summary.remarks)
                           .join(' '));

    document.heading(Board::tr("Benefit"));
    const Utility& own = run.audit.utility;
    const Utility& before = content.unprotected.utility;
    QList<QStringList> rows{
        {metricNamed("retained_r2").label, percent(own.retainedR2), percent(before.retainedR2)}};
    if (study.task)
        rows.prepend({Board::tr("Task AUC (0.5 is a coin toss, and 1 is perfect)"), decimals(own.auc, 3),
                      decimals(before.auc, 3)});
    document.table({{}, Board::tr("This release"), Board::tr("Unprotected")}, rows);
    document.heading(Board::tr("Sign-off"));
    document.signatures(
        {Board::tr("Role"), Board::tr("Name"), Board::tr("Date"), Board::tr("Signature")},
        {{Board::tr("Author"), content.cover.author}, {Board::tr("Reviewer")}, {Board::tr("Approver")}});
    document.pageBreak();
}

void writeEvidence(Document& document, const ReportContent& content, Audience audience) {
    writeColumns(document, content, audience);
    document.heading(Board::tr("All findings"));
    std::vector<IntervalRow> listed;
    for (const Finding* finding : mainFindings(content.run.audit.assessment))
        if (audience == Audience::Owner || finding->threat != "reconstruction" ||
            content.run.study->dataset->findColumn(finding->target) != nullptr)
            listed.push_back({findingLabel(*finding, audience), findingState(*finding), finding->risk,
                              outcomeColour(finding->outcome().value_or(Outcome::CannotTell)),
                              finding->limit.has_value(),
                              finding->limit.value_or(finding->waivedLimit.value_or(notANumber))});
    constexpr std::size_t mostOnAPage = 42;
    listed.resize(std::min(mostOnAPage, listed.size()));
    document.pictures(
        {intervalChart(listed, Board::tr("Risk; the upright bar is the limit"), 0)},
        Board::tr("Risk is (attack − control) / (1 − control), where the control is the same attacker "
                  "without the release. Hollow marks are not judged for this recipient."));
    writeFindings(document, content, audience, Board::tr("Isolation"), {"isolation"});
    writeFindings(document, content, audience, Board::tr("Linkage"),
                  {"reidentification", "membership", "links"});
    writeFindings(document, content, audience, Board::tr("Inference"), {"inference"});

    document.heading(Board::tr("What the release is good for"));
    const Utility& own = content.run.audit.utility;
    const Utility& before = content.unprotected.utility;
    QList<QStringList> rows;
    if (content.run.study->task)
        rows << QStringList{metricNamed("task_auc").label, withInterval(own.auc, own.aucError),
                            withInterval(before.auc, before.aucError)}
             << QStringList{fill(Text::tr("%1 (majority %2)"), metricNamed("accuracy").label,
                                 decimals(own.majority, 3)),
                            accuracyText(own), accuracyText(before)}
             << QStringList{metricNamed("macro_f1").label, decimals(own.quality.macroF1, 3),
                            decimals(before.quality.macroF1, 3)};
    rows << QStringList{metricNamed("retained_r2").label, decimals(own.retainedR2, 3),
                        decimals(before.retainedR2, 3)};
    if (!std::isnan(own.linkAuc))
        rows << QStringList{metricNamed("link_auc").label, decimals(own.linkAuc, 3),
                            decimals(before.linkAuc, 3)};
    document.table({Board::tr("On test people, with 95% intervals"), Board::tr("This release"),
                    Board::tr("Unprotected")},
                   rows);
    if (!content.run.batch.empty())
        document.paragraph(Board::tr("The risks are those of the people in this release. These figures, the "
                                     "pictures and the appendix also cover the project's other people."));
}

void writeUntested(Document& document, const ReportContent& content, Audience audience) {
    const Run& run = content.run;
    document.heading(Board::tr("What was not tested"));
    QStringList items;
    for (const Finding& finding : run.audit.assessment.findings)
        if (finding.outcome() == Outcome::CannotTell)
            items << fill(Board::tr("%1, with %2, could not be shown to be within its limit: %3."),
                          findingTitle(finding), knowledgeText(finding, audience), riskWithBounds(finding));
    items << Board::tr("The findings say what these attackers achieved. A better attacker, or one who knows "
                       "more than was assumed, may learn more.")
          << Board::tr("Releases of the same people count only if they were declared, or were sent from this "
                       "project.")
          << Board::tr("This is not differential privacy. It is evidence for a judgement, and does not say "
                       "that the data is anonymous or lawful to share.");
    if (run.study->people() > mostAttacked)
        items << fill(Board::tr("Inference was tried on a random sample of %1 people."), mostAttacked);
    if (const int candidates = run.audit.assessment.candidates; candidates > 1)
        items << fill(Board::tr("This release was picked from %1, and its bounds allow for that. Its benefit "
                                "may be slightly overstated."),
                      candidates);
    document.list(items);
}

} // namespace gv
