#pragma once

#include "model/base/progress.h"
#include "model/data/release.h"

namespace gv {

/// The people whom an embedding file holds.
struct Embedded {
    /// In rising order, each with their row of `vectors`.
    Rows people;
    Matrix vectors;
    Index fileRows = 0;
    bool hasIds = false;
    /// The ids leave no doubt about whose each row is.
    bool certain = false;
};

/// What to do with a row whose id is not in the data.
enum class Strangers { Refuse, Skip };

Embedded readEmbedded(const QString& path, const QStringList& ids, Strangers strangers,
                      const Progress& progress = {});

/// Reads an embedding made elsewhere, and puts its rows in the order of `ids`.
/// - CSV or TSV with an id column, and word2vec text, are matched by id.
/// - Embedding Projector vectors are matched by id if a metadata file stands beside them.
/// - .npy, and tables with no id column, are taken row by row.
Release readEmbedding(const QString& path, const QStringList& ids, const Progress& progress = {});

} // namespace gv
