#include "app/cli/commands.h"

#include "app/cli/sharing_commands.h"
#include "app/cli/study_commands.h"

#include <QIODevice>

namespace gv {
namespace {

struct Command {
    QString name;
    QString summary;
    ExitCode (*run)(Options&, Console&);
    /// What follows the command; see Options.
    QString operand = {};
};

std::vector<Command> allCommands() {
    return {
        {"share",
         Text::tr("Write a package: of the most useful release within your limits, or of a project's run."),
         shareCommand, "[PROJECT]"},
        {"apply", Text::tr("Put new people in a package's space, and write their package."), applyCommand,
         "DIR|PROJECT"},
        {"verify", Text::tr("Check that a package is as it was written."), verifyCommand, "DIR"},
        {"sent", Text::tr("List what a project has sent."), sentCommand, "DIR|PROJECT"},
        {"withdraw", Text::tr("Erase people from a project, and keep them out of later releases."),
         withdrawCommand, "DIR|PROJECT"},
        {"inspect", Text::tr("Show how the data is understood."), inspectCommand},
        {"run", Text::tr("Make a release and assess it."), runCommand},
        {"audit", Text::tr("Assess an embedding made elsewhere."), auditCommand},
        {"search", Text::tr("Find the best release within your limits."), searchCommand},
        {"sweep", Text::tr("Try many settings, and keep the runs in a project."), sweepCommand},
        {"merge", Text::tr("Join the shards of a sweep."), mergeCommand, "SHARD..."},
        {"export", Text::tr("Export a release from a project."), exportCommand, "PROJECT"},
        {"report", Text::tr("Write the report on a run of a project."), reportCommand, "PROJECT"},
        {"reproduce", Text::tr("Reproduce a paper's tables and figures, and audit them."), reproduceCommand,
         "dp-gcn|phine"},
        {"methods", Text::tr("List the methods and their parameters."), methodsCommand},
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
        try {
            Options options(words, command.summary, command.operand);
            return command.run(options, console);
        } catch (const HelpWanted& help) {
            console.out << help.text;
            return Done;
        }
    }
    throw UsageError((words.isEmpty() ? Text::tr("Give a command.")
                                      : fill(Text::tr("There is no command %1."), quoted(name))) +
                     '\n' + overview().trimmed());
}

} // namespace

int runCommandLine(const QStringList& words, QTextStream& out, QTextStream& err,
                   const std::stop_token& stop) {
    Console console(out, err, stop);
    try {
        const ExitCode code = dispatch(words, console);
        out.flush();
        if (out.status() != QTextStream::Ok)
            throw InputError(fill(Text::tr("The output could not be written: %1."),
                                  out.device() != nullptr ? out.device()->errorString() : QString()));
        return code;
    } catch (const Cancelled&) {
        return Interrupted;
    } catch (const std::exception& error) {
        err << fill(Text::tr("error: %1"), describe(error)) << Qt::endl;
        return dynamic_cast<const UsageError*>(&error) != nullptr ? BadUsage : BadInput;
    }
}

} // namespace gv
