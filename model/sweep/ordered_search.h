#pragma once

#include "model/sweep/trials.h"

namespace gv {

/// What a large study's chance of error is divided by for the candidate at `place`. As that is settled
/// beforehand, one assessment may pick the next. The default gets a half, and the narrower ones share the
/// other.
int errorDivisor(Index place, Index usual, Index candidates);

/// For candidates that run from the narrowest release to the widest, among which `usual` is the default.
/// At least seven lie before that. Returns one that is shown to be within the limits, or else a near miss.
/// The chances of error of its assessments add up to 5% at most.
JudgedRun searchInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual, int people);
/// A narrower one than the default, which has `failed`, if one passes. It tries none among so few people that
/// a failure is mostly luck.
std::optional<JudgedRun> narrowInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual,
                                       const Run& failed);

} // namespace gv
