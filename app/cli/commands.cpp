#include "app/cli/commands.h"

#include "app/cli/arguments.h"
#include "app/cli/summaries.h"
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

void inspectCommand(const Arguments& arguments, Console& console) {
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
}

/// Loads the study, lets `makeRun` give a fully audited run, and writes it.
void produce(const Arguments& arguments, const StudyPlan& plan, Console& console,
             const std::function<Run(const std::shared_ptr<const Study>&, OutputFiles&)>& makeRun) {
    const DataRequest request = arguments.data();
    const QDir folder(arguments.required("out"));
    if (plan.sensitive.isEmpty())
        throw UsageError(Text::tr("Name the columns to hide with --sensitive."));
    requireWritableFolder(folder.path());
    QElapsedTimer timer;
    timer.start();
    const auto study = makeStudy(loadDataset(request, console.progress()), plan, console.progress());
    console.warn(study->warnings + preflightOf(*study, console.progress())->warnings);
    const double loadSeconds = static_cast<double>(timer.elapsed()) / 1000;

    OutputFiles files;
    Run run = makeRun(study, files);
    run.seconds.load = loadSeconds;
    addRunFiles(files, run, folder.path());
    if (arguments.has("share"))
        addSharedRelease(files, run, folder.filePath("release.csv"), folder.filePath("release-key.csv"));
    files.commit();
    console.warn(run.warnings());
    printRun(console.out, run);
}

void runRecipe(const Arguments& arguments, const Recipe& recipe, Console& console) {
    produce(arguments, recipe.adjusted(arguments.plan()), console, [&](const auto& study, OutputFiles&) {
        return audited(trainRun(study, recipe, console.progress()), AuditDepth::Full, console.progress());
    });
}

struct Command {
    QString name;
    QString summary;
    int options;
    std::function<void(const Arguments&, Console&)> run;
};

std::vector<Command> allCommands() {
    return {
        {"inspect", Text::tr("Show how the data is understood."), Arguments::Data | Arguments::Json,
         inspectCommand},
        {"run", Text::tr("Make a release and audit it."),
         Arguments::Data | Arguments::Methods | Arguments::Embedding | Arguments::Output,
         [](const Arguments& arguments, Console& console) {
             runRecipe(arguments, arguments.recipe(), console);
         }},
        {"audit", Text::tr("Audit an embedding made elsewhere."),
         Arguments::Data | Arguments::Embedding | Arguments::Output,
         [](const Arguments& arguments, Console& console) {
             runRecipe(arguments, {arguments.required("embedding"), {}}, console);
         }},
        {"methods", Text::tr("List the methods and their parameters."), 0,
         [](const Arguments&, Console& console) { printMethods(console.out); }},
    };
}

QString overview() {
    QString text = Text::tr("Usage: graphveil-cli COMMAND [options]") + "\n\n";
    for (const Command& command : allCommands())
        text += "  " + command.name.leftJustified(10) + command.summary + '\n';
    return text + '\n' + Text::tr("See graphveil-cli COMMAND --help for a command's options.") + '\n';
}

void dispatch(const QStringList& words, Console& console) {
    const QString name = words.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        console.out << (name == "--version" ? "graphveil " GRAPHVEIL_VERSION "\n" : overview());
        return;
    }
    for (const Command& command : allCommands()) {
        if (command.name != name)
            continue;
        const Arguments arguments(words, command.summary, command.options);
        if (arguments.wantsHelp()) {
            console.out << arguments.help();
            return;
        }
        if ((command.options & Arguments::Data) != 0)
            setThreadCount(arguments.threads());
        command.run(arguments, console);
        return;
    }
    throw UsageError((words.isEmpty() ? Text::tr("Give a command.")
                                      : fill(Text::tr("There is no command %1."), quoted(name))) +
                     '\n' + overview().trimmed());
}

} // namespace

int runCommandLine(const QStringList& words, QTextStream& out, QTextStream& err) {
    Console console(out, err);
    try {
        dispatch(words, console);
        out.flush();
        return 0;
    } catch (const std::exception& error) {
        err << fill(Text::tr("error: %1"), describe(error)) << Qt::endl;
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

} // namespace gv
