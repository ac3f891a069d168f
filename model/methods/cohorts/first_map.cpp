#include "model/methods/cohorts/first_map.h"

#include "model/methods/cohorts/cohort_tree.h"
#include "model/methods/cohorts/lots.h"
#include "model/methods/cohorts/secret_propensity.h"
#include "model/methods/cohorts/task_axes.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

struct FirstCohortMap {
    Lots lots;
    TaskAxes task;
    PrincipalAxes components;
    SecretPropensity secrets;
    /// Empty unless the recipient was declared to know some columns.
    SecretPropensity byKnown;
    /// The part of having no value that the task explains, and that is not hidden.
    LinearMap spared;
    PrincipalAxes etaAxes;
    int width = 0;
    double taskWeight = 0;
    /// Noise on the task's axes.
    double blur = 0;
    /// The share of people whom η does not move.
    double bystanders = 0;
    CohortTree tree;
};

void fields(Fields& f, FirstCohortMap& map) {
    fields(f, map.lots);
    f("task", map.task)("components", map.components)("secrets", map.secrets)("by_known", map.byKnown);
    f("spared", map.spared)("eta_axes", map.etaAxes)("width", map.width)("task_weight", map.taskWeight);
    f("blur", map.blur)("bystanders", map.bystanders)("tree", map.tree);
}

/// The task's axes beside the features' components.
Matrix firstBase(const FirstCohortMap& map, const TrainingView& view, Matrix taskAxes, const Lots& lots) {
    for (Index row = 0; row < taskAxes.rows() && map.blur > 0; ++row)
        taskAxes.row(row) += Random(std::bit_cast<std::uint64_t>(lots.tieBreaks[row]), "blur")
                                 .normal(1, taskAxes.cols(), static_cast<float>(map.blur));
    const Index width = std::min<Index>(map.width, map.components.deviations.size());
    const PrincipalAxes kept{map.components.mean, map.components.axes.leftCols(width),
                             map.components.deviations.head(width)};
    const auto taskScale =
        static_cast<float>(map.taskWeight / std::pow(std::max<Index>(1, taskAxes.cols()), 0.25));
    return sideBySide({Matrix(taskScale * taskAxes),
                       width > 0 ? Matrix(kept.project(view.features) /
                                          static_cast<float>(map.components.deviations.norm()))
                                 : Matrix()});
}

Matrix firstEta(const FirstCohortMap& map, const TrainingView& view, const Matrix& taskAxes, const Lots& lots,
                const Progress& progress) {
    constexpr Index widestTaught = 128;
    Matrix eta =
        map.secrets(sideBySide({view.features.cols() <= widestTaught ? view.features
                                                                     : map.components.whiten(view.features),
                                taskAxes}),
                    lots.folds, progress);
    if (!map.byKnown.targets.empty())
        eta -= map.byKnown(view.recipientKnows, lots.folds, progress);
    if (map.spared.weights.size() > 0)
        eta.rightCols(map.spared.weights.cols()) -= map.spared(taskAxes);
    return map.etaAxes.deviations.size() > 0 ? map.etaAxes.project(eta) : Matrix(eta.rows(), 0);
}

} // namespace

bool isFirstCohortMap(const QCborValue& stored) {
    return stored[QLatin1String("inputs")].isUndefined();
}

Matrix applyFirstCohortMap(const QCborValue& stored, const TrainingView& view, const Rows& rows,
                           const Progress& progress) {
    const auto map = unpacked<FirstCohortMap>(stored);
    requireOneCohort(std::ssize(rows), map.tree.size);
    const Lots lots = map.lots.of(view);
    const Matrix taskAxes = map.task(view, view.task, lots.folds, progress);
    Placed placed{firstBase(map, view, taskAxes, lots), firstEta(map, view, taskAxes, lots, progress),
                  lots.tieBreaks};
    for (const double lot : lots.tieBreaks)
        placed.steered.push_back(lot >= map.bystanders);
    return map.tree.vectorsOf(map.tree.nodesOf(placed, rows));
}

} // namespace gv
