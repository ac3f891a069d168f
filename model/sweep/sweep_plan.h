#pragma once

#include "model/run/run_record.h"

#include <map>

namespace gv {

enum class Strategy { Grid, Random, Adaptive };

inline QStringList keysOf(Strategy /*unused*/) {
    return {"grid", "random", "adaptive"};
}

/// A parameter to vary.
struct Axis {
    /// A parameter's key, `then.KEY` for a second step, `preset`, `disclose` or `link_epsilon`.
    QString key;
    /// "A,B,C"; "LOW..HIGH", which a grid cuts into five values or as "LOW..HIGH:N"; or empty for the
    /// parameter's whole range.
    QString values;

    bool operator==(const Axis&) const = default;
};

struct SweepPlan {
    /// Its seed is the first.
    StudyPlan study;
    /// Method keys; "A+B" runs B on A's release. A key in `fixed` or `axes` applies to those that have it.
    QStringList methods;
    QMap<QString, QString> fixed;
    std::vector<Axis> axes;
    Strategy strategy = Strategy::Grid;
    int seeds = 1;
    /// How many settings a random or adaptive sweep tries.
    int budget = 20;
    QString embeddingFile;
    /// Later seeds get only a quick audit, and their releases are not kept.
    int auditedSeeds = std::numeric_limits<int>::max();
    /// Also measures each run as DP-GCN's paper does.
    bool paperProtocol = false;
    /// Lets a paper's preset keep the texts that give the task away.
    bool followPresets = true;
    /// Of the vectors that it reads from files; see withInputDigest().
    QByteArray inputDigest;

    /// The key of the metric that its front sets against utility. The paper's protocol assesses nothing.
    QString riskMetric() const { return paperProtocol ? "leakage" : "share_of_limit"; }
    bool operator==(const SweepPlan&) const = default;
};

struct SweepPoint {
    /// From 0. A plan always gives a point the same index.
    int index = 0;
    StudyPlan study;
    Recipe recipe;
    AuditDepth depth = AuditDepth::Full;
};

/// The records of a sweep's finished points, by index.
using FinishedPoints = std::map<int, RunRecord>;

/// How many runs the sweep has. Fails clearly if the plan is wrong in any way.
int sweepSize(const SweepPlan& plan);

/// The unfinished points that can be run now: all of them or, in an adaptive sweep, those of the current
/// round. An adaptive sweep chooses among runs, so it audits without the test people.
std::vector<SweepPoint> openPoints(const SweepPlan& plan, const FinishedPoints& finished);

/// The keys that can be varied for these methods, with a line of help on each.
std::vector<Parameter> variableParameters(const QStringList& methods);

} // namespace gv
