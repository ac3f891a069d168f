#include "app/cli/study_commands.h"

#include "app/cli/option_groups.h"
#include "app/cli/summaries.h"
#include "model/audit/sample_size.h"
#include "model/export/result_json.h"
#include "model/methods/registry.h"
#include "model/reproduction/reproduction.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gv {
namespace {

ExitCode runAndPrint(Options& options, RunRequest& request, Console& console) {
    RecipientChanges recipient;
    addStudyOptions(options, request.study);
    addRecipientOptions(options, recipient, request.study.plan);
    addEmbeddingOptions(options, request.recipe.embeddingFile, request.study.data);
    options.flag("afresh", Text::tr("Audit twice, with different folds, and keep the graver result."),
                 request.afresh);
    addResultsFolder(options, request.folder);
    options.parse();
    printRun(console.out, runInFolder(request, console.progress()));
    return Done;
}

Shard shardOf(const QString& given) {
    const auto match = QRegularExpression(R"(^(\d{1,6})/(\d{1,6})$)").match(given);
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    if (shard.count < 1 || shard.index > shard.count)
        throw UsageError(
            fill(Text::tr("--shard needs the form I/N, with I from 1 to N, not %1."), quoted(given)));
    // The first shard takes the first run. 0 stands for N, so that job arrays may count from either.
    return {shard.index + shard.count - 1, shard.count};
}

void addSweepOptions(Options& options, SweepRequest& request) {
    SweepPlan& plan = request.plan;
    options.list("method", "M[,M]", Text::tr("The methods; A+B runs B on A's release."), plan.methods);
    options.repeated(
        "vary", "KEY=VALUES",
        Text::tr("Vary a parameter over V1,V2 or LOW..HIGH[:STEPS]; with no values, over its whole range."),
        [&](const QString& given) {
            if (given.endsWith('='))
                throw UsageError(
                    fill(Text::tr("--%1 needs the form NAME=VALUE, not %2."), "vary", quoted(given)));
            // The option's own spelling serves too.
            const QString key = given.section('=', 0, 0).trimmed();
            plan.axes.push_back({key == "link-epsilon" ? linkEpsilonKey : key, given.section('=', 1)});
        });
    options.pairs("set", "KEY=VALUE", Text::tr("Set a parameter; then.KEY for the second method."),
                  [&](const QString& key, const QString& value) { plan.fixed[key] = value; });
    options.choice("strategy", Text::tr("grid (the default), random or adaptive."), keysOf(Strategy()),
                   [&](int place) { plan.strategy = static_cast<Strategy>(place); });
    options.whole("budget", Text::tr("How many settings a random or adaptive sweep tries; 20 by default."),
                  plan.budget);
    options.whole("seeds", Text::tr("How many seeds each setting gets, counted from --seed; 1 by default."),
                  plan.seeds);
    options.flag("paper-protocol", Text::tr("Measure as DP-GCN's paper does, with only a quick audit."),
                 plan.paperProtocol);
    options.once("shard", "I/N", Text::tr("Run only share I of N; see the command \"merge\"."),
                 [&](const QString& given) { request.shard = shardOf(given); });
    options.then([&] {
        plan.methods = plan.methods.isEmpty() ? QStringList{recommendedMethod().key} : plan.methods;
        plan.methods.removeDuplicates();
        plan.auditedSeeds = plan.paperProtocol ? 0 : plan.auditedSeeds;
        if (!plan.embeddingFile.isEmpty())
            plan.embeddingFile = QFileInfo(plan.embeddingFile).absoluteFilePath();
    });
}

} // namespace

ExitCode inspectCommand(Options& options, Console& console) {
    StudyRequest request;
    bool json = false;
    RecipientChanges recipient;
    addStudyOptions(options, request);
    addRecipientOptions(options, recipient, request.plan);
    options.flag("json", Text::tr("Print JSON."), json);
    options.parse();
    const Inspection found = inspect(request, console.progress());
    console.warn(found.warnings);
    if (json)
        console.out << QString::fromUtf8(
            QJsonDocument(datasetJson(*found.dataset, found.graph, found.warnings, found.study.get()))
                .toJson());
    else
        printDataset(console.out, *found.dataset, found.graph);
    if (found.study && !json)
        console.out << sampleSizeOf(*found.study).text << '\n';
    return Done;
}

