#pragma once

#include "model/methods/cohorts/task_axes.h"

namespace gv {

/// Turns people into what a release should keep of them: each task's axes, each needed column's main
/// components, and then those of all the features. Each has a variance of about 1 or less.
struct CohortInputs {
    /// A column that the release must keep.
    struct Needed {
        /// Among the study's features.
        Rows features;
        PrincipalAxes axes;
    };

    Matrix operator()(const TrainingView& view, const std::vector<int>& foldOf,
                      const Progress& progress) const;
    /// The number of inputs before the features' components.
    Index leading() const { return scale.size() - components.deviations.size(); }
    /// For each input, the deviation of a noise that is equal in all the features' directions, and as wide as
    /// a typical one. An input that counts for more gets less.
    RowVector evenNoise() const;
    /// How the inputs move with the features, where those are the study's own: a row for each feature.
    Matrix featureSlopes() const;
    std::size_t bytes() const { return bytesOf(tasks, components); }

    std::vector<TaskAxes> tasks;
    std::vector<Needed> needed;
    PrincipalAxes components;
    RowVector scale;
    /// What each input's squared error counts for. All the features together have a weighted variance of 1.
    RowVector importance;
    /// The same when cohorts are formed. They resolve a single leading axis almost for free, so it needs
    /// less.
    RowVector emphasis;
    /// So many of the first inputs are the tasks' axes.
    int taskWidth = 0;
};

void fields(Fields& f, CohortInputs& inputs);

/// The task and the further ones, as far as the view has any.
std::vector<Classes> tasksOf(const TrainingView& view);

/// Also gives the view's own people their inputs.
std::pair<CohortInputs, Matrix> fitCohortInputs(const TrainingView& view, const std::vector<int>& foldOf,
                                                const Progress& progress);

} // namespace gv
