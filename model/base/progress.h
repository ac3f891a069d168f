#pragma once

#include "model/base/error.h"

#include <functional>
#include <stop_token>
#include <utility>
#include <vector>

namespace gv {

/// The named loss terms of one training epoch.
struct EpochLosses {
    int epoch = 0;
    std::vector<std::pair<QString, double>> terms;
};

struct TrainingWatch;

/// How long work is stopped and watched. The callbacks may come from any thread.
struct Progress {
    std::stop_token stop;
    std::function<void(const QString& stage, double share)> onStage;
    std::function<void(const EpochLosses&)> onEpoch;
    /// See learn/training_watch.h.
    const TrainingWatch* watch = nullptr;
    /// For what the user should hear before long work begins.
    std::function<void(const QStringList&)> onWarnings = {};

    void throwIfStopped() const {
        if (stop.stop_requested())
            throw Cancelled();
    }
    void report(const QString& stage, double share) const {
        throwIfStopped();
        if (onStage)
            onStage(stage, share);
    }
    void warn(const QStringList& warnings) const {
        if (onWarnings)
            onWarnings(warnings);
    }
    /// Stops with this one but reports nothing: for work nested in a stage.
    Progress silent() const { return {stop, {}, {}}; }
};

} // namespace gv
