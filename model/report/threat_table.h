#pragma once

#include "model/audit/findings.h"
#include "model/data/labels.h"

namespace gv {

/// A row for each threat model and group of victims.
struct ThreatTable {
    /// A header may carry an explanation after a line break.
    QStringList headers;
    QList<QStringList> rows;
    std::vector<GroupAudit> groups;
    int headline = 0;
};

ThreatTable threatTable(const ColumnAudit& audit, const Labels& labels);

} // namespace gv
