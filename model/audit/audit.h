#pragma once

#include "model/audit/cross_validation.h"
#include "model/audit/findings.h"
#include "model/study/study.h"

namespace gv {

/// Attacks and measures a release, knowing the study's whole truth and nothing of the method.
/// Each depth draws its own folds and seeds, so a run chosen at one depth is judged afresh at the next.
/// `newFolds` draws yet others. `guesses`, if given, gets those about each sensitive column.
Audit auditRelease(const Study& study, const Matrix& vectors, AuditDepth depth, const Progress& progress = {},
                   bool newFolds = false, Panel* guesses = nullptr);

/// The first part of a full audit: the panel's attacks that the study's recipient is judged by.
Audit beginAudit(const Study& study, const Matrix& vectors, Panel& guesses, const Progress& progress);
/// The rest, after which it is the audit that auditRelease() gives.
void finishAudit(Audit& audit, const Study& study, const Matrix& vectors, Panel& guesses,
                 const Progress& progress);

/// The leakage that a quick audit would find.
double quickLeakage(const Study& study, const Matrix& vectors, const Progress& progress = {});

} // namespace gv
