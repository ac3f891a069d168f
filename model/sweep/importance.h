#pragma once

#include "model/run/run_record.h"

namespace gv {

/// The share of the metric's variance over the runs that the parameter explains alone, less what chance would
/// give (Kelley's ε²). A parameter with many values is cut into four ranges. NaN if too few runs can tell.
double importance(const RunRecords& runs, const QString& parameter, const QString& metric);

} // namespace gv
