#include "app/cli/run_commands.h"

#include "app/cli/summaries.h"
#include "model/export/exports.h"
#include "model/export/package.h"
#include "model/export/release_files.h"
#include "model/export/result_json.h"
#include "model/methods/registry.h"
#include "model/run/auditing.h"
#include "model/run/earlier_releases.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gv {
namespace {

/// A study, and the folder that its results go to.
struct Job {
    std::shared_ptr<const Study> study;
    QDir folder;
    double loadSeconds = 0;
    StoredData data;
};

/// An older release beside a newer verdict would pass for the audited one.
QStringList staleWarnings(const QDir& folder, const QStringList& unwritten) {
    QStringList warnings;
    for (const QString& name : unwritten)
        if (folder.exists(name))
            warnings << fill(Text::tr("%1 is from an earlier run. This audit does not describe it."),
                             folder.filePath(name));
    return warnings;
}

QStringList staleFileWarnings(const Run& run, const QDir& folder, bool sharing) {
    QStringList unwritten;
    if (run.recipe.steps.empty() && !isSameFile(run.recipe.embeddingFile, folder.filePath("embedding.csv")))
        unwritten << "embedding.csv";
    if (!sharing)
        unwritten << "release.csv";
    return staleWarnings(folder, unwritten);
}

Job prepareJob(const Arguments& arguments, const StudyPlan& plan, Console& console) {
    const DataRequest request = arguments.data();
    const QDir folder(arguments.required("out"));
    requireSensitive(plan);
    requireWritableFolder(folder.path());
    QElapsedTimer timer;
    timer.start();
    const StoredData data = loadWithChecksums(request, console.progress());
    const auto study = makeStudy(data.dataset, plan, console.progress());
    console.warn(study->warnings + preflightOf(*study, console.progress())->warnings);
    // A wrong file is refused before any training.
    readEarlierReleases(*study, console.progress());
    return {study, folder, static_cast<double>(timer.elapsed()) / 1000, data};
}

/// So that `report` and `export` can take the folder. A project that has sent something is added to, never
/// replaced.
void addProject(OutputFiles& files, const Run& run, const Job& job) {
    const QString path = packageProjectPath(job.folder.path());
    const bool remembers = QFileInfo::exists(path) && !Project::open(path)->ledger().sendings.empty();
    const QTemporaryDir scratch;
    const auto project =
        remembers ? Project::open(path) : Project::create(scratch.filePath("project.graphveil"));
    const RunRecord record =
        project->putRun({.data = project->addData(job.data), .notes = {.starred = true}}, &run);
    project->setFocus({record.data, record.plan});
    project->addCopy(files, path);
}

void writeRun(OutputFiles& files, Run run, const Job& job, const Arguments& arguments, Console& console) {
    run.seconds.load = job.loadSeconds;
    addProject(files, run, job);
    run.audit.notes += staleFileWarnings(run, job.folder, arguments.has("share"));
    addRunFiles(files, run, job.folder.path());
    if (const QString key = job.folder.filePath("release-key.csv"); arguments.has("share")) {
        if (QFileInfo::exists(key) && run.study->plan.recipient.earlierFiles.isEmpty())
            console.warn({Text::tr("The earlier key is kept. If its release was sent, assess this one beside "
                                   "it with --earlier.")});
        ReleaseNames(run, run.study->plan.recipient.getsIds ? QString() : key)
            .addRelease(files, job.folder.filePath("release.csv"));
    }
    files.commit();
    console.warn(run.warnings());
    printRun(console.out, run);
}

ExitCode runRecipe(const Arguments& arguments, const Recipe& recipe, const StudyPlan& plan,
                   Console& console) {
    requireInputSpared(recipe, arguments.required("out"));
    const Job job = prepareJob(arguments, plan, console);
    const Run run =
        audited(trainRun(job.study, recipe, console.progress()), AuditDepth::Full, console.progress());
    OutputFiles files(job.data.paths() + job.study->plan.recipient.earlierFiles);
    writeRun(files, arguments.has("afresh") ? auditedAfresh(run, console.progress()) : run, job, arguments,
             console);
    return Done;
}

} // namespace

ExitCode inspectCommand(const Arguments& arguments, Console& console) {
    const StudyPlan plan = arguments.plan();
    const auto dataset = loadDataset(arguments.data(), console.progress());
    Graph graph;
    QStringList warnings = dataset->warnings;
    if (plan.sensitive.isEmpty()) {
        graph = plannedGraph(*dataset, plan, console.progress());
    } else {
        const auto study = makeStudy(dataset, plan, console.progress());
        graph = study->network().graph();
        warnings = study->warnings + preflightOf(*study, console.progress())->warnings;
    }
    console.warn(warnings);
    if (arguments.has("json"))
        console.out << QString::fromUtf8(QJsonDocument(datasetJson(*dataset, graph, warnings)).toJson());
    else
        printDataset(console.out, *dataset, graph);
    return Done;
}

ExitCode runCommand(const Arguments& arguments, Console& console) {
    const Recipe recipe = arguments.recipe();
    return runRecipe(arguments, recipe,
                     arguments.has("drop-task-texts") ? arguments.plan() : recipe.adjusted(arguments.plan()),
                     console);
}

ExitCode auditCommand(const Arguments& arguments, Console& console) {
    return runRecipe(arguments, {arguments.required("embedding"), {}}, arguments.plan(), console);
}

ExitCode searchCommand(const Arguments& arguments, Console& console) {
    SearchRequest request{.embeddingFile = arguments.optional("embedding")};
    for (const QString& key : arguments.list("method"))
        request.methods.push_back(&methodNamed(key));
    requireInputSpared({request.embeddingFile, {{}}}, arguments.required("out"));
    const Job job = prepareJob(arguments, arguments.plan(), console);
    const SearchResult result = findBestRelease(job.study, request, console.progress());
    OutputFiles files(job.data.paths() + job.study->plan.recipient.earlierFiles);
    addTrials(files, result.trials, job.folder.filePath("trials.csv"));
    if (result.met && result.winner) {
        writeRun(files, *result.winner, job, arguments, console);
        console.warnOfDecision(*result.winner);
    } else {
        files.commit();
        console.warn(staleWarnings(job.folder, {"embedding.csv", "release.csv", "result.json"}));
    }
    console.out << result.message << '\n';
    return result.met ? Done : LimitNotMet;
}

} // namespace gv
