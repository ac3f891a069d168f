#pragma once

#include "model/audit/findings.h"
#include "model/data/labels.h"

namespace gv {

/// Sets the column's outcome and its one-sentence verdict, which says what was tried and never promises
/// safety.
void giveVerdict(ColumnAudit& column, const Labels& labels, AuditDepth depth);

QString victimsLabel(Victims group);
QString outcomeLabel(LeakOutcome outcome);

} // namespace gv
