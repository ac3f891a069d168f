#include "model/workflow/studies.h"

#include "model/audit/sample_size.h"
#include "model/clearance/clearance.h"
#include "model/data/conditions.h"
#include "model/export/run_files.h"
#include "model/export/sweep_files.h"
#include "model/load/batch_data.h"
#include "model/project/project_link.h"
#include "model/project/stored_runs.h"
#include "model/project/stored_sweeps.h"
#include "model/report/command_text.h"
#include "model/run/auditing.h"
#include "model/run/earlier_releases.h"
#include "model/sweep/pareto.h"
#include "model/workflow/own_files.h"
#include "model/workflow/recognition.h"

#include <QElapsedTimer>

namespace gv {
namespace {

bool namesOneTask(const Dataset& dataset, const QString& task) {
    try {
        return dataset.findColumn(task) != nullptr ||
               (!dataset.texts.empty() && conditionColumn(dataset, task).size() > 0);
    } catch (const InputError&) {
        return false;
    }
}

/// A comma parts the tasks, unless the whole names one, as "Fracture, closed" does.
StudyPlan withTasksApart(StudyPlan plan, const Dataset& dataset) {
    if (const QStringList tasks = splitList(plan.task);
        plan.task.contains(',') && !namesOneTask(dataset, plan.task))
        std::tie(plan.task, plan.furtherTasks) = std::pair(tasks.value(0), tasks.mid(1));
    return plan;
}

/// An older file beside a newer result would pass for the assessed one.
QStringList staleWarnings(const QDir& folder, const QStringList& unwritten) {
    QStringList warnings;
    for (const QString& name : unwritten)
        if (folder.exists(name))
            warnings << fill(Text::tr("%1 is from an earlier run. This audit does not describe it."),
                             folder.filePath(name));
    return warnings;
}

/// The study of one run, and the folder that its results go to.
class FolderJob {
public:
    FolderJob(const StudyRequest& request, const QString& folder, const Progress& progress)
        : _folder(folder), _workspace(projectFor(folder)) {
        QElapsedTimer timer;
        timer.start();
        opened = openStudy(_workspace, readStudyData(request, progress), request.plan, progress);
        _loadSeconds = static_cast<double>(timer.elapsed()) / 1000;
    }

    QStringList inputs() const { return opened.data.paths() + opened.study->plan.recipient.earlierFiles; }

    void write(OutputFiles& files, Run& run, const Progress& progress) {
        run.seconds.load = _loadSeconds;
        if (!run.recipe.isExternal())
            drawAndMeasure(run, progress);
        const bool keepsOld = run.recipe.isExternal() &&
                              !isSameFile(run.recipe.embeddingFile, _folder.filePath("embedding.csv"));
        Run described = run;
        described.audit.notes +=
            staleWarnings(_folder, keepsOld ? QStringList{"embedding.csv"} : QStringList());
        const auto store = [&] {
            // The star makes it the run that `report` describes.
            const RunRecord record = _workspace.store(
                {.data = _workspace.project().addData(opened.data), .notes = {.starred = true}}, run);
            _workspace.project().setFocus({record.data, record.plan});
            return record.number;
        };
        addRunFiles(files, described, store, _folder.path(), progress);
        files.commit();
        // A withdrawal looks beside the project by itself.
        if (!run.recipe.isExternal() && !isSameFile(_workspace.path(), packageProjectPath(_folder.path())))
            noteOwnFile(_workspace.project(), _folder.filePath("embedding.csv"), lastingIds(opened.data));
        progress.warn(described.warnings());
    }

    OpenedStudy opened;

private:
    static QString projectFor(const QString& folder) {
        requireWritableFolder(folder);
        const QString linked = projectFileIn(QDir(folder).filePath("private"));
        return QFileInfo(linked).isFile() ? linked : packageProjectPath(folder);
    }

