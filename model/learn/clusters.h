#pragma once

#include "model/learn/classes.h"

namespace gv {

/// k-means, started from slices along the first column. It has no randomness, and a cluster may end empty.
Classes clusterRows(const Matrix& points, int count);

} // namespace gv
