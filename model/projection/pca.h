#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"

namespace gv {

/// The two widest directions of the vectors, as an n×2 matrix. A missing direction is all 0.
Matrix projectByPca(const Matrix& vectors, const Progress& progress = {});

} // namespace gv