    QDir _folder;
    Workspace _workspace;
    double _loadSeconds = 0;
};

SweepResult finishSweep(Project& project, const StoredSweep& sweep, const QDir& folder,
                        const Progress& progress) {
    const RunRecords runs = project.recordsOf(sweep);
    OutputFiles files(project.data(sweep.data).paths() << sweep.plan.embeddingFile);
    addSweepTable(files, sweep, runs, folder.filePath("runs.csv"));
    files.commit();
    for (const RunRecord& run : runs)
        if (!run.failure.isEmpty())
            progress.warn({run.failureText()});
    if (!runs.empty() && preferredRun(runs) == nullptr)
        throw InputError(Text::tr("Every run of the sweep failed."));
    if (const auto over = std::ranges::count(runs, std::optional(Outcome::OverLimits), &RunRecord::decision);
        over > 0)
        progress.warn({fill(
            Text::tr("%1 of the %2 runs are over your limits. See the column \"decision\" in runs.csv."),
            over, runs.size())});
    return {sweep.plan, runs};
}

} // namespace

StoredData readStudyData(const StudyRequest& request, const Progress& progress) {
    if (request.plan.sensitive.isEmpty())
        throw UsageError(Text::tr("Name the columns to hide with --sensitive."));
    return loadWithChecksums(request.data, progress);
}

OpenedStudy openStudy(Workspace& workspace, StoredData data, const StudyPlan& plan,
                      const Progress& progress) {
    data = admitted(workspace, std::move(data));
    const auto study = workspace.studies.get(data.dataset, withTasksApart(plan, *data.dataset), progress);
    progress.warn(study->warnings + preflightOf(*study, progress)->warnings);
    if (const SampleSize size = sampleSizeOf(*study); !size.isEnough)
        progress.warn({size.text});
    // A wrong file is refused before any training.
    readEarlierReleases(*study, progress);
    return {data, study};
}

Inspection inspect(const StudyRequest& request, const Progress& progress) {
    const auto dataset = loadDataset(request.data, progress);
    const StudyPlan plan = withTasksApart(request.plan, *dataset);
    if (plan.sensitive.isEmpty())
        return {dataset, plannedGraph(*dataset, plan, progress), dataset->warnings, nullptr};
    const auto study = makeStudy(dataset, plan, progress);
    return {dataset, study->network().graph(), study->warnings + preflightOf(*study, progress)->warnings,
            study};
}

Run runInFolder(const RunRequest& request, const Progress& progress) {
    if (!request.recipe.isExternal())
        requireInputSpared(request.recipe.embeddingFile, request.folder);
    const StudyPlan& plan = request.study.plan;
    FolderJob job({request.study.data, request.followsPreset ? request.recipe.adjusted(plan) : plan},
                  request.folder, progress);
    Run run = audited(trainRun(job.opened.study, request.recipe, progress), AuditDepth::Full, progress);
    if (request.mayNarrow)
        run = narrowedToLimits(run, progress).value_or(run);
    if (request.afresh)
        run = auditedAfresh(run, progress);
    OutputFiles files(job.inputs());
    job.write(files, run, progress);
    return run;
}

SearchResult searchInFolder(const StudyRequest& study, const SearchRequest& request, const QString& folder,
                            const Progress& progress) {
    requireInputSpared(request.embeddingFile, folder);
    FolderJob job(study, folder, progress);
    SearchResult result = findBestRelease(job.opened.study, request, progress);
    OutputFiles files(job.inputs());
    addTrials(files, result.trials, QDir(folder).filePath("trials.csv"));
    if (result.met && result.winner) {
        job.write(files, *result.winner, progress);
    } else {
        files.commit();
        progress.warn(staleWarnings(folder, {"embedding.csv", "result.json"}));
    }
    return result;
}

SweepResult sweepInFolder(const SweepRequest& request, const Progress& progress) {
    SweepPlan plan = request.plan;
    const int size = sweepSize(plan);
    requireShardable(plan, request.shard);
    requireWritableFolder(request.folder);
    Workspace workspace(QDir(request.folder).filePath("project.graphveil"));
    const auto [data, study] =
        openStudy(workspace, readStudyData({request.data, plan.study}, progress), plan.study, progress);
    plan.study = study->plan;
    if (!plan.embeddingFile.isEmpty())
        progress.warn(trainRun(study, {plan.embeddingFile, {}}, progress).release->notes);

    Project& project = workspace.project();
    const StoredSweep sweep =
        project.findOrAddSweep(project.addData(data), withInputDigest(plan, *data.dataset, progress));
    const auto done = static_cast<int>(sweep.finishedIn(project.recordsOf(sweep)).size());
    const double share = std::max(0.0, 1.0 / request.shard.count - 1.0 * done / size);
    request.onStart({done, size, share * estimateSeconds(plan, *study, project.records())});
    continueSweep(project, workspace.studies, sweep, request.shard, request.onRun, progress);
    return finishSweep(project, sweep, request.folder, progress);
}

SweepResult mergeInFolder(const QStringList& shards, const QString& folder, const Progress& progress) {
    QStringList files;
    for (const QString& path : shards)
        files << projectFileIn(path);
    const MergedSweep merged = mergeShards(files, QDir(folder).filePath("project.graphveil"), progress);
    return finishSweep(*merged.project, merged.sweep, folder, progress);
}

StoredResult assessRun(Workspace& workspace, RunRecord record, const Progress& progress,
                       const std::optional<Recipient>& recipient) {
    Run run = reopenRun(workspace.project(), workspace.studies, record, progress);
    const Recipient wanted = recipient.value_or(record.plan.recipient);
    if (isAssessedFor(run, wanted))
        return {record, run};
    run = assessedFor(run, wanted, progress);
    // A sweep's runs keep its recipient, so that they can be compared.
    if (wanted != record.plan.recipient && record.sweep > 0)
        record = {.data = record.data};
    if (workspace.project().isWritable())
        return {workspace.store(record, run), run};
    record.describe(run);
    return {record, run};
}

} // namespace gv
