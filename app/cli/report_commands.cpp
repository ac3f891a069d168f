#include "app/cli/report_commands.h"

#include "app/cli/project_commands.h"
#include "app/cli/summaries.h"
#include "model/methods/registry.h"
#include "model/run/earlier_releases.h"
#include "views/report/package_documents.h"
#include "views/report/reproduction_report.h"
#include "views/report/run_report.h"

#include <QDir>
#include <QTemporaryDir>

namespace gv {
namespace {

void addDocument(OutputFiles& files, Document document, const QStringList& paths, bool secret) {
    while (document.drawNext()) {
    }
    for (const QString& path : paths)
        document.write(files.add(path, secret), path);
}

ExitCode ship(Project& project, const Shipment& shipment, const Cover& cover, const QString& folder,
              Console& console) {
    console.warn(shipment.run.warnings());
    PackageDocuments documents(shipmentContent(project, shipment, cover, console.progress()));
    while (documents.drawNext()) {
    }
    writePackage(project, shipment, cover, documents.reports(), folder, console.progress());
    printRun(console.out, shipment.run);
    console.out << '\n' << shipment.message << '\n' << packageMessage(shipment, folder) << '\n';
    return shipment.cleared ? Done : LimitNotMet;
}

} // namespace

ExitCode reportCommand(const Arguments& arguments, Console& console) {
    const QString path = arguments.required("out");
    requireReportPath(path);
    requireWritableFolder(QFileInfo(path).path());
    const auto project = Project::open(projectFileIn(arguments.operands().first()), console.progress());
    requireProjectSpared(*project, path);
    const Audience audience = arguments.has("share") ? Audience::Recipient : Audience::Owner;
    StudyCache studies;
    const auto [record, run] =
        settledRun(*project, studies, chosenRun(*project, arguments), console.progress());
    const auto content =
        std::make_shared<ReportContent>(reportContent(*project, record, run, audience, console.progress()));
    if (arguments.has("to") || arguments.has("purpose") || arguments.has("author"))
        content->cover = arguments.cover();
    OutputFiles files(content->data.paths());
    addDocument(files, runReport(content), {path}, audience == Audience::Owner);
    files.commit();
    console.out << content->record.title() << '\n';
    printRun(console.out, content->run);
    return Done;
}

ExitCode shareCommand(const Arguments& arguments, Console& console) {
    const QString folder = arguments.required("out");
    const StudyPlan plan = arguments.plan();
    const DataRequest request = arguments.data();
    ShareRequest share{.acceptsUntested = arguments.has("accept-untested")};
    for (const QString& key : arguments.list("method"))
        share.methods.push_back(&methodNamed(key));
    requireSensitive(plan);
    requireFreshPackage(folder);
    const StoredData data = loadWithChecksums(request, console.progress());
    StudyCache studies;
    const auto study = studies.get(data.dataset, plan, console.progress());
    console.warn(study->warnings + preflightOf(*study, console.progress())->warnings);
    readEarlierReleases(*study, console.progress());
    // The package gets a copy, so that a command that fails leaves nothing there.
    const QTemporaryDir scratch;
    const QString own = QFileInfo::exists(packageProjectPath(folder)) ? packageProjectPath(folder)
                                                                      : scratch.filePath("project.graphveil");
    const auto project = arguments.has("project")
                             ? Project::open(projectFileIn(arguments.required("project")), console.progress())
                             : Project::openOrCreate(own, console.progress());
    return ship(*project, prepareShare(*project, studies, data, plan, share, console.progress()),
                arguments.cover(), folder, console);
}

ExitCode applyCommand(const Arguments& arguments, Console& console) {
    const QString folder = arguments.required("out");
    BatchRequest request{.data = arguments.data(),
                         .run = arguments.count("run", 0),
                         .acceptsUntested = arguments.has("accept-untested")};
    if (arguments.recipient() != Recipient())
        request.recipient = arguments.recipient();
    requireFreshPackage(folder);
    const auto project = Project::open(projectFileIn(arguments.operands().first()), console.progress());
    StudyCache studies;
    const Shipment shipment = prepareBatch(*project, studies, request, console.progress());
    return ship(*project, shipment, coverFor(*project, shipment, arguments.cover()), folder, console);
}

ExitCode reproduceCommand(const Arguments& arguments, Console& console) {
    const QString paper = arguments.operands().first();
    if (paper != "dp-gcn" && paper != "phine")
        throw UsageError(fill(Text::tr("The paper must be dp-gcn or phine, not %1."), quoted(paper)));
    const QDir folder(arguments.required("out"));
    const ReproductionRequest request{
        arguments.required("data"),
        arguments.has("quick"),
        arguments.count("runs", 0),
        arguments.count("figure-runs", 0),
        {arguments.optional("encoder"), arguments.has("download")},
        [&](const QString& name, const SweepProgress& state) { console.showSweep(name, state); }};
    requireWritableFolder(folder.path());
    const Reproduction reproduction = (paper == "phine" ? reproducePhine : reproduceDpGcn)(
        request, folder.filePath("project.graphveil"), console.progress());
    OutputFiles files;
    addReproducedCells(files, reproduction, folder.filePath("tables.csv"));
    addDocument(files, reproductionReport(reproduction),
                {folder.filePath("report.html"), folder.filePath("report.pdf")}, false);
    files.commit();
    console.out << reproduction.notes.join('\n') << '\n'
                << fill(Text::tr("The tables, the report and the project are in %1."), folder.path()) << '\n';
    return Done;
}

} // namespace gv
