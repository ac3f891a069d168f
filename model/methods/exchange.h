#pragma once

#include "model/base/progress.h"
#include "model/learn/classes.h"

namespace gv {

/// Makes the vectors of `rows` independent of their groups, exactly, by trading vectors among those people.
///
/// The vectors are dealt at random into hands of the groups' sizes, and each group shares out its hand by
/// optimal transport, so that everyone gets a vector near their own. Which group holds which vector is then a
/// uniformly random permutation, however well or badly the sharing is done. So no attacker on these vectors
/// beats chance. None falls below it either, as one would if the groups were made more alike than by chance.
void exchangeAmong(Matrix& vectors, const Classes& groups, const Rows& rows, Random& random,
                   const Progress& progress);

} // namespace gv
