#pragma once

#include "model/audit/assessment.h"

namespace gv {

/// Why a judged finding has its outcome, in a line with its figures.
QString outcomeReason(const Finding& finding);

} // namespace gv
