#pragma once

#include "model/run/run.h"

namespace gv {

/// The mean exposure of some people to the release alone, in two runs.
struct ExposureChange {
    QString name;
    Rows people;
    double from = notANumber;
    double to = notANumber;
};

/// For the column that fares worst in `to`: everyone, those whose exposure rose or fell by a quarter, and the
/// groups in which it changed otherwise than in the rest, beyond chance. Both runs must be of the same people
/// and secrets. Empty unless both have a full audit.
std::vector<ExposureChange> exposureChanges(const Run& from, const Run& to, const Progress& progress = {});

} // namespace gv
