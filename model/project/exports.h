#pragma once

#include "model/experiment/search.h"
#include "model/project/output_files.h"

// Every export refuses a run whose audit is only provisional.
namespace gv {

/// Adds split.csv, result.json and, unless the release came from elsewhere unchanged, embedding.csv.
/// These are the owner's working files.
void addRunFiles(OutputFiles& files, const Run& run, const QString& folder, const Progress& progress = {});

/// Adds the release for sharing: the audited vectors as CSV, in a secret random order. With a `keyPath`,
/// ids are replaced by random pseudonyms, and that file maps them back.
void addSharedRelease(OutputFiles& files, const Run& run, const QString& path, const QString& keyPath,
                      const Progress& progress = {});

void addTrials(OutputFiles& files, const std::vector<Trial>& trials, const QString& path);

} // namespace gv
