#pragma once

#include "model/audit/summary.h"
#include "model/project/stored_runs.h"
#include "model/run/shown_run.h"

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

    /// What was sampled or approximated in either.
    QString note() const;
};

ReportPictures outlinedPictures(const Run& run, ProjectionKind kind, const Classes& classes,
                                const Progress& progress, std::optional<std::size_t> column = {});

/// All that a report says, worked out ahead so that laying it out is quick.
struct ReportContent {

    RunRecord record;
    Run run;
    /// The runs that it is compared with, itself included.
    RunRecords rivals;
    StoredData data;
    QString releaseChecksum;
    /// For each sensitive column.
    std::vector<std::vector<ReportPictures>> pictures;
    /// The features, or the embedding that the run starts from: their full utility, and their leakage by a
    /// quick audit.
    Audit unprotected;
    Cover cover;
    /// Of the files of a package, if the report goes with one: see fingerprintOf().
    QString fingerprint;
    bool hasTable = false;
    /// It is sent though some findings had too few people to be judged. So were the sendings of these dates.
    bool untested = false;
    QStringList untestedBefore;
    /// Both are for the owner alone. The second is slow, so only a report that is asked for by itself has it.
    std::vector<Pin> pins = {};
    std::shared_ptr<const LeakExplanation> leak = nullptr;
};

/// The run must have a full audit.
ReportContent reportContent(Project& project, const RunRecord& record, const Run& run, const Cover& cover,
                            const Progress& progress);

} // namespace gv
