#pragma once

#include "model/methods/cohorts/funnel.h"
#include "model/methods/cohorts/knowable.h"

namespace gv {

/// Trains a funnel to keep as much of `x` as the questions' budgets allow, against attackers who know any set
/// of the knowable parts. `importance` weighs each column's squared error; the
/// `leading` ones matter most.
Funnel trainFunnel(const Matrix& x, const RowVector& importance, Index leading, const Questions& questions,
                   const Knowable& knowable, int lostGames, Random random, const Progress& progress);

} // namespace gv
