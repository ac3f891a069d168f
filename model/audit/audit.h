#pragma once

#include "model/audit/findings.h"
#include "model/study/study.h"

namespace gv {

/// Attacks and measures a release, knowing the study's whole truth and nothing of the method.
/// Each depth draws its own folds and seeds, so a run chosen at one depth is judged afresh at the next.
/// `newFolds` draws yet others.
Audit auditRelease(const Study& study, const Matrix& vectors, AuditDepth depth, const Progress& progress = {},
                   bool newFolds = false);

} // namespace gv
