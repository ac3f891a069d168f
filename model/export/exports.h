#pragma once

#include "model/io/writers/output_files.h"
#include "model/sweep/search.h"

// Every export refuses a run whose audit is only provisional.
namespace gv {

/// Adds split.csv, result.json and, unless the release came from elsewhere unchanged, embedding.csv.
/// These are the owner's working files.
void addRunFiles(OutputFiles& files, const Run& run, const QString& folder, const Progress& progress = {});

/// Fails if the run files in `folder` would replace the embedding that the recipe starts from.
void requireInputSpared(const Recipe& recipe, const QString& folder);
void requireFullAudit(const Run& run);

void addTrials(OutputFiles& files, const std::vector<Trial>& trials, const QString& path);

} // namespace gv
