#pragma once

#include "model/learn/classifier.h"

namespace gv {

/// Quadratic discriminant analysis on whitened data. It sees what no linear model can: classes that
/// differ only in spread, or in how two dimensions go together.
Matrix fitPredictQuadratic(const Matrix& whitened, const FitRequest& request);

} // namespace gv
