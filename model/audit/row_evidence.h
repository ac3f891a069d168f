#pragma once

#include "model/study/study.h"

namespace gv {

/// Whether the rows, one for each of these people, predict their columns, their task or their links beyond
/// chance. Rows in another order would not, and would then seem to leak nothing.
bool areTiedToPeople(const Study& study, const Rows& people, const Matrix& rows, const Progress& progress);

} // namespace gv
