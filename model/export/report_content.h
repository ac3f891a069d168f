#pragma once

#include "model/audit/summary.h"
#include "model/run/shown_run.h"
#include "model/workflow/stored_runs.h"

namespace gv {

/// A projection with the density of each class of one column.
struct OutlinedPicture {
    SharedPicture picture;
    std::vector<Contour> contours;
};

struct ReportPictures {
    ProjectionKind kind;
    OutlinedPicture before;
    OutlinedPicture after;
};

ReportPictures outlinedPictures(const Run& run, ProjectionKind kind, const Classes& classes,
                                const Progress& progress);

/// All that a report says, worked out ahead so that laying it out is quick.
struct ReportContent {
    Audience audience = Audience::Owner;
    RunRecord record;
    Run run;
    /// The runs that it is compared with, itself included.
    RunRecords rivals;
    StoredData data;
    QString releaseChecksum;
    /// Of the sensitive column that fares worst.
    std::vector<ReportPictures> pictures;
};

/// Takes the record and the run that settledRun() gave.
ReportContent reportContent(Project& project, const RunRecord& record, const Run& run, Audience audience,
                            const Progress& progress);

} // namespace gv
