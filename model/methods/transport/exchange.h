#pragma once

#include "model/base/progress.h"
#include "model/learn/classes.h"

namespace gv {

/// Makes the vectors of `rows` independent of their groups, exactly, by replacing them with those rows of
/// `offers` in another order.
///
/// The offers are dealt at random into hands of the groups' sizes, and each group shares out its hand by
/// optimal transport, so that everyone gets one near their own vector. Which group holds which offer is then
/// a uniformly random permutation, whatever the offers are and however well the sharing is done. So no
/// attacker on these vectors beats chance. None falls below it either, as one would if the groups were made
/// more alike than by chance.
void exchangeAmong(Matrix& vectors, const Matrix& offers, const Classes& groups, const Rows& rows,
                   Random& random, const Progress& progress);

/// For each trial exchange, the row that took each row's vector. A row that took no part keeps its own.
using Rehearsal = std::vector<Rows>;

/// Quick trial exchanges among all rows with a known group, in which each vector visits the groups in turn.
Rehearsal rehearseExchange(const Matrix& vectors, const Classes& groups, int trials, Random& random,
                           const Progress& progress);

/// Moves each vector `share` of the way to the mean of its takers' vectors. Such an offer lies between the
/// groups, and so is nearer to whoever gets it in the end.
Matrix barycentres(const Matrix& vectors, const Rehearsal& rehearsal, float share);

} // namespace gv
