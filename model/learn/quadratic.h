#pragma once

#include "model/learn/classifier.h"

namespace gv {

/// Quadratic discriminant analysis on whitened data. It sees what no linear model can: classes that
/// differ only in spread, or in how two dimensions go together.
Matrix guessByQuadratic(const Matrix& whitened, const Lesson& lesson);

} // namespace gv
