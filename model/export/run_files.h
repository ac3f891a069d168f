#pragma once

#include "model/io/writers/output_files.h"
#include "model/sweep/search.h"

// The owner's working files, with real ids.
namespace gv {

/// Adds split.csv, result.json and, unless the release came from elsewhere unchanged, embedding.csv. Fails if
/// the audit is only provisional. `number` gives the run's in its project, and is called once the rest is
/// written.
void addRunFiles(OutputFiles& files, const Run& run, const std::function<int()>& number,
                 const QString& folder, const Progress& progress = {});

/// Fails if the run files in `folder` would replace the embedding that a method starts from.
void requireInputSpared(const QString& embeddingFile, const QString& folder);

void addTrials(OutputFiles& files, const std::vector<Trial>& trials, const QString& path);

/// Takes these people's rows out of a CSV file. Returns false unless it can be read and begins with `header`.
bool eraseFromCsv(const QString& path, const char* header, const QStringList& ids);
/// The same for the run files in `folder`.
void eraseFromRunFiles(const QString& folder, const QStringList& ids);

} // namespace gv
