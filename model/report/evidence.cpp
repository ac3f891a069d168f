#include "model/report/evidence.h"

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
        if (finding.threat == "reconstruction" && finding.scope == Scope::Everyone)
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

void writeDistributions(Document& document, const Utility& utility) {
    constexpr std::size_t mostDrawn = 32;
    std::vector<ColumnDistribution> drawn = utility.distributions;
    if (drawn.empty())
        return;
    drawn.resize(std::min(mostDrawn, drawn.size()));
    for (ColumnDistribution& column : drawn)
        if (const auto kept = std::ranges::find(utility.columns, column.name, &Score::name);
            kept != utility.columns.end())
            column.name = fill(Board::tr("%1 kept: %2"), percent(kept->value), column.name);
    document.heading(Board::tr("Each column, before and after"));
    document.pictures(
        {distributionChart(drawn)},
        Board::tr("How much of each column the vectors keep, and the share of people in each of its levels "
                  "or ranges: grey in the data, and blue in the synthetic table."));
}

} // namespace

void writeEvidence(Document& document, const ReportContent& content, Audience audience) {
    writeColumns(document, content, audience);
    document.heading(Board::tr("All findings"));
    std::vector<IntervalRow> listed;
    for (const Finding* finding : mainFindings(content.run.audit.assessment))
        if (audience == Audience::Owner || finding->threat != "reconstruction" ||
            content.run.study->dataset->findColumn(finding->target) != nullptr)
            listed.push_back({findingLabel(*finding, audience), findingState(*finding), finding->risk,
                              outcomeColour(finding->outcome()), finding->limit.has_value(),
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
    for (std::size_t task = 0; task < std::min(own.furtherTasks.size(), before.furtherTasks.size()); ++task)
        rows << QStringList{fill(Board::tr("Task AUC for %1"), quoted(own.furtherTasks[task].name)),
                            decimals(own.furtherTasks[task].value, 3),
                            decimals(before.furtherTasks[task].value, 3)};
    for (const TableUtility& model : own.table)
        rows << QStringList{fill(Board::tr("AUC for %1 on real people, of %2 fitted on the synthetic table"),
                                 quoted(model.task), attackerLabel(model.model)),
                            decimals(model.auc, 3), decimals(model.rawAuc, 3)};
    rows << QStringList{metricNamed("retained_r2").label, decimals(own.retainedR2, 3),
                        decimals(before.retainedR2, 3)};
    if (!std::isnan(own.linkAuc))
        rows << QStringList{metricNamed("link_auc").label, decimals(own.linkAuc, 3),
                            decimals(before.linkAuc, 3)};
    document.table({Board::tr("On test people, with 95% intervals"), Board::tr("This release"),
                    Board::tr("Unprotected")},
                   rows);
    if (!content.run.batch.empty())
        document.paragraph(Board::tr("These figures, the pictures and the appendix are pooled over this "
                                     "release and the project's other people."));
    writeDistributions(document, own);
}

void writeUntested(Document& document, const ReportContent& content, Audience audience) {
    const Run& run = content.run;
    document.heading(Board::tr("What was not tested"));
    QStringList items;
    for (const Finding& finding : run.audit.assessment.findings)
        if (finding.outcome() == Outcome::CannotTell)
            items << fill(Board::tr("%1, with %2, could not be shown to be within its limit: %3."),
                          findingTitle(finding), knowledgeText(finding, audience), riskWithBounds(finding));
    items
        << Board::tr("The findings say what these attackers achieved. A better attacker, or one who knows "
                     "more than was assumed, may learn more.")
        << Board::tr("Releases of the same people count only if they were declared, or were sent from this "
                     "project.")
        << Board::tr(
               "The assessment is not differential privacy. It is evidence for a judgement, and does not say "
               "that the data is anonymous or lawful to share.");
    if (run.study->people() > mostAttacked)
        items << fill(Board::tr("Inference was tried on a random sample of %1 people."), mostAttacked);
    if (run.audit.assessment.candidates > 1)
        items << Board::tr("This release was picked in a search, and its bounds allow for that. Its benefit "
                           "may be slightly overstated.");
    document.list(items);
}

} // namespace gv
