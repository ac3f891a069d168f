#include "model/export/sweep_files.h"

#include "model/audit/threat.h"
#include "model/export/result_json.h"
#include "model/io/writers/csv_writer.h"
#include "model/sweep/pareto.h"

namespace gv {

namespace {

/// The runs on the Pareto front of their own data and roles.
QSet<int> runsOnFront(const RunRecords& runs, const SweepPlan& plan) {
    QSet<int> seen;
    QSet<int> onFront;
    for (const RunRecord& first : runs) {
        if (seen.contains(first.number) || !first.failure.isEmpty())
            continue;
        const RunRecords rivals = comparableRuns(runs, first);
        for (const RunRecord& rival : rivals)
            seen << rival.number;
        const std::vector<SeedGroup> groups = groupOverSeeds(rivals);
        for (const int place :
             paretoFront(groups, metricNamed(plan.riskMetric()), metricNamed(first.utilityKey())))
            for (const RunRecord* run : groups[place].runs)
                onFront << run->number;
    }
    return onFront;
}

} // namespace

void writeRunTable(QIODevice& file, const RunRecords& runs, const SweepPlan& plan) {
    QStringList metrics{"leakage",           "leakage_low",        "leakage_high",
                        "chance_high",       "leakage_with_graph", "leakage_graph_only",
                        "attacker_accuracy", "attacker_majority",  "task_auc",
                        "validation_auc",    "accuracy",           "balanced_accuracy",
                        "macro_f1",          "majority",           "retained_r2",
                        "link_auc"};
    if (plan.paperProtocol)
        metrics << "paper_accuracy"
                << "paper_attack";
    const QSet<int> onFront = runsOnFront(runs, plan);
    QStringList varied;
    for (const Axis& axis : plan.axes)
        if (!axis.key.endsWith("preset"))
            varied << axis.key;
    if (!varied.contains(linkEpsilonKey) &&
        std::ranges::any_of(runs, [](const RunRecord& run) { return run.plan.linkEpsilon.has_value(); }))
        varied << linkEpsilonKey;

    QStringList risks{"share_of_limit"};
    for (const Threat& threat : allThreats())
        risks << riskKey(threat.key);
    file.write(csvLine(QStringList{"run", "method", "settings", "seed"} + varied + QStringList{"audit"} +
                       metrics + QStringList{"pareto", "error", "decision"} + risks +
                       QStringList{"name", "note"}));
    for (const RunRecord& run : runs) {
        QStringList cells{asText(run.number), run.recipe.name(), run.recipe.changes(), asText(run.plan.seed)};
        const QMap<QString, double> parameters = run.parameters();
        for (const QString& key : std::as_const(varied))
            cells << (parameters.contains(key) ? QString::number(parameters[key], 'g', 15) : QString());
        cells << keyOf(run.depth);
        for (const QString& key : std::as_const(metrics))
            cells << csvFigure(run.metric(key), 6);
        cells << (onFront.contains(run.number) ? "1" : "0") << run.failure
              << (run.decision ? keyOf(*run.decision) : QString());
        for (const QString& key : std::as_const(risks))
            cells << csvFigure(run.metric(key), 6);
        file.write(csvLine(cells << run.notes.name << run.notes.note));
    }
}

void addSweepTable(OutputFiles& files, const StoredSweep& sweep, const RunRecords& records,
                   const QString& path) {
    RunRecords runs;
    for (const auto& [index, record] : sweep.finishedIn(records))
        runs.push_back(record);
    writeRunTable(files.add(path), runs, sweep.plan);
}

} // namespace gv
