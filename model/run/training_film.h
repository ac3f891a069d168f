#pragma once

#include "model/learn/training_watch.h"
#include "model/run/shown_run.h"

namespace gv {

/// A release part of the way through its training.
struct Frame {
    std::shared_ptr<const Study> study;
    QString method;
    /// From 0, of `epochs`.
    int epoch = 0;
    int epochs = 0;
    SharedPicture picture;
    /// Provisional.
    double leakage = notANumber;
};

/// Trains as trainRun() does, and shows up to about two dozen frames on the way. On large data they are
/// fewer, so that they take no longer than the training. With `warm` it is a preview, which goes on from
/// those weights and shows frames only if it is slow.
Run trainFilmed(const std::shared_ptr<const Study>& study, const Recipe& recipe, WarmStart* warm,
                const std::function<void(const Frame&)>& show, const Progress& progress = {});

} // namespace gv
