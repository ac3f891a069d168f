#include "app/cli/report_commands.h"

#include "app/cli/project_commands.h"
#include "app/cli/summaries.h"
#include "views/report/reproduction_report.h"
#include "views/report/run_report.h"

#include <QDir>

namespace gv {
namespace {

void addDocument(OutputFiles& files, Document document, const QStringList& paths, bool secret) {
    while (document.drawNext()) {
    }
    for (const QString& path : paths)
        document.write(files.add(path, secret), path);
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
    const auto content = std::make_shared<const ReportContent>(
        reportContent(*project, record, run, audience, console.progress()));
    OutputFiles files;
    addDocument(files, runReport(content), {path}, audience == Audience::Owner);
    files.commit();
    console.out << content->record.title() << '\n';
    printRun(console.out, content->run);
    return Done;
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
