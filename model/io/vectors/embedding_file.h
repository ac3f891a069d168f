#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"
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
    QStringList notes = {};
};

/// What to do with a row whose id is not in the data.
enum class Strangers { Refuse, Skip };

Embedded readEmbedded(const QString& path, const QStringList& ids, Strangers strangers,
                      const Progress& progress = {});

/// The file may name people by their ids, or by any other column that tells them all apart.
Embedded readEmbedded(const Dataset& dataset, const QString& path, Strangers strangers,
                      const Progress& progress = {});

/// Reads an embedding made elsewhere, and puts its rows in the people's order: by the ids that it or a file
/// beside it has, or else row by row. It is `unmatched` unless those ids are certain.
Release readEmbedding(const Dataset& dataset, const QString& path, const Progress& progress = {});
Release readEmbedding(const QString& path, const QStringList& ids, const Progress& progress = {});

} // namespace gv
