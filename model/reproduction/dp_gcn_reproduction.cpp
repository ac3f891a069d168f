#include "model/reproduction/dp_gcn_data.h"
#include "model/reproduction/reproduction.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gv {
namespace {

/// A full audit costs several times a run's training.
constexpr int fullyAuditedRuns = 2;

class DpGcnReproducer {
public:
    DpGcnReproducer(Project& project, const DpGcnData& data, const ReproductionRequest& request,
                    Reproduction& result, const Progress& progress)
        : _project(project), _data(data), _number(project.addData(loadDpGcnData(data, progress))),
          _request(request), _result(result), _progress(progress) {}

    /// Figure 5. Returns the weights with the least validation loss.
    QMap<QString, QString> varyWeights() {
        QMap<QString, QString> best;
        double bestLoss = HUGE_VAL;
        // The setting in which all three are 1 lies on each curve, and is run once.
        const RunRecords centre = sweep(figurePlan({}), Text::tr("Figure 5"));
        for (const QString& weight : QStringList{"alpha", "beta", "gamma"}) {
            const QStringList values =
                _request.quick ? QStringList{"1", "10"} : QStringList{"0.1", "0.5", "1", "5", "10"};
            SweepPlan plan = figurePlan({});
            plan.fixed.remove(weight);
            plan.axes = {{weight, QStringList(values).filter(QRegularExpression("^(?!1$)")).join(',')}};
            const RunRecords varied = sweep(plan, Text::tr("Figure 5") + ", " + weight);
            for (const QString& value : values) {
                const RunRecords runs = value == "1" ? centre : withValue(varied, weight, value);
                addPoint("figure5-" + weight, weight + '=' + value, runs);
                if (const double loss = spreadOver(runs, "paper_validation_loss").mean; loss < bestLoss) {
                    bestLoss = loss;
                    best = {{weight, value}};
                }
            }
        }
        _result.notes << fill(
            Text::tr("On %1 the least validation loss chose %2, with the other weights at 1."), _data.key,
            QString(best.firstKey() + '=' + best.first()));
        return best;
    }

    /// Figure 6.
    void varyDisclosure() {
        const QStringList shares =
            _request.quick ? QStringList{"0.1", "0.9"} : QStringList{"0.1", "0.3", "0.5", "0.7", "0.9"};
        SweepPlan plan = figurePlan({{"beta", "5"}});
        plan.axes = {{"disclose", shares.join(',')}};
        const RunRecords runs = sweep(plan, Text::tr("Figure 6"));
        for (const QString& share : shares)
            addPoint("figure6", "disclose=" + share, withValue(runs, "disclose", share));
    }

    /// Tables 1 to 3, and Figure 4, which follows from them.
    void compareMethods(const QMap<QString, QString>& weights) {
        const QStringList methods = dpGcnPaperMethods();
        SweepPlan plan = figurePlan(weights);
        plan.methods = methods;
        plan.fixed["infer"] = "1";
        plan.seeds = _request.runs;
        plan.auditedSeeds = _request.quick ? 1 : fullyAuditedRuns;
        const RunRecords all = sweep(plan, Text::tr("Tables 1 and 2"));
        QMap<QString, RunRecords> runs;
        for (const RunRecord& run : all)
            runs[run.recipe.name()].push_back(run);
        for (qsizetype place = 0; place < methods.size(); ++place) {

            addRow("1", methods[place], "paper_accuracy", _data.accuracy[place], runs[methods[place]]);
            addRow("2", methods[place], "paper_attack", _data.attack[place], runs[methods[place]]);
        }
        plan.methods = QStringList{"gcn"};
        plan.fixed = {{"preset", "paper"}};
        addRow("3", "gcn", "paper_accuracy", _data.accuracyWithoutSensitive,
               sweep(plan, Text::tr("Table 3")));
        addRow("3", "gcn infer=1", "paper_accuracy", _data.accuracy[0], runs["gcn"]);
        for (const int baseline : {0, 1}) {
            for (const auto& [name, metric, paper] :
                 {std::tuple{"accuracy_change", "paper_accuracy", &_data.accuracy},
                  {"attack_change", "paper_attack", &_data.attack}}) {
                std::vector<double> changes;
                for (std::size_t seed = 0; seed < runs["dp-gcn"].size(); ++seed)
                    changes.push_back(100 * (runs["dp-gcn"][seed].metric(metric) /
                                                 runs[methods[baseline]][seed].metric(metric) -
                                             1));
                _result.cells.push_back({"figure4", _data.key, methods[baseline], name,
                                         100 * (paper->back() / (*paper)[baseline] - 1), spreadOf(changes)});
            }
        }
    }

private:
    SweepPlan figurePlan(const QMap<QString, QString>& changes) const {
        SweepPlan plan{.study = _data.plan,
                       .methods = {"dp-gcn"},
                       .fixed = {{"preset", "paper"}, {"alpha", "1"}, {"beta", "1"}, {"gamma", "1"}},
                       .seeds = _request.figureRuns,
                       .auditedSeeds = 0,
                       .paperProtocol = true};
        plan.fixed.insert(changes);
        return plan;
    }

