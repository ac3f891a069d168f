#pragma once

#include "model/experiment/run.h"

namespace gv {

/// A run with its pictures.
struct ShownRun {
    /// From 1; 0 for a live preview.
    int number = 0;
    Run run;
    /// 2D projections of the study's features and of the release.
    std::shared_ptr<const Matrix> before;
    std::shared_ptr<const Matrix> after;
};

using SharedRun = std::shared_ptr<const ShownRun>;

ShownRun withProjections(Run run, const Progress& progress = {});

} // namespace gv
