#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"

namespace gv {

/// Returns the loss at a point and sets its gradient.
using Objective = std::function<double(const Matrix& point, Matrix& gradient)>;

/// Multiplies a gradient by a guess at the inverse of the Hessian.
using Preconditioner = std::function<Matrix(const Matrix&)>;

/// Minimises a smooth convex objective by L-BFGS with a backtracking line search.
Matrix minimise(const Objective& objective, Matrix point, int mostSteps, const Progress& progress,
                const Preconditioner& precondition = {});

} // namespace gv
