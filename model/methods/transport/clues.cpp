#include "model/methods/transport/clues.h"

#include "model/learn/losses.h"
#include "model/learn/metrics.h"
#include "model/learn/stacking.h"
#include "model/numeric/linear.h"

#include <numbers>

namespace gv {
namespace {

constexpr Index mostTaskAxes = 8;
constexpr Index mostSuspicionAxes = 6;

Matrix mainAxes(const Matrix& values, Index most) {
    const PrincipalAxes axes = principalAxes(values, most, 1e-3);
    return axes.deviations.size() == 0
               ? Matrix(values.rows(), 0)
               : Matrix(axes.project(values) / static_cast<float>(axes.deviations[0]));
}

/// The clues to one column, and the part of their `eta` and `implied` that the task explains.
struct Suspicion {
    Clues clues;
    Matrix etaByTask;
    float impliedByTask = 0;
};

/// For a weak Gaussian signal, AUC − 0.5 is the spread of P(class | signal) over 2√π·p(1 − p).
float impliedAdvantage(const Matrix& probabilities, const Classes& column) {
    const RowVector spread =
        centred(probabilities).colwise().norm() / std::sqrt(static_cast<float>(probabilities.rows()));
    const RowVector shares = column.priors(column.known());
    return (spread.array() / (shares.array() * (1 - shares.array()))).mean() *
           std::numbers::inv_sqrtpi_v<float> / 2;
}

Suspicion estimateSuspicion(const TrainingView& view, const Classes& column, const Progress& progress) {
    const auto [probabilities, opinions] = estimateClasses(
        view.features, *view.network, column, view.seed, progress, Text::tr("Estimating the hidden values"));
    const auto task = taskEstimate(view, progress);
    const Matrix taskClues = sideBySide({task->probabilities, task->axes});
    const auto byTask = [&](const Matrix& values) {
        return view.hasTask() ? fitRidge(taskClues, values, 1, progress)(taskClues) : Matrix(0 * values);
    };
    Clues clues{.eta = mainAxes(probabilities, mostSuspicionAxes),
                .implied = impliedAdvantage(probabilities, column)};
    for (const Matrix& opinion : opinions) {
        const Matrix main = mainAxes(opinion, 1);
        clues.opinions = sideBySide({clues.opinions, Matrix(main - byTask(main))});
    }
    return {clues, byTask(clues.eta), impliedAdvantage(byTask(probabilities), column)};
}

} // namespace

std::shared_ptr<const TaskEstimate> taskEstimate(const TrainingView& view, const Progress& progress) {
    return view.memo->get("task estimate", [&]() -> TaskEstimate {
        if (!view.hasTask())
            return {};
        const Matrix found = estimateClasses(view.features, *view.network, view.task, view.seed, progress,
                                             Text::tr("Learning the task"))
                                 .probabilities;
        const Matrix ranks = unitRanks(mainAxes(logitsOf(found), mostTaskAxes));
        return {found, standardised(ranks + fitRidge(found, ranks, 1, progress)(found))};
    });
}

Clues cluesToHide(const TrainingView& view, float allowance, const Progress& progress) {
    Clues all;
    for (std::size_t place = 0; place < view.sensitive.size(); ++place) {
        const auto suspicion = view.memo->get("suspicion " + std::to_string(place), [&] {
            return estimateSuspicion(view, view.sensitive[place], progress);
        });
        const Clues& own = suspicion->clues;
        const float spared = std::min(1.0F, allowance / std::max(suspicion->impliedByTask, 1e-6F));
        all.eta = sideBySide({all.eta, Matrix(own.eta - spared * suspicion->etaByTask)});
        all.opinions = sideBySide({all.opinions, own.opinions});
        all.implied = std::max(all.implied, own.implied);
    }
    return all;
}

} // namespace gv
