#pragma once

#include "model/base/error.h"
#include "model/numeric/matrix.h"

namespace gv {

/// What the machine has, or the less that the process's control groups and its own limits allow. /proc and
/// /sys are looked for under `root`.
double installedMemory(const QString& root = {});

/// Fails with a clear message if a run on this many people and features cannot fit in `availableBytes`.
void requireMemory(Index people, Index width, std::int64_t edges, double availableBytes);

} // namespace gv
