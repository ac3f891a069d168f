#pragma once

#include "model/learn/classes.h"

namespace gv {

/// Turns `chances`, which are P(secret | features), into P(secret | features, label). It learns from the
/// people whose `secret` is known, and `label` must be known for everyone. `inputs` are about standardised,
/// and begin with the tasks' axes.
Matrix givenLabel(Matrix chances, const Classes& secret, const Classes& label, const Matrix& inputs,
                  Index taskWidth);

} // namespace gv
