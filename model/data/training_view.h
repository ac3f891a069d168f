#pragma once

#include "model/base/memo.h"
#include "model/base/text.h"
#include "model/learn/classes.h"
#include "model/learn/network.h"

namespace gv {

/// All that a method may read. It holds no test label, no undisclosed sensitive value, and no way back to
/// the study that has them.
struct TrainingView {
    std::shared_ptr<const Network> network;
    Matrix features;
    /// One row for each text node of the network.
    Matrix textVectors;
    /// Known on training and validation rows only. It has no classes if the study has no task.
    Classes task;
    /// The training rows, and as `held` the validation rows, whose task is known.
    Fold taskRows;
    /// Known on disclosed rows only.
    std::vector<Classes> sensitive;
    std::uint64_t seed = 0;
    /// Shared by the runs on this view.
    Memo memo = Memo();

    /// The features that the recipient is declared to know.
    Matrix recipientKnows = {};
    /// For each sensitive column, the people who are shown to have no value.
    std::vector<Rows> withoutValue = {};
    /// As Classes::groups.
    std::vector<int> groups = {};

    int people() const { return network->people(); }
    bool hasTask() const { return task.count >= 2; }

    /// The stream for noise that goes into a release. Noise that can be recomputed can be subtracted, so
    /// the stream is keyed by a hash of this whole private view as well as the seed: the data's owner can
    /// repeat a run, and a recipient who guesses the seed cannot. `purpose` must name the method and its
    /// settings, so that two releases share no noise that their difference would cancel.
    Random secretNoise(const QString& purpose) const;
};

} // namespace gv
