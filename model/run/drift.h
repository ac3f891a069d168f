#pragma once

#include "model/study/study.h"

namespace gv {

/// Warns of new categories in the batch, and of columns in which it differs from the other people.
QStringList driftWarnings(const Study& study, const Rows& batch);

} // namespace gv
