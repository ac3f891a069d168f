#pragma once

#include "model/run/run_record.h"

namespace gv {

/// The runs that meet every word of the query. A word such as "beta>5" or "risk<=0.2" tests a parameter, the
/// seed or a figure, which is named by its key or the start of it. Any other word must be in the method, the
/// name or the note.
RunRecords filteredRuns(RunRecords runs, const QString& query);

/// The keys of the parameters that take more than one value.
QStringList variedParameters(const RunRecords& runs);
/// Those that any run has moved from their default.
QStringList tellingParameters(const RunRecords& runs);

} // namespace gv
