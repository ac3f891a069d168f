#pragma once

#include "model/base/progress.h"
#include "model/data/training_view.h"

namespace gv {

// What the features and the graph let one guess of the task and of the sensitive columns. Each estimate is
// made once for a view.

/// The task as far as the training labels let it be predicted, cross-fitted. Empty with no task.
struct TaskEstimate {
    Matrix probabilities;
    /// The logits' main directions, each as a rank plus that rank's fit to the probabilities. The second
    /// term opens a gap between the classes of a sharp task, which an exchange then seldom crosses. The first
    /// lets it pick the doubtful cases for the crossing.
    Matrix axes;

    std::size_t bytes() const { return bytesOf(probabilities, axes); }
};

std::shared_ptr<const TaskEstimate> taskEstimate(const TrainingView& view, const Progress& progress);

/// The propensity score η = P(sensitive | features, graph), in a few dimensions.
struct Propensity {
    /// The main directions of η.
    Matrix eta;
    /// Where the models behind η differ, less what the task explains. η's own error lies mostly there.
    Matrix opinions;
    /// About how far above 0.5 an attacker's AUC is taken by η.
    float implied = 0;
};

/// What the vectors of people with hidden values must not depend on.
/// A weak estimate is a poor lever: to cancel even a faint link between the task and a sensitive column with
/// it would wreck the task. So that link is spared, as far as `allowance` goes.
Propensity propensityToHide(const TrainingView& view, float allowance, const Progress& progress);

} // namespace gv
