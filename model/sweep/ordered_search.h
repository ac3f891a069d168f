#pragma once

#include "model/sweep/trials.h"

namespace gv {

struct Candidates {
    /// From the narrowest release to the widest.
    std::vector<Recipe> recipes;
    /// The default's place. At least seven lie before it.
    Index usual = 0;
    /// See Method::refit.
    std::optional<Recipe> refit = {};
};

/// What a large study's chance of error is divided by for the candidate at `place`. As that is settled
/// beforehand, one assessment may pick the next. The default gets a half, and the narrower ones share the
/// other with the refit, which gets as much as the narrowest.
int errorDivisor(Index place, Index usual, Index candidates);

/// Returns a candidate that is shown to be within the limits, or else a near miss. The chances of error of
/// its assessments add up to 5% at most.
JudgedRun searchInOrder(Trials& trials, const Candidates& candidates, int people);
/// A narrower one than the default, which has `failed`, if one passes. It tries none among so few people that
/// a failure is mostly luck.
std::optional<JudgedRun> narrowInOrder(Trials& trials, const Candidates& candidates, const Run& failed);

} // namespace gv
