#pragma once

#include "model/learn/classifier.h"
#include "model/learn/lbfgs.h"
#include "model/numeric/linear.h"

namespace gv {

/// Mean of the cross-entropy plus penalty/2 · ‖W‖² per person. The point's last row is the unpenalised
/// offset. `rows` and `counts` are as those of MergedRows. It refers to its arguments, which must outlive it.
Objective logisticObjective(const Matrix& x, const Rows& rows, const Matrix& counts, float penalty);

/// Multinomial logistic regression on all rows of `x`. The map gives logits.
LinearMap fitLogistic(const Matrix& x, const Classes& classes, float penalty, const Progress& progress);

Matrix fitPredictLogistic(const Matrix& x, const FitRequest& request, float penalty = 1);

} // namespace gv
