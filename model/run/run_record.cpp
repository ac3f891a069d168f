#include "model/run/run_record.h"

#include "model/audit/threat.h"

#include <QSet>

namespace gv {
namespace {

void addPaperMeasure(Metrics& metrics, const QString& prefix, const PaperMeasure& measure) {
    metrics.insert({{prefix + "_accuracy", measure.knn.accuracy},
                    {prefix + "_f1", measure.knn.macroF1},
                    {prefix + "_guess_accuracy", measure.guess.accuracy},
                    {prefix + "_guess_f1", measure.guess.macroF1}});
}

bool isMetricKey(const QString& key) {
    static const QSet<QString> keys = [] {
        QSet<QString> all{"chance_high",           "leakage_graph_only",      "attacker_majority",
                          "validation_auc",        "balanced_accuracy",       "majority",
                          "side_by_side",          "steering_leakage",        "steering_utility",
                          "paper_accuracy",        "paper_accuracy_majority", "paper_attack",
                          "paper_attack_majority", "paper_validation_loss"};
        Metrics papers;
        for (const char* prefix : {"knn3_task", "knn3_sensitive"})
            addPaperMeasure(papers, prefix, {});
        all += QSet<QString>(papers.keyBegin(), papers.keyEnd());
        for (const Metric& metric : allMetrics())
            all << metric.key << metric.key + "_low" << metric.key + "_high";
        return all;
    }();
    return keys.contains(key);
}

} // namespace

QString riskKey(const QString& threat) {
    return "risk_" + threat;
}

const std::vector<Metric>& allMetrics() {
    static const std::vector<Metric> others{
        {"leakage", Text::tr("Leakage"),
         Text::tr("The worst attacker's AUC on the release alone. 0.5 is a coin toss, and 1 is certainty."),
         false, true},
        {"leakage_with_graph", Text::tr("Leakage with the graph"),
         Text::tr("The worst AUC of an attacker who also has the graph."), false, true},
        {"attacker_accuracy", Text::tr("Attacker's accuracy"),
         Text::tr("The share that the worst attacker guesses right. It says little if one class is large."),
         false},
        {"task_auc", Text::tr("Task AUC"),
         Text::tr("How well a model on the release does the task. 0.5 is a coin toss, and 1 is perfect.")},
        {"accuracy", Text::tr("Task accuracy"),
         Text::tr("The share of people whose task class is guessed right.")},
        {"macro_f1", Text::tr("Task F1"), Text::tr("The task's F1 score, with every class counting alike.")},
        {"retained_r2", Text::tr("Features kept"),
         Text::tr("The share of the features' variance that can be recovered from the release.")},
        {"link_auc", Text::tr("Link AUC"),
         Text::tr("How well the release tells linked people from unlinked ones.")},
        {linkEpsilonKey, Text::tr("Links' ε"),
         Text::tr("The proven bound on what the release tells of any one link. Lower is more private. Runs "
                  "without private links have none."),
         false},
        {"seconds", Text::tr("Seconds"), Text::tr("The time that training and the audit took."), false},
    };
    static const std::vector<Metric> metrics = [] {
        std::vector<Metric> all;
        for (const Threat& threat : allThreats())
            all.push_back({riskKey(threat.key), fill(Text::tr("%1 risk"), threat.label), threat.help, false});
        all.push_back({"share_of_limit", Text::tr("Share of the limit"),
                       Text::tr("The judged risk that is nearest to its limit, as a share of that limit."),
                       false});
        all.insert(all.end(), others.begin(), others.end());
        return all;
    }();
    return metrics;
}

const Metric& metricNamed(const QString& key) {
    const auto found = std::find_if(allMetrics().begin(), allMetrics().end(),
                                    [&](const Metric& metric) { return metric.key == key; });
    if (found == allMetrics().end())
        throw std::logic_error("undeclared metric " + key.toStdString());
    return *found;
}

Metrics metricsOf(const Run& run) {
    const Utility& utility = run.audit.utility;
    Metrics metrics{{"leakage", run.audit.leakage()},
                    {"task_auc", utility.auc},
                    {"validation_auc", utility.validationAuc},
                    {"accuracy", utility.quality.accuracy},
                    {"balanced_accuracy", utility.quality.balancedAccuracy},
                    {"macro_f1", utility.quality.macroF1},
                    {"majority", utility.majority},
                    {"retained_r2", utility.retainedR2},
                    {"link_auc", utility.linkAuc},
                    {linkEpsilonKey, run.study->plan.linkEpsilon.value_or(notANumber)},
                    {"seconds", run.seconds.train + run.seconds.audit}};
    addPaperMeasure(metrics, "knn3_task", utility.paperMeasure);
    metrics.insert({{"task_auc_low", utility.auc - 1.96 * utility.aucError},
                    {"task_auc_high", std::min(utility.auc + 1.96 * utility.aucError, 1.0)}});
    for (const Threat& threat : allThreats()) {
        const QString key = riskKey(threat.key);
        const Estimate risk = run.audit.assessment.boundsOf(threat.key);
        metrics.insert({{key, risk.value}, {key + "_low", risk.low}, {key + "_high", risk.high}});
    }
    metrics["share_of_limit"] = run.audit.assessment.shareOfLimit();
    double withGraph = notANumber;
    double graphOnly = notANumber;
    for (const ColumnAudit& column : run.audit.columns) {
        withGraph = std::fmax(withGraph, column.releaseAndGraph.leakage());
        graphOnly = std::fmax(graphOnly, column.graphOnly.leakage());
        if (column.release.leakage() != run.audit.leakage())
            continue;
        const GroupAudit& group = *column.release.headline();
        metrics.insert({{"leakage_low", group.worst().low()},
                        {"leakage_high", group.worst().high()},
                        {"chance_high", std::min(1.0, group.chanceHigh)},
                        {"attacker_accuracy", group.worst().accuracy},
                        {"attacker_majority", group.majority}});
        addPaperMeasure(metrics, "knn3_sensitive", column.paperMeasure);
    }
    metrics.insert({{"leakage_with_graph", withGraph}, {"leakage_graph_only", graphOnly}});
    return metrics;
}

double RunRecord::metric(const QString& key) const {
    if (!isMetricKey(key))
        throw std::logic_error("undeclared metric " + key.toStdString());
    return metrics.value(key, notANumber);
}

QMap<QString, double> RunRecord::parameters() const {
    QMap<QString, double> values;
    QString prefix;
    for (const Step& step : recipe.steps) {
        for (const auto& [key, value] : step.settings.values.asKeyValueRange())
            values[prefix + key] = value;
        prefix += stepPrefix(1);
    }
    if (plan.disclose)
        values["disclose"] = *plan.disclose;
    if (plan.linkEpsilon)
        values[linkEpsilonKey] = *plan.linkEpsilon;
    return values;
}

QString RunRecord::title() const {
    QStringList words{recipe.label(), recipe.changes()};
    if (plan.linkEpsilon)
        words << fill(QStringLiteral("%1=%2"), linkEpsilonKey, *plan.linkEpsilon);
    words.removeAll(QString());
    return fill(Text::tr("Run %1: %2"), number, notes.name.isEmpty() ? words.join(' ') : notes.name);
}

QString RunRecord::state() const {
    if (!failure.isEmpty())
        return Text::tr("Failed");
    if (provisional())
        return Text::tr("Provisional");
    return decision ? outcomeLabel(*decision) : Text::tr("Not assessed");
}

QString RunRecord::failureText() const {
    return fill(Text::tr("Run %1 failed: %2"), number, failure);
}

void RunRecord::describe(const Run& run) {
    plan = run.study->plan;
    recipe = run.recipe;
    depth = run.audit.depth;

    decision = run.audit.assessment.decision();
    metrics.insert(metricsOf(run));
    deciding.reset();
    if (const Finding* finding = run.audit.assessment.deciding()) {
        deciding = *finding;
        deciding->target.clear();
        deciding->knows = {};
        deciding->detail = {};
    }
}

const RunRecord* findRecord(const RunRecords& records, int number) {
    const auto found = std::find_if(records.begin(), records.end(),
                                    [&](const RunRecord& record) { return record.number == number; });
    return found == records.end() ? nullptr : &*found;
}

const RunRecord* unprotectedRun(const RunRecords& records, const RunRecord& of) {
    const RunRecord* found = nullptr;
    for (const RunRecord& record : records) {
        const bool isBefore = of.recipe.embeddingFile.isEmpty() || of.recipe.steps.empty()
                                  ? record.recipe.isUnprotected()
                                  : record.recipe == Recipe{of.recipe.embeddingFile, {}};
        if (!isBefore || record.provisional() || !record.failure.isEmpty() || record.data != of.data)
            continue;
        if (record.plan.withoutRecipient().sameButForDraws(of.plan.withoutRecipient()) &&
            (found == nullptr || record.plan == of.plan))
            found = &record;
    }
    return found;
}

RunRecords comparableRuns(const RunRecords& records, const RunRecord& with) {
    RunRecords found;
    std::copy_if(records.begin(), records.end(), std::back_inserter(found), [&](const RunRecord& record) {
        return record.failure.isEmpty() && record.data == with.data && record.plan.task == with.plan.task &&
               record.plan.sensitive == with.plan.sensitive;
    });
    return found;
}

} // namespace gv
