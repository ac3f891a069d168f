#pragma once

#include "model/base/progress.h"
#include "model/data/release.h"

namespace gv {

/// Reads an embedding made elsewhere, and puts its rows in the order of `ids`.
/// - CSV or TSV with an id column, and word2vec text, are matched by id.
/// - Embedding Projector vectors are matched by id if a metadata file stands beside them.
/// - .npy, and tables with no id column, are taken row by row.
Release readEmbedding(const QString& path, const QStringList& ids, const Progress& progress = {});

} // namespace gv
