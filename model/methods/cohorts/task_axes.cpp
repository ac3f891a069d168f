#include "model/methods/cohorts/task_axes.h"

#include "model/learn/blending.h"
#include "model/learn/losses.h"
#include "model/learn/propagation.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

constexpr TeacherOptions linkedOptions{.penalty = 30,
                                       .trees = {.rounds = 30, .depth = 3, .rate = 0.2F, .leafWeight = 2}};
constexpr Index mostAxes = 8;
constexpr Index widestSpread = 24;
constexpr Index quantileCount = 129;

/// Many labels afford leaves that are large enough to average out a noisy task.
TeacherOptions plainOptionsFor(const Classes& task) {
    const float leafWeight = std::clamp(static_cast<float>(task.known().size()) / 1500, 2.0F, 15.0F);
    return {.penalty = 3, .trees = {.rounds = 130, .depth = 4, .rate = 0.07F, .leafWeight = leafWeight}};
}

std::vector<int> taskFolds(const Classes& task, std::vector<int> foldOf) {
    for (int person = 0; person < std::ssize(foldOf); ++person)
        foldOf[person] = task.of[person] == unknownClass ? everyFold : foldOf[person];
    return foldOf;
}

/// The neighbours' features, and the labels around each person that lie outside their fold.
Matrix surroundings(const TaskAxes& axes, const TrainingView& view, const Classes& task,
                    const std::vector<int>& foldOf, const Progress& progress) {
    const Network& network = *view.network;
    const Rows labelled = task.known();
    Matrix votes = votesFrom(network, task, labelled, progress);
    for (int fold = 0; fold < teacherFolds; ++fold) {
        const Rows held = rowsWhere(labelled, [&](int row) { return foldOf[row] == fold; });
        const Rows others = rowsWhere(labelled, [&](int row) { return foldOf[row] != fold; });
        putRows(votes, held, takeRows(votesFrom(network, task, others, progress), held));
    }
    const Matrix once = network.spread(axes.spreadAxes.project(view.features));
    return sideBySide({once, network.spread(once), votes, network.logDegrees()});
}

Matrix linkedInput(const TaskAxes& axes, const TrainingView& view, Matrix around) {
    return sideBySide({axes.spreadAxes.project(view.features), axes.aroundScaler(std::move(around))});
}

Matrix blendedLogits(const TaskAxes& axes, const TrainingView& view, const Classes& task,
                     const std::vector<Matrix>& plain, const std::vector<Matrix>& both) {
    Matrix logits = blendAt(axes.plainBlend, plain);
    if (both.size() > plain.size()) {
        const Network& network = *view.network;
        const Matrix near = network.spread(network.spread(Matrix(task.oneHot().rowwise().sum())));
        const Rows rows = rowsWhere(allRows(view.people()), [&](int row) {
            return network.graph().degree(row) > 0 && near(row, 0) > 0;
        });
        putRows(logits, rows, takeRows(blendAt(axes.linkedBlend, both), rows));
    }
    return logitsOf(softmax(logits));
}

Matrix ranksBy(const Matrix& quantiles, Matrix values) {
    for (Index axis = 0; axis < values.cols(); ++axis) {
        const float* knots = &quantiles(axis, 0);
        for (float& value : values.col(axis)) {
            const Index above = std::clamp<Index>(
                std::upper_bound(knots, knots + quantiles.cols(), value) - knots, 1, quantiles.cols() - 1);
            const float along =
                (value - knots[above - 1]) / std::max(1e-12F, knots[above] - knots[above - 1]);
            value = (static_cast<float>(above - 1) + std::clamp(along, 0.0F, 1.0F)) /
                    static_cast<float>(quantiles.cols() - 1);
        }
    }
    return values;
}

Matrix unscaledAxes(const TaskAxes& axes, const Matrix& logits) {
    return ranksBy(axes.quantiles, axes.logitAxes.project(logits)) + axes.byProbabilities(softmax(logits));
}

} // namespace

Matrix TaskAxes::operator()(const TrainingView& view, const Classes& task, const std::vector<int>& foldOf,
                            const Progress& progress) const {
    if (plain.folds.empty() || quantiles.rows() == 0)
        return Matrix(view.people(), 0); // NOLINT(modernize-return-braced-init-list)
    const std::vector<int> folds = taskFolds(task, foldOf);
    const std::vector<Matrix> own = plain.opinions(view.features, folds, progress);
    std::vector<Matrix> both = own;
    if (!linked.folds.empty())
        for (Matrix& opinion : linked.opinions(
                 linkedInput(*this, view, surroundings(*this, view, task, folds, progress)), folds, progress))
            both.push_back(std::move(opinion));
    return scaler(unscaledAxes(*this, blendedLogits(*this, view, task, own, both)));
}

std::pair<TaskAxes, Matrix> fitTaskAxes(const TrainingView& view, const Classes& task,
                                        const std::vector<int>& foldOf, const Progress& progress) {
    TaskAxes axes;
    if (task.count < 2)
        return {axes, Matrix(view.people(), 0)};
    progress.report(Text::tr("Learning the task"), 0);
    const std::vector<int> folds = taskFolds(task, foldOf);
    axes.plain = fitTeacher(view.features, task, folds, plainOptionsFor(task), progress);
    const std::vector<Matrix> own = axes.plain.opinions(view.features, folds, progress);
    axes.plainBlend = fitBlend(own, task, progress);
    std::vector<Matrix> both = own;
    if (view.network->graph().edgeCount() > 0) {
        progress.report(Text::tr("Learning the task"), 0.5);
        axes.spreadAxes = principalAxes(view.features, widestSpread, 1e-4, progress);
        Matrix input = surroundings(axes, view, task, folds, progress);
        axes.aroundScaler = fitScaler(input);
        input = linkedInput(axes, view, std::move(input));
        axes.linked = fitTeacher(input, task, folds, linkedOptions, progress);
        for (Matrix& opinion : axes.linked.opinions(input, folds, progress))
            both.push_back(std::move(opinion));
        axes.linkedBlend = fitBlend(both, task, progress);
    }
    const Matrix logits = blendedLogits(axes, view, task, own, both);
    axes.logitAxes = principalAxes(logits, mostAxes, negligibleDeviation, progress);
    const Matrix main = axes.logitAxes.project(logits);
    if (main.cols() == 0)
        return {axes, main};
    axes.quantiles.resize(main.cols(), quantileCount);
    for (Index axis = 0; axis < main.cols(); ++axis) {
        std::vector<float> sorted = columnOf(main, axis);
        std::sort(sorted.begin(), sorted.end());
        for (Index knot = 0; knot < quantileCount; ++knot)
            axes.quantiles(axis, knot) = sorted[knot * (main.rows() - 1) / (quantileCount - 1)];
    }
    axes.byProbabilities = fitRidge(softmax(logits), ranksBy(axes.quantiles, main), 1, progress);
    const Matrix unscaled = unscaledAxes(axes, logits);
    axes.scaler = fitScaler(unscaled);
    return {axes, axes.scaler(unscaled)};
}

void fields(Fields& f, TaskAxes& axes) {
    f("plain", axes.plain)("plain_blend", axes.plainBlend)("linked", axes.linked)("linked_blend",
                                                                                  axes.linkedBlend);
    f("spread_axes", axes.spreadAxes)("around_scaler", axes.aroundScaler)("logit_axes", axes.logitAxes);
    f("quantiles", axes.quantiles)("by_probabilities", axes.byProbabilities)("scaler", axes.scaler);
}

} // namespace gv
