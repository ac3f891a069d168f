#pragma once

#include "model/learn/classes.h"

namespace gv {

/// One class for each distinct row, numbered in the order of first appearance.
Classes equalRows(const Matrix& matrix);

/// The first row of each class.
Rows firstMembers(const Classes& classes);

} // namespace gv
