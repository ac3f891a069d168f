#pragma once

#include "model/audit/assessment.h"
#include "model/base/memo.h"
#include "model/base/text.h"
#include "model/learn/metrics.h"

#include <optional>

// What the panel of attackers and the measures of utility find, as plain values.
namespace gv {

/// The attacker's surest guesses about one class.
struct SurestGuesses {
    int label = 0;
    int count = 0;
    int hits = 0;
    double expectedHits = 0;
    /// The log of the chance of a count so far from the expected one.
    double logChance = 0;
};

/// One attacker against one group of victims.
struct Attack {
    QString attacker;
    /// As measured: it can lie below 0.5.
    AucEstimate measured;
    double accuracy = notANumber;
    /// The class for which `roc` and `trueRateAtOnePercent` are given: the one with the highest such rate.
    int exposedClass = 0;
    double trueRateAtOnePercent = 0;
    std::vector<RocPoint> roc;
    SurestGuesses surest;

    /// The AUC folded about 0.5, since an attacker who is reliably wrong need only turn the guess round.
    double leakage() const { return 0.5 + std::abs(measured.mean - 0.5); }
    /// The 95% interval of leakage().
    double low() const;
    double high() const;
    std::size_t bytes() const { return bytesOf(roc, measured.perClass); }
};

enum class Victims { Disclosed, Undisclosed, Everyone };

QStringList keysOf(Victims);
QString victimsLabel(Victims group);

struct GroupAudit {
    Victims group = Victims::Everyone;
    int victims = 0;
    std::vector<int> classSizes;
    double majority = notANumber;
    /// Empty if there are too few victims to attack.
    std::vector<Attack> attacks;
    /// The worst of all these attackers stays below this by chance. For a handful of victims it exceeds 1.
    double chanceHigh = notANumber;
    /// An attacker beat chance: on average, for one class, or in its surest guesses.
    bool beyondChance = false;

    const Attack& worst() const;

    std::size_t bytes() const { return bytesOf(attacks); }
};

/// The attacks on one column with one kind of access.
struct PanelAudit {
    std::vector<GroupAudit> groups;

    /// The group that fares worse, or null if none could be attacked. See docs/assessment.md.
    const GroupAudit* headline() const;
    double leakage() const { return headline() != nullptr ? headline()->worst().leakage() : notANumber; }
    std::size_t bytes() const { return bytesOf(groups); }
};

struct ExposedSubgroup {
    QString name;
    int people = 0;
    double exposure = 0;
    Rows rows;
};

/// PHINE's measure: kNN with k = 3 under 10-fold cross-validation, beside a guess drawn from the class
/// shares.
struct PaperMeasure {
    PredictionQuality knn;
    PredictionQuality guess;
};

struct ColumnAudit {
    QString name;
    double majority = notANumber;
    PanelAudit release;
    PanelAudit releaseAndGraph;
    PanelAudit graphOnly;

    /// For each person, the worst release-only attacker's calibrated belief in their true class; NaN if not
    /// attacked.
    std::vector<float> confidence;
    /// How far that belief has moved from the class's share (0) to certainty (1).
    std::vector<float> exposure;
    std::vector<ExposedSubgroup> subgroups;
    PaperMeasure paperMeasure;

    bool beyondChance() const;
    /// Orders columns by whether an attacker beat chance, and then by their leakage.
    double severity() const { return (beyondChance() ? 1 : 0) + std::fmax(0.0, release.leakage()); }
    /// Without a graph, the other kinds of access only repeat the release alone.
    bool hasGraph() const { return !graphOnly.groups.empty(); }
};

/// What the panel's attackers are given, and where their attacks on a column are kept.
struct Access {
    QString key;
    QString label;
    PanelAudit ColumnAudit::*attacks;
};

const std::vector<Access>& allAccesses();

/// How a model that was fitted on the synthetic table does on real people whom the generator never saw.
struct TableUtility {
    QString task;
    QString model;
    double auc = notANumber;
    /// The same model, fitted on the real rows.
    double rawAuc = notANumber;
};

/// The share of people in each level or range of a column: in the data, and in the synthetic table.
struct ColumnDistribution {
    QString name;
    /// An empty one stands for unknown.
    QStringList values;
    std::vector<double> before;
    std::vector<double> after;
};

struct Utility {
    QString model;
    PredictionQuality quality;
    double auc = notANumber;
    /// Its standard error, and how many people it was scored on.
    double aucError = notANumber;
    int scored = 0;
    /// For choosing among runs.
    double validationAuc = notANumber;
    double majority = notANumber;
    double retainedR2 = notANumber;
    double linkAuc = notANumber;
    PaperMeasure paperMeasure;
    /// The AUC of each task after the first.
    std::vector<Score> furtherTasks = {};
    /// retainedR2 for each column.
    std::vector<Score> columns = {};
    /// Both are empty until the synthetic table is drawn.
    std::vector<TableUtility> table = {};
    std::vector<ColumnDistribution> distributions = {};
};

enum class AuditDepth {
    /// A few cheap attackers on a sample, to show at once.
    Quick,
    /// The whole release-only panel, with no test node in any figure: for choosing among runs.
    Selection,
    Full,
};

QStringList keysOf(AuditDepth);

struct Audit {
    AuditDepth depth = AuditDepth::Quick;
    Utility utility;
    std::vector<ColumnAudit> columns;
    QStringList notes;
    /// It is the graver of two full audits with different folds.
    bool afresh = false;
    /// Empty after a quick audit, and for a run that was stored before there were assessments.
    Assessment assessment = {};

    bool provisional() const { return depth != AuditDepth::Full; }

    const ColumnAudit& worstColumn() const { return columns[worstPlace()]; }
    std::size_t worstPlace() const;
    /// The highest release-only leakage of any column; NaN if one could not be attacked.
    double leakage() const;
};

/// The translated name of an attacker's key.
QString attackerLabel(const QString& key);

} // namespace gv
