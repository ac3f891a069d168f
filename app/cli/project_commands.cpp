#include "app/cli/project_commands.h"

#include "app/cli/summaries.h"
#include "model/audit/id_order.h"
#include "model/export/package.h"
#include "model/export/release_files.h"
#include "model/export/report_content.h"
#include "model/export/sweep_files.h"
#include "model/load/source_files.h"
#include "model/run/auditing.h"
#include "model/run/earlier_releases.h"
#include "model/sweep/pareto.h"
#include "model/workflow/stored_sweeps.h"

#include <QDir>

namespace gv {
namespace {

ExitCode finishSweep(Project& project, const StoredSweep& sweep, const QDir& folder, Console& console) {
    const RunRecords runs = project.recordsOf(sweep);
    OutputFiles files(project.data(sweep.data).paths() << sweep.plan.embeddingFile);
    addSweepTable(files, sweep, runs, folder.filePath("runs.csv"));
    files.commit();
    for (const RunRecord& run : runs)
        if (!run.failure.isEmpty())
            console.warn({run.failureText()});
    if (!runs.empty() && preferredRun(runs) == nullptr)
        throw InputError(Text::tr("Every run of the sweep failed."));
    if (const auto over =
            std::count_if(runs.begin(), runs.end(),
                          [](const RunRecord& run) { return run.decision == Outcome::OverLimits; });
        over > 0)
        console.warn({fill(
            Text::tr("%1 of the %2 runs are over your limits. See the column \"decision\" in runs.csv."),
            over, runs.size())});
    printFront(console.out, sweep.plan, runs);
    return Done;
}

} // namespace

QString projectFileIn(const QString& path) {
    if (!QFileInfo(path).isDir())
        return path;
    const QString inside = QDir(path).filePath("project.graphveil");
    return !QFileInfo::exists(inside) && QFileInfo::exists(packageProjectPath(path))
               ? packageProjectPath(path)
               : inside;
}

RunRecord chosenRun(Project& project, const Arguments& arguments) {
    const int wanted = arguments.count("run", 0);
    const RunRecords records = project.records();
    const RunRecord* record = wanted > 0 ? findRecord(records, wanted) : runToSend(records);
    if (record == nullptr)
        throw InputError(project.path(), wanted > 0 ? fill(Text::tr("there is no run %1."), wanted)
                                                    : Text::tr("this project holds no finished run."));
    if (const Focus focus = project.focus();
        wanted == 0 && focus.data == record->data && !focus.plan.hasRolesOf(record->plan))
        throw InputError(project.path(), Text::tr("the roles were changed after the last run was made. Make "
                                                  "a new run, or name an old one with --run."));
    return *record;
}

void requireProjectSpared(const Project& project, const QString& path) {
    if (isSameFile(project.path(), path))
        throw InputError(path, Text::tr("this is the project itself. Choose another file."));
}

ExitCode sweepCommand(const Arguments& arguments, Console& console) {
    const SweepPlan plan = arguments.sweep();
    const Shard shard = arguments.shard();
    const DataRequest request = arguments.data();
    const QDir folder(arguments.required("out"));
    requireSensitive(plan.study);
    const int size = sweepSize(plan);
    requireShardable(plan, shard);
    requireWritableFolder(folder.path());
    const StoredData data = loadWithChecksums(request, console.progress());
    StudyCache studies;
    const auto study = studies.get(data.dataset, plan.study, console.progress());
    console.warn(study->warnings + preflightOf(*study, console.progress())->warnings);
    readEarlierReleases(*study, console.progress());
    if (!plan.embeddingFile.isEmpty())
        console.warn(trainRun(study, {plan.embeddingFile, {}}, console.progress()).release->notes);

    const auto project = Project::openOrCreate(folder.filePath("project.graphveil"), console.progress());
    const StoredSweep sweep = project->findOrAddSweep(
        project->addData(data), withInputDigest(plan, *data.dataset, console.progress()));
    const RunRecords earlier = project->records();
    const auto done = static_cast<int>(sweep.finishedIn(project->recordsOf(sweep)).size());
    const double share = std::max(0.0, 1.0 / shard.count - 1.0 * done / size);
    console.say(fill(Text::tr("The sweep has %1 runs, of which %2 are done. This should take roughly %3."),
                     size, done, durationText(share * estimateSeconds(plan, *study, earlier))));
    continueSweep(
        *project, studies, sweep, shard,
        [&](const RunRecord& run, const SweepProgress& state) { console.showSweep(run.title(), state); },
        console.progress());
    return finishSweep(*project, sweep, folder, console);
}

ExitCode mergeCommand(const Arguments& arguments, Console& console) {
    const QDir folder(arguments.required("out"));
    QStringList shards;
    for (const QString& path : arguments.operands())
        shards << projectFileIn(path);
    const MergedSweep merged = mergeShards(shards, folder.filePath("project.graphveil"), console.progress());
    return finishSweep(*merged.project, merged.sweep, folder, console);
}

ExitCode exportCommand(const Arguments& arguments, Console& console) {
    const QString path = arguments.required("out");
    const QStringList paths = releasePaths(path);
    const auto project = Project::open(projectFileIn(arguments.operands().first()), console.progress());
    requireProjectSpared(*project, path);
    StudyCache studies;
    auto [record, run] = settledRun(*project, studies, chosenRun(*project, arguments), console.progress());
    // Row numbers would give the input's order away, and ids would undo the pseudonyms of an earlier release.
    const bool pseudonyms =
        arguments.has("pseudonyms") ||
        (!arguments.has("keep-ids") && !record.plan.recipient.getsIds &&
         (run.study->dataset->idColumn.isEmpty() || !pseudonymsIn(project->ledger()).isEmpty()));
    run = asSentNow(*project, record, run, console.progress());
    if (!pseudonyms)
        run = sentWithIds(run);
    exportRelease(*project, record, run, path, pseudonyms ? keyPathFor(path) : QString(), console.progress());
    console.warn(pseudonyms ? QStringList() : idWarnings(*run.study));
    console.out << fill(Text::tr("Run %1 was exported to %2."), record.number, paths.join(", ")) << '\n';
    if (pseudonyms)
        console.out << fill(Text::tr("Its key is in %1."), keyPathFor(path)) << '\n';
    console.warnOfDecision(run);
    printRun(console.out, run);
    return Done;
}

ExitCode verifyCommand(const Arguments& arguments, Console& console) {
    console.out << verifyPackage(arguments.operands().first()) << '\n';
    return Done;
}

ExitCode sentCommand(const Arguments& arguments, Console& console) {
    console.out
        << sendingLines(wholeLedger(*Project::open(projectFileIn(arguments.operands().first())))).join('\n')
        << '\n';
    return Done;
}

ExitCode withdrawCommand(const Arguments& arguments, Console& console) {
    if (arguments.list("person").isEmpty())
        throw UsageError(fill(Text::tr("%1 needs --%2."), "withdraw", "person"));
    console.out << withdraw(*Project::open(projectFileIn(arguments.operands().first())),
                            arguments.list("person"))
                       .join('\n')
                << '\n';
    return Done;
}

} // namespace gv
