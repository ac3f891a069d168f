#pragma once

#include "model/sweep/trials.h"

namespace gv {

/// For candidates that run from the narrowest release to the widest, among which `usual` is the default.
/// At least seven lie before that. Returns one that is shown to be within the limits, or else a near miss.
/// The chances of error of its assessments add up to 5% at most.
JudgedRun searchInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual, int people);

} // namespace gv
