#pragma once

#include "model/base/error.h"
#include "model/base/platform.h"
#include "model/numeric/matrix.h"

namespace gv {

/// Fails with a clear message if a run on this many people and features cannot fit in `availableBytes`.
void requireMemory(Index people, Index width, std::int64_t edges, double availableBytes);

} // namespace gv
