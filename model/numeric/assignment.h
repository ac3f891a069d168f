#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"
#include "model/numeric/random.h"

namespace gv {

/// For each row of a square cost matrix, its column in the cheapest one-to-one matching.
Rows cheapestAssignment(const Matrix& cost);

/// For each source, a different target, keeping the sum of squared distances low. It is exact up to a few
/// hundred points. Beyond that it solves neighbourhoods exactly, in `rounds` passes of n log n time each.
Rows matchPoints(const Matrix& sources, const Matrix& targets, int rounds, Random& random,
                 const Progress& progress);

} // namespace gv
