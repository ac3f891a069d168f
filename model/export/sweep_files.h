#pragma once

#include "model/io/writers/output_files.h"
#include "model/project/project.h"

namespace gv {

/// The rows of runs.csv. The plan says which parameters have a column, and how the front is found.
void writeRunTable(QIODevice& file, const RunRecords& runs, const SweepPlan& plan);

/// runs.csv: one row for each finished run of the sweep. It holds no timings, so equal sweeps give equal
/// files.
void addSweepTable(OutputFiles& files, const StoredSweep& sweep, const RunRecords& records,
                   const QString& path);

} // namespace gv
