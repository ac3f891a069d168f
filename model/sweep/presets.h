#pragma once

#include "model/sweep/sweep_plan.h"

namespace gv {

/// An experiment of one of the papers, as a grid under `preset=paper`.
struct SweepPreset {
    QString label;
    QStringList methods;
    std::vector<Axis> axes;
};

std::vector<SweepPreset> sweepPresets();

} // namespace gv
