#pragma once

#include "model/run/run.h"
#include "views/style/widgets.h"

namespace gv {

/// Shows the run's decision, why, and what to do next; or that it is still provisional.
void sayDecision(Banner& banner, const Run& run, bool withRemarks = false);

} // namespace gv
