#pragma once

#include "model/data/training_view.h"
#include "model/methods/cohorts/teacher.h"

namespace gv {

/// The task as far as the features and the graph predict it, in a few dimensions of variance 1. No one's own
/// label enters their axes.
struct TaskAxes {
    Matrix operator()(const TrainingView& view, const Classes& task, const std::vector<int>& foldOf,
                      const Progress& progress) const;
    std::size_t bytes() const { return plain.bytes() + linked.bytes(); }

    /// It reads the features alone, and serves the people who have no label within two links. It is empty if
    /// there is no task.
    Teacher plain;
    Matrix plainBlend;
    /// It also reads the neighbours' features and labels. It is empty if there are no edges.
    Teacher linked;
    Matrix linkedBlend;
    PrincipalAxes spreadAxes;
    Scaler aroundScaler;

    /// The logits' main directions become ranks, by these quantiles in each row. Their fit to the
    /// probabilities is added, which opens a gap between the classes of a sharp task.
    PrincipalAxes logitAxes;
    Matrix quantiles;
    LinearMap byProbabilities;
    Scaler scaler;
};

void fields(Fields& f, TaskAxes& axes);

/// Also gives the view's own people their axes.
std::pair<TaskAxes, Matrix> fitTaskAxes(const TrainingView& view, const Classes& task,
                                        const std::vector<int>& foldOf, const Progress& progress);

} // namespace gv
