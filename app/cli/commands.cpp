#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/summaries.h"
#include "model/methods/registry.h"
#include "model/numeric/threads.h"
#include "model/project/exports.h"
#include "model/project/result_json.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>

namespace gv {
namespace {

/// Results go to `out`; progress and warnings to `err`.
class Console {
public:
    Console(QTextStream& output, QTextStream& errors) : out(output), _err(errors) {}

    Progress progress() {
        return {.onStage = [this](const QString& stage, double share) {
            const std::scoped_lock lock(_mutex);
            // Only work that takes a while is worth a line.
            if (_sinceLine.elapsed() >= 1000) {
                _err << stage << ": " << percent(share) << Qt::endl;
                _sinceLine.restart();
            }
        }};
    }

    void warn(const QStringList& warnings) {
        for (const QString& warning : warnings)
            if (!_warned.contains(warning))
                _err << fill(Text::tr("warning: %1"), warning) << Qt::endl;
        _warned += warnings;
    }

    QTextStream& out;

private:
    static QElapsedTimer started() {
        QElapsedTimer timer;
        timer.start();
        return timer;
    }

    QTextStream& _err;
    std::mutex _mutex;
    QElapsedTimer _sinceLine = started();
    QStringList _warned;
};

enum ExitCode { Done = 0, BadInput = 1, BadUsage = 2, LimitNotMet = 3 };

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

/// A study, and the folder that its results go to.
struct Job {
    std::shared_ptr<const Study> study;
    QDir folder;
    double loadSeconds = 0;
};

/// An older release beside a newer verdict would pass for the audited one.
QStringList staleFileWarnings(const Run& run, const QDir& folder, bool sharing) {
    QStringList unwritten;
    if (run.recipe.steps.empty() && !isSameFile(run.recipe.embeddingFile, folder.filePath("embedding.csv")))
        unwritten << "embedding.csv";
    if (!sharing)
        unwritten << "release.csv";
    QStringList warnings;
    for (const QString& name : unwritten)
        if (folder.exists(name))
            warnings << fill(Text::tr("%1 is from an earlier run. This audit does not describe it."),
                             folder.filePath(name));
    return warnings;
}

Job prepareJob(const Arguments& arguments, const StudyPlan& plan, Console& console) {
    const DataRequest request = arguments.data();
    const QDir folder(arguments.required("out"));
    if (plan.sensitive.isEmpty())
        throw UsageError(Text::tr("Name the columns to hide with --sensitive."));
    requireWritableFolder(folder.path());
    QElapsedTimer timer;
    timer.start();
    const auto study = makeStudy(loadDataset(request, console.progress()), plan, console.progress());
    console.warn(study->warnings + preflightOf(*study, console.progress())->warnings);
    return {study, folder, static_cast<double>(timer.elapsed()) / 1000};
}

void writeRun(OutputFiles& files, Run run, const Job& job, const Arguments& arguments, Console& console) {
    run.seconds.load = job.loadSeconds;
    run.audit.notes += staleFileWarnings(run, job.folder, arguments.has("share"));
    addRunFiles(files, run, job.folder.path());
    if (arguments.has("share"))
        addSharedRelease(files, run, job.folder.filePath("release.csv"),
                         job.folder.filePath("release-key.csv"));
    files.commit();
    console.warn(run.warnings());
    printRun(console.out, run);
}

ExitCode runRecipe(const Arguments& arguments, const Recipe& recipe, Console& console) {
    const Job job = prepareJob(arguments, recipe.adjusted(arguments.plan()), console);
    OutputFiles files;
    writeRun(files,
             audited(trainRun(job.study, recipe, console.progress()), AuditDepth::Full, console.progress()),
             job, arguments, console);
    return Done;
}

ExitCode searchCommand(const Arguments& arguments, Console& console) {
    SearchRequest request{arguments.number("max-leakage", 0.5, 1),
                          {},
                          arguments.has("embedding") ? arguments.required("embedding") : QString()};
    for (const QString& key : arguments.list("method"))
        request.methods.push_back(&methodNamed(key));
    const Job job = prepareJob(arguments, arguments.plan(), console);
    const SearchResult result = findBestRelease(job.study, request, console.progress());
    OutputFiles files;
    addTrials(files, result.trials, job.folder.filePath("trials.csv"));
    if (result.met && result.winner)
        writeRun(files, *result.winner, job, arguments, console);
    else
        files.commit();
    console.out << result.message << '\n';
    return result.met ? Done : LimitNotMet;
}

struct Command {
    QString name;
    QString summary;
    int options;
    std::function<ExitCode(const Arguments&, Console&)> run;
};

std::vector<Command> allCommands() {
    return {
        {"inspect", Text::tr("Show how the data is understood."), Arguments::Data | Arguments::Json,
         inspectCommand},
        {"run", Text::tr("Make a release and audit it."),
         Arguments::Data | Arguments::Methods | Arguments::Embedding | Arguments::Output,
         [](const Arguments& arguments, Console& console) {
             return runRecipe(arguments, arguments.recipe(), console);
         }},
        {"audit", Text::tr("Audit an embedding made elsewhere."),
         Arguments::Data | Arguments::Embedding | Arguments::Output,
         [](const Arguments& arguments, Console& console) {
             return runRecipe(arguments, {arguments.required("embedding"), {}}, console);
         }},
        {"search", Text::tr("Find the best release within a limit on leakage."),
         Arguments::Data | Arguments::Search | Arguments::Embedding | Arguments::Output, searchCommand},
        {"methods", Text::tr("List the methods and their parameters."), 0,
         [](const Arguments&, Console& console) {
             printMethods(console.out);
             return Done;
         }},
    };
}

QString overview() {
    QString text = Text::tr("Usage: graphveil-cli COMMAND [options]") + "\n\n";
    for (const Command& command : allCommands())
        text += "  " + command.name.leftJustified(10) + command.summary + '\n';
    return text + '\n' + Text::tr("See graphveil-cli COMMAND --help for a command's options.") + '\n';
}

ExitCode dispatch(const QStringList& words, Console& console) {
    const QString name = words.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        console.out << (name == "--version" ? "graphveil " GRAPHVEIL_VERSION "\n" : overview());
        return Done;
    }
    for (const Command& command : allCommands()) {
        if (command.name != name)
            continue;
        const Arguments arguments(words, command.summary, command.options);
        if (arguments.wantsHelp()) {
            console.out << arguments.help();
            return Done;
        }
        if ((command.options & Arguments::Data) != 0)
            setThreadCount(arguments.threads());
        return command.run(arguments, console);
    }
    throw UsageError((words.isEmpty() ? Text::tr("Give a command.")
                                      : fill(Text::tr("There is no command %1."), quoted(name))) +
                     '\n' + overview().trimmed());
}

} // namespace

int runCommandLine(const QStringList& words, QTextStream& out, QTextStream& err) {
    Console console(out, err);
    try {
        const ExitCode code = dispatch(words, console);
        out.flush();
        return code;
    } catch (const std::exception& error) {
        err << fill(Text::tr("error: %1"), describe(error)) << Qt::endl;
        return dynamic_cast<const UsageError*>(&error) != nullptr ? BadUsage : BadInput;
    }
}

} // namespace gv
