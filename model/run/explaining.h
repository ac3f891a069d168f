#pragma once

#include "model/audit/explanation.h"
#include "model/run/run.h"

namespace gv {

/// Of the finding at this place among explainableFindings(); null if there is none.
std::shared_ptr<const LeakExplanation> explainedLeak(const Run& run, int finding = 0,
                                                     const Progress& progress = {});

} // namespace gv
