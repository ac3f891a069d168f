#pragma once

#include "model/sweep/trials.h"

namespace gv {

/// For candidates that run from the narrowest release to the widest, among which `usual` is the default.
/// At least seven lie before that. Returns one that is shown to be within the limits, or else a near miss.
/// The chances of error of its assessments add up to 5% at most.
JudgedRun searchInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual, int people);
/// A narrower one than the default, which has `failed`, if one passes. It tries none among so few people that
/// a failure is mostly luck.
std::optional<JudgedRun> narrowInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual,
                                       const Run& failed);

} // namespace gv
