#include "app/cli/sharing_commands.h"

#include "app/cli/option_groups.h"
#include "app/cli/summaries.h"
#include "model/export/verification.h"
#include "model/project/project_link.h"

namespace gv {
namespace {

ExitCode printDelivery(const Delivery& delivery, Console& console) {
    if (delivery.result.run.study) {
        printRun(console.out, delivery.result.run);
        console.out << '\n';
    }
    console.out << delivery.message << '\n';
    return delivery.refused ? Refused : Done;
}

/// Parses the options, and opens the project that the operand names.
std::unique_ptr<Workspace> parseAndOpen(Options& options, Console& console) {
    return Workspace::open(options.parse().first(), console.progress());
}

} // namespace

ExitCode shareCommand(Options& options, Console& console) {
    StudyRequest study;
    SendRequest request;
    std::vector<const Method*> methods;
    QString project;
    addStudyOptions(options, study);
    addRecipientOptions(options, request.recipient, study.plan);
    addSearchedMethods(options, methods);
    options.text(
        "project", "DIR",
        Text::tr("An earlier package or project, whose releases are assessed together with this one."),
        project);
    addSendOptions(options, request, "DIR", Text::tr("The folder for the package."));
    const QStringList operands = options.parse();
    if (operands.isEmpty() ? options.has("run") : options.has("method") || options.has("project"))
        throw UsageError(Text::tr("Give either a project, or data and roles."));
    const Progress progress = console.progress();
    if (!operands.isEmpty())
        return printDelivery(shareRun(*Workspace::open(operands[0], progress), request, progress), console);
    const auto workspace = project.isEmpty() ? std::make_unique<Workspace>(packageProjectPath(request.place))
                                             : Workspace::open(project, progress);
    return printDelivery(
        shareBest(*workspace, readStudyData(study, progress), study.plan, methods, request, progress),
        console);
}

ExitCode applyCommand(Options& options, Console& console) {
    StudyRequest study;
    SendRequest request;
    QStringList sameUnits;
    addStudyOptions(options, study, true);
    addRecipientOptions(options, request.recipient, study.plan);
    options.list("same-units", "A,B",
                 Text::tr("These columns differ widely from the earlier ones, but not in their units."),
                 sameUnits);
    addSendOptions(options, request, "DIR", Text::tr("The folder for the package."));
    const auto workspace = parseAndOpen(options, console);
    if (study.plan.linkDelta)
        throw UsageError(Text::tr("New people keep the δ of the earlier ones."));
    request.linkEpsilon = study.plan.linkEpsilon;
    return printDelivery(shareNewPeople(*workspace, study.data, sameUnits, request, console.progress()),
                         console);
}

ExitCode exportCommand(Options& options, Console& console) {
    SendRequest request;
    bool isPrivate = false;
    addSendOptions(options, request, "FILE",
                   Text::tr("The release: .csv, .parquet, .npy, or .tsv for Embedding Projector."));
    addRecipientOptions(options, request.recipient);
    options.flag(
        "private",
        Text::tr("Write your own copy: with real ids, whatever the decision, and not for a recipient."),
        isPrivate);
    options.then([&] {
        if (isPrivate && options.has("pseudonyms"))
            throw UsageError(Text::tr("A private copy has real ids."));
    });
    const auto workspace = parseAndOpen(options, console);
    return printDelivery(isPrivate
                             ? exportPrivately(*workspace, request.run, request.place, console.progress())
                             : exportRun(*workspace, request, console.progress()),
                         console);
}

ExitCode reportCommand(Options& options, Console& console) {
    SendRequest request;
    bool forRecipient = false;
    addSendOptions(options, request, "FILE", Text::tr("The report: .pdf or .html."));
    options.flag("share", Text::tr("Write the variant that can go with the release."), forRecipient);
    addRecipientOptions(options, request.recipient);
    const auto workspace = parseAndOpen(options, console);
    requireReportPath(request.place);
    const ComposedReport report = composeReport(
        *workspace, request, forRecipient ? Audience::Recipient : Audience::Owner, console.progress());
    if (!report.delivery.refused)
        saveReport(*workspace, report, request.place);
    return printDelivery(report.delivery, console);
}

ExitCode verifyCommand(Options& options, Console& console) {
    console.out << verifyPackage(options.parse().first()) << '\n';
    return Done;
}

ExitCode sentCommand(Options& options, Console& console) {
    console.out << listSendings(*parseAndOpen(options, console)).join('\n') << '\n';
    return Done;
}

ExitCode withdrawCommand(Options& options, Console& console) {
    QStringList people;
    options.list("person", "ID[,ID]", Text::tr("The ids or pseudonyms of the people."), people);
    const QString place = options.parse().first();
    const auto workspace = Workspace::open(place, console.progress());
    if (people.isEmpty())
        throw UsageError(fill(Text::tr("%1 needs --%2."), "withdraw", "person"));
    console.out << withdraw(*workspace, people, place).join('\n') << '\n';
    return Done;
}

} // namespace gv
