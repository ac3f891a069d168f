#pragma once

#include "model/base/progress.h"
#include "model/learn/classes.h"

namespace gv {

/// Makes the vectors of `rows` independent of their groups, exactly, by trading vectors among those people.
///
/// The vectors are dealt at random into hands of the groups' sizes, and each group shares out its hand so
/// that everyone gets a vector near their own. Which group holds which vector is then a uniformly random
/// permutation, however well or badly the sharing is done. So no attacker on these vectors beats chance,
/// and none falls below it either, as one would if the groups were made more alike than chance makes them.
void exchangeAmong(Matrix& vectors, const Classes& groups, const Rows& rows, Random& random,
                   const Progress& progress);

/// Moves each group a `share` of the way toward a random group of its size, by matching quantiles along
/// random directions (sliced optimal transport). Smoother than exchangeAmong(), but not exact.
void transportGroups(Matrix& vectors, const std::vector<Classes>& groupings, int rounds, float share,
                     Random& random, const Progress& progress);

} // namespace gv
