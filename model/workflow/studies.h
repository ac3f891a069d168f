#pragma once

#include "model/sweep/search.h"
#include "model/sweep/sweep.h"
#include "model/workflow/workspace.h"

// The façade, first half: the use cases whose results stay with the owner. sharing.h has the rest. Bad
// requests throw UsageError, bad input InputError, and a stop Cancelled.
namespace gv {

struct StudyRequest {
    DataRequest data;
    /// Its task may be a list, "A,B".
    StudyPlan plan;
};

struct OpenedStudy {
    StoredData data;
    std::shared_ptr<const Study> study;
};

/// Leaves out the project's withdrawn people, and gives every warning that needs no training.
OpenedStudy openStudy(Workspace& workspace, StoredData data, const StudyPlan& plan, const Progress& progress);
/// Reads the data for a study.
StoredData readStudyData(const StudyRequest& request, const Progress& progress);

struct Inspection {
    std::shared_ptr<const Dataset> dataset;
    Graph graph;
    QStringList warnings;
    /// Null with no sensitive column.
    std::shared_ptr<const Study> study;
};

Inspection inspect(const StudyRequest& request, const Progress& progress);

struct RunRequest {
    StudyRequest study;
    Recipe recipe;
    /// Audits twice, with different folds.
    bool afresh = false;
    /// Lets a paper's preset keep the texts that give the task away.
    bool followsPreset = true;
    /// See narrowedToLimits().
    bool mayNarrow = false;
    QString folder;
};

/// Makes and assesses a release, writes its files to the folder, and adds it to the project there.
Run runInFolder(const RunRequest& request, const Progress& progress);
/// The same for the best release within the limits. If there is none, it writes only trials.csv.
SearchResult searchInFolder(const StudyRequest& study, const SearchRequest& request, const QString& folder,
                            const Progress& progress);

struct SweepRequest {
    DataRequest data;
    SweepPlan plan;
    Shard shard;
    QString folder;
    /// Called once, with the runs that are done already and the seconds that the rest may take.
    std::function<void(const SweepProgress&)> onStart;
    std::function<void(const RunRecord&, const SweepProgress&)> onRun;
};

struct SweepResult {
    SweepPlan plan;
    RunRecords runs;
};

// Each writes the folder's project and its runs.csv.
SweepResult sweepInFolder(const SweepRequest& request, const Progress& progress);
SweepResult mergeInFolder(const QStringList& shards, const QString& folder, const Progress& progress);

struct StoredResult {
    RunRecord record;
    Run run;
};

/// The run with a full assessment, for its own recipient or for another. A new one is stored, if it can be.
StoredResult assessRun(Workspace& workspace, RunRecord record, const Progress& progress,
                       const std::optional<Recipient>& recipient = {});

} // namespace gv
