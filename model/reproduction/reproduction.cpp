#include "model/reproduction/reproduction.h"

#include "model/io/writers/csv_writer.h"
#include "model/reproduction/reproduction_report.h"

namespace gv {

void writeReproduction(const Reproduction& reproduction, const QDir& folder) {
    OutputFiles files;
    QIODevice& file = files.add(folder.filePath("tables.csv"));
    file.write("table,data,method,metric,published,mean,sd\n");
    for (const ReproducedCell& cell : reproduction.cells)
        file.write(csvLine({cell.table, cell.data, cell.method, cell.metric, csvFigure(cell.published, 2),
                            csvFigure(cell.measured.mean, 4), csvFigure(cell.measured.deviation, 4)}));
    const Document report = reproductionReport(reproduction);
    for (const char* name : {"report.html", "report.pdf"})
        report.write(files.add(folder.filePath(name)), name);
    files.commit();
}

RunRecords reproducedRuns(Project& project, StudyCache& studies, int data, const SweepPlan& plan,
                          const QString& name, const ReproductionRequest& request, const Progress& progress) {
    const StoredSweep sweep = project.findOrAddSweep(data, plan);
    continueSweep(
        project, studies, sweep, {},
        [&](const RunRecord&, const SweepProgress& state) {
            if (request.onRun)
                request.onRun(name, state);
        },
        progress);
    RunRecords runs;
    for (const auto& [index, record] : sweep.finishedIn(project.recordsOf(sweep))) {
        if (!record.failure.isEmpty())
            throw InputError(name, record.failureText());
        runs.push_back(record);
    }
    return runs;
}

Spread spreadOver(const RunRecords& runs, const QString& metric, double scale) {
    std::vector<double> values;
    for (const RunRecord& run : runs)
        values.push_back(scale * run.metric(metric));
    return spreadOf(values);
}

void addAuditCells(Reproduction& reproduction, const ReproducedCell& cell, const RunRecords& runs) {
    RunRecords full = runs;
    std::erase_if(full, [](const RunRecord& run) { return run.provisional(); });
    for (const QString& metric : QStringList{"task_auc", "leakage", "chance_high", "leakage_with_graph"})
        reproduction.cells.push_back(
            {cell.table, cell.data, cell.method, "audit_" + metric, notANumber, spreadOver(full, metric)});
}

} // namespace gv
