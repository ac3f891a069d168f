#pragma once

#include "model/run/study_cache.h"
#include "model/sweep/sweep_plan.h"

namespace gv {

/// One of `count` equal shares of a sweep's points.
struct Shard {
    int index = 0;
    int count = 1;

    bool holds(int point) const { return point % count == index % count; }
};

void requireShardable(const SweepPlan& plan, const Shard& shard);

struct SweepProgress {
    int finished = 0;
    int total = 0;
    /// NaN until a run has finished.
    double secondsLeft = notANumber;
};

struct SweepJob {
    std::shared_ptr<const Dataset> dataset;
    SweepPlan plan;
    FinishedPoints finished;
    Shard shard;
    /// Called for each point as it finishes, one call at a time, from any thread. `run` is null if it failed.
    std::function<void(int index, const RunRecord& record, const Run* run, const SweepProgress&)> onRun;
};

/// The plan, tied to what its files hold now. If they change it is another sweep.
SweepPlan withInputDigest(SweepPlan plan, const Dataset& dataset, const Progress& progress = {});

/// Runs the unfinished points, side by side where they are small. A run that fails is recorded as such, and
/// the sweep goes on.
void runSweep(SweepJob job, StudyCache& studies, const Progress& progress);

/// From the times of earlier runs on this data or, with none, roughly from its size.
double estimateSeconds(const SweepPlan& plan, const Study& study, const RunRecords& earlier);

/// Such as "3 min".
QString durationText(double seconds);

} // namespace gv
