#include "app/cli/commands.h"

#include "app/cli/project_commands.h"
#include "app/cli/report_commands.h"
#include "app/cli/run_commands.h"
#include "app/cli/summaries.h"
#include "model/numeric/threads.h"
#include <QIODevice>

namespace gv {
namespace {

struct Command {
    QString name;
    QString summary;
    int options;
    std::function<ExitCode(const Arguments&, Console&)> run;
    /// What follows the command, for its help. It may repeat if it ends in "...".
    QString operand = {};
};

std::vector<Command> allCommands() {
    using enum Arguments::Group;
    return {

#ifdef GRAPHVEIL_DRAWS
        {"share", Text::tr("Find the most useful release within your limits, and write its package."),
         Data | ForRecipient | Package | Share | Covered, shareCommand},
        {"apply", Text::tr("Put new people in a package's space, and write their package."),
         Data | ForRecipient | Package | Covered | OneRun, applyCommand, "DIR|PROJECT"},
#endif
        {"verify", Text::tr("Check that a package is as it was written."), 0, verifyCommand, "DIR"},
        {"sent", Text::tr("List what a project has sent."), 0, sentCommand, "DIR|PROJECT"},
        {"withdraw", Text::tr("Erase people from a project, and keep them out of later releases."), People,
         withdrawCommand, "DIR|PROJECT"},
        {"inspect", Text::tr("Show how the data is understood."), Data | Json, inspectCommand},
        {"run", Text::tr("Make a release and assess it."),
         Data | ForRecipient | Methods | Embedding | Output | Afresh, runCommand},
        {"audit", Text::tr("Assess an embedding made elsewhere."),
         Data | ForRecipient | Embedding | Output | Afresh, auditCommand},
        {"search", Text::tr("Find the best release within your limits."),
         Data | ForRecipient | Search | Embedding | Output, searchCommand},
        {"sweep", Text::tr("Try many settings, and keep the runs in a project."),
         Data | ForRecipient | Sweep | Embedding | Folder, sweepCommand},
        {"merge", Text::tr("Join the shards of a sweep."), Folder, mergeCommand, "SHARD..."},
        {"export", Text::tr("Export a release from a project."), OneRun | Export, exportCommand, "PROJECT"},
#ifdef GRAPHVEIL_DRAWS
        {"report", Text::tr("Write the report on a run of a project."), OneRun | Report | Covered,
         reportCommand, "PROJECT"},
        {"reproduce", Text::tr("Reproduce a paper's tables and figures, and audit them."), Reproduce | Folder,
         reproduceCommand, "dp-gcn|phine"},
#endif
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
        text += "  " + command.name.leftJustified(11) + command.summary + '\n';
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
        const Arguments arguments(words, command.summary, command.options, command.operand);
        if (arguments.wantsHelp()) {
            console.out << arguments.help();
            return Done;
        }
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
        if (out.status() != QTextStream::Ok)
            throw InputError(fill(Text::tr("The output could not be written: %1."),
                                  out.device() != nullptr ? out.device()->errorString() : QString()));
        return code;
    } catch (const std::exception& error) {
        err << fill(Text::tr("error: %1"), describe(error)) << Qt::endl;
        return dynamic_cast<const UsageError*>(&error) != nullptr ? BadUsage : BadInput;
    }
}

} // namespace gv
