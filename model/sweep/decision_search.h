#pragma once

#include "model/sweep/trials.h"

namespace gv {

/// For candidates in no order. Assesses them from the most useful down, until one is within the limits.
/// Usefulness is measured on validation people, and every bound is corrected for the number of candidates.
JudgedRun searchByUsefulness(Trials& trials, const std::vector<Recipe>& recipes);

} // namespace gv
