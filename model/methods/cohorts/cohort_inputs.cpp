#include "model/methods/cohorts/cohort_inputs.h"

#include "model/numeric/packing.h"

namespace gv {
namespace {

constexpr Index mostNeededAxes = 12;
constexpr Index mostInputComponents = 62;

/// Given the tasks' axes.
Matrix inputsBeside(const CohortInputs& inputs, const TrainingView& view, std::vector<Matrix> parts) {
    for (const CohortInputs::Needed& needed : inputs.needed)
        parts.push_back(needed.axes.project(view.studyFeatures()(Eigen::all, needed.features)));
    parts.push_back(inputs.components.project(view.features));
    Matrix all = sideBySide({parts.begin(), parts.end()});
    expectPacked(all.cols() == inputs.scale.size());
    all.array().rowwise() *= inputs.scale.array();
    return all;
}

} // namespace

std::vector<Classes> tasksOf(const TrainingView& view) {
    std::vector<Classes> tasks{view.task};
    tasks.insert(tasks.end(), view.furtherTasks.begin(), view.furtherTasks.end());
    std::erase_if(tasks, [](const Classes& task) { return task.count < 2; });
    return tasks;
}

Matrix CohortInputs::operator()(const TrainingView& view, const std::vector<int>& foldOf,
                                const Progress& progress) const {
    const std::vector<Classes> labels = tasksOf(view);
    expectPacked(labels.size() >= tasks.size() && components.mean.size() == view.features.cols());
    for (const Needed& column : needed)
        expectPacked(std::ranges::all_of(
            column.features, [&](int place) { return place >= 0 && place < view.studyFeatures().cols(); }));
    std::vector<Matrix> axes;
    axes.reserve(tasks.size());
    for (std::size_t task = 0; task < tasks.size(); ++task)
        axes.push_back(tasks[task](view, labels[task], foldOf, progress));
    return inputsBeside(*this, view, std::move(axes));
}

RowVector CohortInputs::evenNoise() const {
    const Eigen::ArrayXd shares = components.deviations.cwiseAbs2() / components.deviations.squaredNorm();
    const double typical = shares.size() > 0 ? shares.square().sum() : 1;
    return (static_cast<float>(typical) / importance.array()).sqrt();
}

Matrix CohortInputs::featureSlopes() const {
    Matrix slopes = Matrix::Zero(components.axes.rows(), scale.size());
    for (Index begin = taskWidth; const Needed& column : needed) {
        slopes(column.features, Eigen::seqN(begin, column.axes.axes.cols())) = column.axes.axes.cast<float>();
        begin += column.axes.axes.cols();
    }
    slopes.rightCols(components.axes.cols()) = components.axes.cast<float>();
    return slopes * scale.asDiagonal();
}

std::pair<CohortInputs, Matrix> fitCohortInputs(const TrainingView& view, const std::vector<int>& foldOf,
                                                const Progress& progress) {
    CohortInputs inputs;
    std::vector<float> scales;
    std::vector<float> importances;
    std::vector<float> emphases;
    // Faint directions are raised only part of the way, as they hold mostly rare values.
    const auto add = [&](const Eigen::VectorXd& deviations, double importance, double emphasis) {
        for (const double deviation : deviations) {
            const double spread =
                std::max(deviation, 0.3 * deviations[std::min<Index>(2, deviations.size() - 1)]);
            const double share = spread * spread / deviations.squaredNorm();
            scales.push_back(static_cast<float>(1 / spread));
            importances.push_back(static_cast<float>(importance * share));
            emphases.push_back(static_cast<float>(emphasis * share));
        }
    };
    // A task of many classes weighs more than one of two, but not in proportion.
    const auto addLeading = [&](const Eigen::VectorXd& deviations) {
        const auto width = static_cast<double>(deviations.size());
        add(deviations, 2.8 * std::pow(width, 0.25), 0.4 * std::pow(width, 0.62));
    };
    std::vector<Matrix> axes;
    for (const Classes& task : tasksOf(view)) {
        std::tie(inputs.tasks.emplace_back(), axes.emplace_back()) =
            fitTaskAxes(view, task, foldOf, progress);
        addLeading(Eigen::VectorXd::Ones(axes.back().cols()));
    }
    inputs.taskWidth = static_cast<int>(scales.size());
    for (const auto& [begin, width] : view.needed) {
        CohortInputs::Needed& needed =
            inputs.needed.emplace_back(CohortInputs::Needed{rowsBetween(begin, begin + width)});
        needed.axes =
            principalAxes(view.studyFeatures().middleCols(begin, width), mostNeededAxes, 0.05, progress);
        addLeading(needed.axes.deviations);
    }
    inputs.components = principalAxes(view.features, mostInputComponents, 0.02, progress);
    add(inputs.components.deviations, 1, 1);
    inputs.scale = RowVector::Map(scales.data(), std::ssize(scales));
    inputs.importance = RowVector::Map(importances.data(), std::ssize(importances));
    inputs.emphasis = RowVector::Map(emphases.data(), std::ssize(emphases));
    return {inputs, inputsBeside(inputs, view, std::move(axes))};
}

void fields(Fields& f, CohortInputs::Needed& needed) {
    f("features", needed.features)("axes", needed.axes);
    expectPacked(std::ssize(needed.features) == needed.axes.mean.size());
}

void fields(Fields& f, CohortInputs& inputs) {
    f("tasks", inputs.tasks)("needed", inputs.needed)("components", inputs.components)("scale", inputs.scale);
    f("importance", inputs.importance)("emphasis", inputs.emphasis)("task_width", inputs.taskWidth);
    expectPacked(inputs.importance.size() == inputs.scale.size());
}

} // namespace gv
