#pragma once

#include "model/learn/classes.h"
#include "model/learn/lbfgs.h"

namespace gv {

/// The cross-entropy, on the known rows, of Σ wᵢ²·logitsᵢ + offsets. The point is the row [w, offsets].
/// It refers to its arguments, which must outlive it.
Objective blendObjective(const std::vector<Matrix>& logits, const Classes& classes);

/// The point that minimises blendObjective(), and the logits that a point gives.
Matrix fitBlend(const std::vector<Matrix>& logits, const Classes& classes, const Progress& progress);
Matrix blendAt(const Matrix& point, const std::vector<Matrix>& logits);

/// The best blend of several models' out-of-fold logits. No weight is negative: an out-of-fold model that
/// knows nothing is slightly wrong on purpose, and turning it round would copy the labels in.
Matrix blendLogits(const std::vector<Matrix>& logits, const Classes& classes, const Progress& progress);

} // namespace gv
