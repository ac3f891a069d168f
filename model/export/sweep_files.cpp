#include "model/export/sweep_files.h"

#include "model/audit/threat.h"
#include "model/export/result_json.h"
#include "model/io/csv_writer.h"
#include "model/sweep/pareto.h"

namespace gv {

void addSweepTable(OutputFiles& files, const StoredSweep& sweep, const RunRecords& records,
                   const QString& path) {
    QStringList metrics{"leakage",           "leakage_low",        "leakage_high",
                        "chance_high",       "leakage_with_graph", "leakage_graph_only",
                        "attacker_accuracy", "attacker_majority",  "task_auc",
                        "validation_auc",    "accuracy",           "balanced_accuracy",
                        "macro_f1",          "majority",           "retained_r2",
                        "link_auc"};
    if (sweep.plan.paperProtocol)
        metrics << "paper_accuracy"
                << "paper_attack";
    RunRecords runs;
    for (const auto& [index, record] : sweep.finishedIn(records))
        runs.push_back(record);
    QSet<int> onFront;
    const std::vector<SeedGroup> groups = groupOverSeeds(runs);
    if (!groups.empty())
        for (const int place : paretoFront(groups, metricNamed(sweep.plan.riskMetric()),
                                           metricNamed(runs[0].utilityKey()), sweep.plan.byDecision))
            for (const RunRecord* run : groups[place].runs)
                onFront << run->number;
    QStringList varied;
    for (const Axis& axis : sweep.plan.axes)
        if (!axis.key.endsWith("preset"))
            varied << axis.key;

    QStringList risks{"share_of_limit"};
    for (const Threat& threat : allThreats())
        risks << riskKey(threat.key);
    QIODevice& file = files.add(path);
    file.write(csvLine(QStringList{"run", "method", "settings", "seed"} + varied +
                       QStringList{"audit", "outcome"} + metrics +
                       QStringList{"pareto", "error", "decision"} + risks));
    for (const RunRecord& run : runs) {
        QStringList cells{asText(run.number), run.recipe.name(), run.recipe.changes(), asText(run.plan.seed)};
        const QMap<QString, double> parameters = run.parameters();
        for (const QString& key : std::as_const(varied))
            cells << (parameters.contains(key) ? QString::number(parameters[key], 'g', 15) : QString());
        cells << QStringList{"quick", "selection", "full"}[static_cast<int>(run.depth)]
              << (run.failure.isEmpty() ? outcomeKey(run.outcome) : "failed");
        for (const QString& key : std::as_const(metrics))
            cells << csvFigure(run.metric(key), 6);
        cells << (onFront.contains(run.number) ? "1" : "0") << run.failure
              << (run.decision ? outcomeKey(*run.decision) : QString());
        for (const QString& key : std::as_const(risks))
            cells << csvFigure(run.metric(key), 6);
        file.write(csvLine(cells));
    }
}

} // namespace gv
