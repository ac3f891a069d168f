#pragma once

#include "model/io/output_files.h"
#include "model/run/run.h"

namespace gv {

// A release for sharing holds the audited vectors in a secret random order, and nothing else.

/// The files that a release at `path` consists of. Its suffix picks the format: .csv; .npy, with its ids
/// beside it; or .tsv, with a metadata file, for Embedding Projector.
QStringList releasePaths(const QString& path);
/// Each person's task label under their name; empty where it is unknown.
void writeLabels(QIODevice& file, const Study& study, const QStringList& names, const Rows& order);

/// Where the key of a release at `path` goes.
QString keyPathFor(const QString& path);

/// With a `keyPath`, ids are replaced by random pseudonyms, and that owner-only file maps them back.
void addSharedRelease(OutputFiles& files, const Run& run, const QString& path, const QString& keyPath,
                      const Progress& progress = {});

/// The SHA-256 of the vectors' CSV lines, without ids and sorted bytewise, so that no order or name changes
/// it.
QString releaseChecksum(const Matrix& vectors, const Progress& progress = {});

} // namespace gv
