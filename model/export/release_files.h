#pragma once

#include "model/clearance/clearance.h"
#include "model/io/writers/output_files.h"

namespace gv {

/// The files that a release at `path` consists of. Its suffix picks the format: .csv; .parquet; .npy, with
/// its ids beside it; or .tsv, with a metadata file, for Embedding Projector.
QStringList releasePaths(const QString& path);
/// Where the key of a release at `path` goes.
QString keyPathFor(const QString& path);
/// By id. Empty if there is no such file.
Pseudonyms readKey(const QString& path);

void writeVectors(QIODevice& file, const ClearedRelease& release, const Progress& progress);
/// Each person's label for each task; empty where it is unknown.
void writeLabels(QIODevice& file, const ClearedRelease& release);
/// The synthetic table. An unknown cell is written as the owner's table writes it.
void writeTable(QIODevice& file, const ClearedRelease& release, const Progress& progress);
/// Adds the key for its owner alone, if there are pseudonyms. It keeps the rows that it had.
void addKey(OutputFiles& files, const ClearedRelease& release, const QString& path);
/// Adds the files of releasePaths(), the labels beside them if those are sent, and the key.
void addRelease(OutputFiles& files, const ClearedRelease& release, const QString& path,
                const Progress& progress);

/// The owner's copy of these people's vectors: under real ids, and for no one else to read.
void addPrivateCopy(OutputFiles& files, const Run& run, const Rows& people, const QString& path,
                    const Progress& progress);

} // namespace gv