    RunRecords sweep(const SweepPlan& plan, const QString& name) {
        return reproducedRuns(_project, _studies, _number, plan, _data.key + ", " + name, _request,
                              _progress);
    }

    static RunRecords withValue(RunRecords runs, const QString& key, const QString& value) {
        std::erase_if(runs, [&](const RunRecord& run) { return run.parameters()[key] != value.toDouble(); });
        return runs;
    }

    void addPoint(const QString& table, const QString& setting, const RunRecords& runs) {
        for (const auto& [name, metric] :
             {std::pair{"accuracy", "paper_accuracy"}, {"attack_accuracy", "paper_attack"}})
            _result.cells.push_back(
                {table, _data.key, setting, name, notANumber, spreadOver(runs, metric, 100)});
    }

    void addRow(const QString& table, const QString& method, const QString& metric, double published,
                const RunRecords& runs) {
        const ReproducedCell cell{table,      _data.key, method,
                                  "accuracy", published, spreadOver(runs, metric, 100)};
        _result.cells.push_back(cell);
        _result.cells.push_back(
            {table, _data.key, method, "majority", notANumber, spreadOver(runs, metric + "_majority", 100)});
        addAuditCells(_result, cell, runs);
    }

    Project& _project;
    mutable StudyCache _studies;
    const DpGcnData& _data;
    int _number;
    const ReproductionRequest& _request;
    Reproduction& _result;
    const Progress& _progress;
};

std::vector<ReproducedTable> dpGcnTables() {
    const std::pair<QString, QString> accuracy{"accuracy", Text::tr("Accuracy, %")};
    const std::pair<QString, QString> majority{"majority", Text::tr("Majority, %")};
    const std::pair<QString, QString> leakage{"audit_leakage", Text::tr("Audit: leakage")};
    const QList<std::pair<QString, QString>> task{
        accuracy, majority, {"audit_task_auc", Text::tr("Audit: task AUC")}, leakage};
    const QList<std::pair<QString, QString>> curves{{"accuracy", Text::tr("Task accuracy, %")},
                                                    {"attack_accuracy", Text::tr("Attack accuracy, %")}};
    std::vector<ReproducedTable> tables{
        {"1", Text::tr("Table 1: the task"), task, 3},
        {"2",
         Text::tr("Table 2: the attack"),
         {accuracy,
          majority,
          leakage,
          {"audit_chance_high", Text::tr("Chance up to")},
          {"audit_leakage_with_graph", Text::tr("With the graph")}},
         5},
        {"3", Text::tr("Table 3: a GCN without and with the inferred sensitive values"), task, 3},
        {"figure4",
         Text::tr("Figure 4: DP-GCN's change from a baseline"),
         {{"accuracy_change", Text::tr("Task accuracy, %")},
          {"attack_change", Text::tr("Attack accuracy, %")}}}};
    for (const QString& weight : QStringList{"alpha", "beta", "gamma"})
        tables.push_back(
            {"figure5-" + weight, Text::tr("Figure 5") + ": " + weight, curves, notANumber, weight});
    tables.push_back({"figure6", Text::tr("Figure 6"), curves, notANumber, "disclose"});
    return tables;
}

} // namespace

Reproduction reproduceDpGcn(const ReproductionRequest& given, const QString& projectPath,
                            const Progress& progress) {
    ReproductionRequest request = given;
    request.runs = given.runs > 0 ? given.runs : (given.quick ? 1 : 10);
    request.figureRuns = given.figureRuns > 0 ? given.figureRuns : request.runs;
    Reproduction result{Text::tr("DP-GCN (Hu et al. 2022), reproduced"), {}, dpGcnTables()};
    result.notes << fill(
        Text::tr("Each cell is the mean ± standard deviation of %1 runs, and each point of a figure of %2. "
                 "Our audit covers the first %3 of a cell's runs, and gives AUCs. Leakage is the worst "
                 "attacker's on the release alone: 0.5 is a coin toss."),
        request.runs, request.figureRuns, std::min(request.runs, request.quick ? 1 : fullyAuditedRuns));
    result.notes << Text::tr(
        "The split is 50/30/20, and 30% of the training people disclose. The baselines infer the unknown "
        "values with their own architecture, which is also their attack, and then use them as a feature. A "
        "GCN attacks the release of dp-gcn.");
    std::vector<DpGcnData> present;
    QStringList absent;
    for (const DpGcnData& data : dpGcnDataSets(request.dataFolder)) {
        if (QFileInfo::exists(data.request.nodes))
            present.push_back(data);
        else
            absent << data.request.nodes;
    }
    if (present.empty())
        throw InputError(request.dataFolder,
                         fill(Text::tr("none of the paper's data is here. These files were looked for: %1."),
                              absent.join(", ")));
    if (!absent.isEmpty())
        result.notes << fill(Text::tr("Left out, as their files are absent: %1."), absent.join(", "));
    const auto project = Project::openOrCreate(projectPath, progress);
    for (const DpGcnData& data : present) {
        DpGcnReproducer reproducer(*project, data, request, result, progress);
        const QMap<QString, QString> weights = reproducer.varyWeights();
        reproducer.varyDisclosure();
        reproducer.compareMethods(weights);
    }
    return result;
}

} // namespace gv
