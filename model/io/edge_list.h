#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"

namespace gv {

/// Sets the dataset's graph from an edge list, with or without a header. The ends are the columns named
/// source and target or the like, and otherwise the first two.
void readEdgeList(const QString& path, Dataset& dataset, const Progress& progress);

/// Whether the file's first rows look like an edge list rather than a node table.
bool looksLikeEdgeList(const QString& path);

} // namespace gv
