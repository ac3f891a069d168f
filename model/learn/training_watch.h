#pragma once

#include "model/base/memo.h"
#include "model/base/progress.h"
#include "model/learn/adam.h"

namespace gv {

/// What one preview leaves for the next of the same method on the same view.
struct WarmStart {
    std::vector<Matrix> weights;
    /// For what the method works out before its first epoch. It holds only the latest.
    Memo memo = Memo(0);
};

struct TrainingWatch {
    /// Called after each epoch. `release` makes the vectors as they stand, and leaves training as it was.
    std::function<void(int epoch, int epochs, const std::function<Matrix()>& release)> onEpoch;
    /// Set for previews alone, since the result then depends on the previews before it.
    WarmStart* warm = nullptr;
};

void showRelease(const Progress& progress, int epoch, int epochs, const std::function<Matrix()>& release);

/// Sets the weights to the last preview's if they fit, and returns this percentage of the epochs, or else
/// all.
int resumeTraining(const Progress& progress, const std::vector<Weights*>& weights, int epochs, int percent);
void keepForResuming(const Progress& progress, const std::vector<Weights*>& weights);
/// Empty unless a preview left something in it.
Memo previewMemo(const Progress& progress);

} // namespace gv