ExitCode runCommand(Options& options, Console& console) {
    RunRequest request;
    addMethodOptions(options, request);
    options.flag("drop-task-texts",
                 Text::tr("Remove the texts that give the task away even under preset=paper."),
                 request.followsPreset, false);
    return runAndPrint(options, request, console);
}

ExitCode auditCommand(Options& options, Console& console) {
    RunRequest request;
    options.require("embedding");
    return runAndPrint(options, request, console);
}

ExitCode searchCommand(Options& options, Console& console) {
    StudyRequest study;
    SearchRequest request;
    RecipientChanges recipient;
    QString folder;
    addStudyOptions(options, study);
    addRecipientOptions(options, recipient, study.plan);
    addSearchedMethods(options, request.methods);
    addEmbeddingOptions(options, request.embeddingFile, study.data);
    addResultsFolder(options, folder);
    options.parse();
    const SearchResult result = searchInFolder(study, request, folder, console.progress());
    if (result.met && result.winner)
        printRun(console.out, *result.winner);
    console.out << result.message << '\n';
    return result.met ? Done : Refused;
}

ExitCode sweepCommand(Options& options, Console& console) {
    StudyRequest study;
    RecipientChanges recipient;
    SweepRequest request;
    addStudyOptions(options, study);
    addRecipientOptions(options, recipient, study.plan);
    addSweepOptions(options, request);
    addEmbeddingOptions(options, request.plan.embeddingFile, study.data);
    addResultsFolder(options, request.folder);
    options.parse();
    request.data = study.data;
    request.plan.study = study.plan;
    request.onStart = [&](const SweepProgress& state) {
        console.say(
            fill(Text::tr("The sweep has %1 runs, of which %2 are done. This should take roughly %3."),
                 state.total, state.finished, durationText(state.secondsLeft)));
    };
    request.onRun = [&](const RunRecord& run, const SweepProgress& state) {
        console.showSweep(run.title(), state);
    };
    const SweepResult result = sweepInFolder(request, console.progress());
    printFront(console.out, result.plan, result.runs);
    return Done;
}

ExitCode mergeCommand(Options& options, Console& console) {
    QString folder;
    addResultsFolder(options, folder);
    const QStringList shards = options.parse();
    const SweepResult result = mergeInFolder(shards, folder, console.progress());
    printFront(console.out, result.plan, result.runs);
    return Done;
}

ExitCode reproduceCommand(Options& options, Console& console) {
    ReproductionRequest request{
        .onRun = [&](const QString& name, const SweepProgress& state) { console.showSweep(name, state); }};
    QString folder;
    options.text("data", "DIR", Text::tr("The folder with the paper's data."), request.dataFolder);
    options.require("data");
    options.flag("quick", Text::tr("One run for each cell, and fewer points in the figures."), request.quick);
    options.whole("runs", Text::tr("How many runs each cell gets."), request.runs);
    options.whole("figure-runs", Text::tr("How many runs each point of a figure gets."), request.figureRuns);
    addEncoderOptions(options, request.encoder);
    addResultsFolder(options, folder);
    const QString paper = options.parse().first();
    if (paper != "dp-gcn" && paper != "phine")
        throw UsageError(fill(Text::tr("The paper must be dp-gcn or phine, not %1."), quoted(paper)));
    requireWritableFolder(folder);
    const Reproduction reproduction = (paper == "phine" ? reproducePhine : reproduceDpGcn)(
        request, QDir(folder).filePath("project.graphveil"), console.progress());
    writeReproduction(reproduction, folder);
    console.out << reproduction.notes.join('\n') << '\n'
                << fill(Text::tr("The tables, the report and the project are in %1."), folder) << '\n';
    return Done;
}

ExitCode methodsCommand(Options& options, Console& console) {
    options.parse();
    printMethods(console.out);
    return Done;
}

} // namespace gv
