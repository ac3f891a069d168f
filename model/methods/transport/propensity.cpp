#include "model/methods/transport/propensity.h"

#include "model/learn/losses.h"
#include "model/learn/metrics.h"
#include "model/learn/stacking.h"
#include "model/numeric/linear.h"

#include <numbers>

namespace gv {
namespace {

constexpr Index mostTaskAxes = 8;
constexpr Index mostPropensityAxes = 6;

Matrix mainAxes(const Matrix& values, Index most) {
    const PrincipalAxes axes = principalAxes(values, most, negligibleDeviation);
    return axes.deviations.size() == 0
               ? Matrix(values.rows(), 0)
               : Matrix(axes.project(values) / static_cast<float>(axes.deviations[0]));
}

/// The propensity of one column, and the part of its `eta` and `implied` that the task explains.
struct ColumnPropensity {
    Propensity propensity;
    Matrix etaByTask;
    float impliedByTask = 0;

    std::size_t bytes() const { return bytesOf(propensity.eta, propensity.opinions, etaByTask); }
};

using TaskEstimateKey = MemoKey<struct TaskEstimateTag, TaskEstimate>;
/// By the sensitive column's place.
using PropensityKey = MemoKey<struct PropensityTag, ColumnPropensity, std::size_t>;

/// For a weak Gaussian signal, AUC − 0.5 is the spread of P(class | signal) over 2√π·p(1 − p).
float impliedAdvantage(const Matrix& probabilities, const Classes& column) {
    const RowVector spread =
        centred(probabilities).colwise().norm() / std::sqrt(static_cast<float>(probabilities.rows()));
    const RowVector shares = column.priors(column.known());
    return (spread.array() / (shares.array() * (1 - shares.array()))).mean() *
           std::numbers::inv_sqrtpi_v<float> / 2;
}

ColumnPropensity estimatePropensity(const TrainingView& view, const Classes& column,
                                    const Progress& progress) {
    const auto [probabilities, opinions] = estimateClasses(
        view.features, *view.network, column, view.seed, progress, Text::tr("Estimating the hidden values"));
    const auto task = taskEstimate(view, progress);
    const Matrix taskScores = sideBySide({task->probabilities, task->axes});
    const auto byTask = [&](const Matrix& values) {
        return view.hasTask() ? fitRidge(taskScores, values, 1, progress)(taskScores) : Matrix(0 * values);
    };
    Propensity propensity{.eta = mainAxes(probabilities, mostPropensityAxes),
                          .implied = impliedAdvantage(probabilities, column)};
    for (const Matrix& opinion : opinions) {
        const Matrix main = mainAxes(opinion, 1);
        propensity.opinions = sideBySide({propensity.opinions, Matrix(main - byTask(main))});
    }
    return {propensity, byTask(propensity.eta), impliedAdvantage(byTask(probabilities), column)};
}

} // namespace

std::shared_ptr<const TaskEstimate> taskEstimate(const TrainingView& view, const Progress& progress) {
    return view.memo.get(TaskEstimateKey(), [&]() -> TaskEstimate {
        if (!view.hasTask())
            return {};
        const Matrix found = estimateClasses(view.features, *view.network, view.task, view.seed, progress,
                                             Text::tr("Learning the task"))
                                 .probabilities;
        const Matrix ranks = unitRanks(mainAxes(logitsOf(found), mostTaskAxes));
        return {found, standardised(ranks + fitRidge(found, ranks, 1, progress)(found))};
    });
}

Propensity propensityToHide(const TrainingView& view, float allowance, const Progress& progress) {
    Propensity all;
    for (std::size_t place = 0; place < view.sensitive.size(); ++place) {
        const auto estimated = view.memo.get(
            PropensityKey(place), [&] { return estimatePropensity(view, view.sensitive[place], progress); });
        const Propensity& own = estimated->propensity;
        const float spared = std::min(1.0F, allowance / std::max(estimated->impliedByTask, 1e-6F));
        all.eta = sideBySide({all.eta, Matrix(own.eta - spared * estimated->etaByTask)});
        all.opinions = sideBySide({all.opinions, own.opinions});
        all.implied = std::max(all.implied, own.implied);
    }
    return all;
}

} // namespace gv
