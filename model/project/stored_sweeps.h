#pragma once

#include "model/project/project.h"
#include "model/sweep/sweep.h"

namespace gv {

/// Runs what is missing of the sweep, and stores each run as it finishes.
void continueSweep(Project& project, StudyCache& studies, const StoredSweep& sweep, const Shard& shard,
                   const std::function<void(const RunRecord&, const SweepProgress&)>& onRun,
                   const Progress& progress);

struct MergedSweep {
    std::shared_ptr<Project> project;
    StoredSweep sweep;
};

/// Joins the latest sweep of each shard's project into the project at `path`. Fails, before writing anything,
/// if the shards differ in data or plan, or if a run is in none of them.
MergedSweep mergeShards(const QStringList& shardPaths, const QString& path, const Progress& progress);

} // namespace gv
