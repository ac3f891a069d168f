#pragma once

#include "model/base/progress.h"
#include "model/io/import_options.h"

namespace gv {

/// Sets the dataset's graph from a table of edges in any EdgeShape, with or without a header.
void readEdgeList(const QString& path, Dataset& dataset, const ImportOptions& options,
                  const Progress& progress);

/// The cells of the file's first row, by which a user can choose its columns.
QStringList firstEdgeRow(const QString& path, const ImportOptions& options);

} // namespace gv
