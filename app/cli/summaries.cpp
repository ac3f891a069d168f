#include "app/cli/summaries.h"

#include "model/audit/summary.h"
#include "model/clearance/link_budget.h"
#include "model/data/conditions.h"
#include "model/methods/registry.h"
#include "model/sweep/pareto.h"

namespace gv {
namespace {

void printPanel(QTextStream& out, const QString& name, const PanelAudit& threat) {
    const GroupAudit* group = threat.headline();
    if (group == nullptr)
        return;
    const Attack& worst = group->worst();
    out << "  " << name.leftJustified(19)
        << fill(Text::tr("AUC %1 (%2 to %3), accuracy %4 (majority %5), by %6"), decimals(worst.leakage(), 3),
                decimals(worst.low(), 3), decimals(worst.high(), 3), decimals(worst.accuracy, 3),
                decimals(group->majority, 3), attackerLabel(worst.attacker))
        << '\n';
}

} // namespace

void printDataset(QTextStream& out, const Dataset& dataset, const Graph& graph) {
    out << fill(Text::tr("%1 people, %2 edges. Ids: %3."), dataset.people(), graph.edgeCount(),
                dataset.idColumn.isEmpty() ? Text::tr("row numbers") : quoted(dataset.idColumn))
        << '\n';
    qsizetype width = 0;
    for (const Column& column : dataset.columns)
        width = std::max(width, column.name.size());
    for (const Column& column : dataset.columns)
        out << "  " << column.name.leftJustified(width + 2) << kindKey(column.kind).leftJustified(10)
            << fill(Text::tr("%1 unknown"), column.missing()).leftJustified(15) << column.summary() << '\n';
    if (conditionsOf(dataset).empty()) {
        if (!dataset.texts.empty())
            out << fill(Text::tr("The people are linked to %1 things."), dataset.texts.size()) << '\n';
        return;
    }
    out << fill(Text::tr("%1 texts. The conditions, by how many people have them:"), dataset.texts.size())
        << '\n';
    for (const int place : conditionsOf(dataset))
        out << asText(dataset.texts[place].diagnosed.size()).rightJustified(8) << "  "
            << dataset.texts[place].text << '\n';
    if (dataset.outcomes.empty())
        return;
    out << Text::tr("The outcomes within the window, which can be the task:") << '\n';
    for (const RecordText* outcome : possibleTasks(dataset))
        out << asText(outcome->diagnosed.size()).rightJustified(8) << "  " << outcome->text << '\n';
}

void printAssessment(QTextStream& out, const Assessment& assessment, const Recipient& recipient) {
    const Summary summary = summarise(assessment, recipient);
    out << (QStringList{summary.headline()} + summary.remarks).join('\n') << "\n\n";
    QList<QStringList> rows{{Text::tr("Threat"), Text::tr("Risk"), Text::tr("Limit"), Text::tr("Finding"),
                             Text::tr("The attacker knows")}};
    for (const Finding* finding : mainFindings(assessment))
        rows << QStringList{findingTitle(*finding), riskWithBounds(*finding),
                            finding->limit ? asText(*finding->limit) : decimals(notANumber),
                            findingState(*finding), knowledgeText(*finding)};
    std::array<qsizetype, 4> widths{};
    for (const QStringList& row : std::as_const(rows))
        for (int column = 0; column < std::ssize(widths); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    for (const QStringList& row : std::as_const(rows)) {
        for (int column = 0; column < std::ssize(widths); ++column)
            out << row[column].leftJustified(widths[column]);
        out << row.last() << '\n';
    }
    out << '\n';
}

void printRun(QTextStream& out, const Run& run) {
    printAssessment(out, run.audit.assessment, run.study->plan.recipient);
    for (const ColumnAudit& column : run.audit.columns) {
        out << fill(Text::tr("Attackers who know nothing else, on %1:"), quoted(column.name)) << '\n';
        for (const Access& access :
             std::span(allAccesses()).first(column.hasGraph() ? allAccesses().size() : 1))
            printPanel(out, access.label, column.*access.attacks);
    }
    const Utility& utility = run.audit.utility;
    if (run.study->task)
        out << fill(Text::tr("Task %1: AUC %2, accuracy %3 (majority %4)."), quoted(run.study->task->name),
                    decimals(utility.auc, 3), decimals(utility.quality.accuracy, 3),
                    decimals(utility.majority, 3))
            << '\n';
    for (const Score& task : utility.furtherTasks)
        out << fill(Text::tr("Task %1: AUC %2."), quoted(task.name), decimals(task.value, 3)) << '\n';
    for (const TableUtility& model : utility.table)
        out << fill(Text::tr("Fitted on the synthetic table, %1 for %2: AUC %3 on real people, against %4 if "
                             "fitted on real rows."),
                    attackerLabel(model.model), quoted(model.task), decimals(model.auc, 3),
                    decimals(model.rawAuc, 3))
            << '\n';
    out << fill(Text::tr("Features kept: %1."), percent(utility.retainedR2)) << '\n';
    if (!std::isnan(utility.linkAuc))
        out << fill(Text::tr("Link prediction: AUC %1."), decimals(utility.linkAuc, 3)) << '\n';
    for (const QString& sentence : linkGuarantee(run))
        out << sentence << '\n';
}

void printFront(QTextStream& out, const SweepPlan& plan, const RunRecords& runs) {
    if (runs.empty())
        return;
    const std::vector<SeedGroup> groups = groupOverSeeds(runs);
    const Metric& utility = metricNamed(runs[0].utilityKey());
    const Metric& risk = metricNamed(plan.riskMetric());
    out << fill(Text::tr("The best trade-offs among %1 runs, as means over seeds (%3, %2):"), runs.size(),
                utility.label, risk.label.toLower())
        << '\n';
    for (const int place : paretoFront(groups, risk, utility))
        out << "  " << decimals(groups[place].spread(risk.key).mean, 3) << "  "
            << decimals(groups[place].spread(utility.key).mean, 3) << "  " << groups[place].first().title()
            << " ("
            << (groups[place].first().decision ? outcomeLabel(groups[place].decision())
                                               : groups[place].first().state())
            << ')' << '\n';
}

void printMethods(QTextStream& out) {
    for (const Method& method : allMethods()) {
        out << method.key << ": " << method.help << '\n';
        if (method.hasPaperPreset)
            out << "  " << QStringLiteral("preset=default").leftJustified(20)
                << Text::tr("Or \"paper\", for the published settings.") << '\n';
        for (const Parameter& parameter : method.parameters)
            out << "  " << QString(parameter.key + '=' + asText(parameter.defaultValue)).leftJustified(20)
                << parameter.help << " (" << fill(Text::tr("%1 to %2"), parameter.lowest, parameter.highest)
                << ")\n";
        out << '\n';
    }
}

} // namespace gv
