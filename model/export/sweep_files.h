#pragma once

#include "model/io/output_files.h"
#include "model/project/project.h"

namespace gv {

/// runs.csv: one row for each finished run of the sweep. It holds no timings, so equal sweeps give equal
/// files.
void addSweepTable(OutputFiles& files, const StoredSweep& sweep, const RunRecords& records,
                   const QString& path);

} // namespace gv
