#pragma once

#include "model/run/run.h"

namespace gv {

/// A number that is measured on each run, and that plots and tables can show.
struct Metric {
    QString key;
    QString label;
    QString help;
    bool higherIsBetter = true;
    /// It is an attacker's AUC.
    bool isLeakage = false;
};

const std::vector<Metric>& allMetrics();
const Metric& metricNamed(const QString& key);
/// The key of the metric that holds a threat's risk.
QString riskKey(const QString& threat);

/// The key of the links' ε: as a metric, and as a parameter of a sweep.
inline constexpr const char* linkEpsilonKey = "link_epsilon";

using Metrics = QMap<QString, double>;

/// allMetrics(), and further ones such as intervals and majority shares.
Metrics metricsOf(const Run& run);

/// What the user says about a run.
struct RunNotes {
    QString name;
    QString note;
    bool starred = false;

    bool operator==(const RunNotes&) const = default;
};

/// A run without its release and its full findings: light enough to hold by the thousand.
struct RunRecord {
    /// From 1; 0 for a run that is in no project.
    int number = 0;
    /// The numbers of its dataset and of its sweep, if any, in the project.
    int data = 0;
    int sweep = 0;
    StudyPlan plan;
    Recipe recipe;
    AuditDepth depth = AuditDepth::Quick;

    /// Unset if the run has not been assessed.
    std::optional<Outcome> decision = {};
    Metrics metrics;
    /// Why the run gave no release; empty if it gave one.
    QString failure;
    RunNotes notes;
    /// For a later batch, the run whose map placed it; else 0.
    int fit = 0;
    /// The figures of the finding that decided it, with nothing that could name a person or a rare text.
    std::optional<Finding> deciding = {};

    /// NaN if it was not measured. A key that no run can have is a logic_error.
    double metric(const QString& key) const;
    bool provisional() const { return depth != AuditDepth::Full; }
    /// The run whose space it is in: its fit, or else itself.
    int space() const { return fit > 0 ? fit : number; }
    /// The key of the metric that stands for utility.
    QString utilityKey() const { return plan.task.isEmpty() ? "retained_r2" : "task_auc"; }
    /// The value of each parameter, of `disclose`, and of the links' ε.
    QMap<QString, double> parameters() const;
    /// Its name, or else its number and recipe.
    QString title() const;
    /// The decision in a few words.
    QString state() const;
    /// "Run 7 failed", and why.
    QString failureText() const;
    /// Takes over the run's plan, recipe and findings.
    void describe(const Run& run);
};

using RunRecords = std::vector<RunRecord>;

const RunRecord* findRecord(const RunRecords& records, int number);
/// The fully audited raw features of this run's study, or the embedding that its steps start from, under its
/// own seed if possible; or null.
const RunRecord* unprotectedRun(const RunRecords& records, const RunRecord& of);
/// The finished runs that have this one's data, task and sensitive columns.
RunRecords comparableRuns(const RunRecords& records, const RunRecord& with);

} // namespace gv
