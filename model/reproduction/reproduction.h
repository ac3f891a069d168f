#pragma once

#include "model/io/writers/output_files.h"
#include "model/project/stored_sweeps.h"
#include "model/report/report_content.h"
#include "model/sweep/pareto.h"

namespace gv {

struct ReproductionRequest {
    QString dataFolder;
    /// Few runs, to see that it works.
    bool quick = false;
    /// Runs for each cell of a table, and for each point of a figure. 0 takes the default.
    int runs = 0;
    int figureRuns = 0;
    EncoderChoice encoder;
    /// Called as each run finishes, from any thread.
    std::function<void(const QString& sweep, const SweepProgress&)> onRun;
};

/// A row of tables.csv.
struct ReproducedCell {
    QString table;
    QString data;
    QString method;
    QString metric;
    double published = notANumber;
    Spread measured;
};

struct ReproducedTable {
    QString key;
    QString title;
    /// The metrics that make the columns, each with its heading.
    QList<std::pair<QString, QString>> metrics;
    /// A cell that is further than this from the published value is marked.
    double tolerance = notANumber;
    /// A figure's methods are the values on this axis.
    QString axis;
};

struct ReproducedPictures {
    QString title;
    Labels labels;
    std::array<QString, 2> captions;
    ReportPictures pictures;
};

struct Reproduction {
    QString title;
    QStringList notes;
    std::vector<ReproducedTable> tables;
    std::vector<ReproducedCell> cells;
    std::vector<ReproducedPictures> pictures;
};

// Both are made of sweeps in the project, so a second call runs only what the first left undone. They fail
// before opening the project if the folder holds none of the data.

Reproduction reproduceDpGcn(const ReproductionRequest& request, const QString& projectPath,
                            const Progress& progress);
Reproduction reproducePhine(const ReproductionRequest& request, const QString& projectPath,
                            const Progress& progress);

/// Writes tables.csv and the report.
void writeReproduction(const Reproduction& reproduction, const QDir& folder);

/// Runs or resumes a sweep, and returns its runs. Fails if any run did.
RunRecords reproducedRuns(Project& project, StudyCache& studies, int data, const SweepPlan& plan,
                          const QString& name, const ReproductionRequest& request, const Progress& progress);

/// Adds our audit of the fully audited runs as further metrics of `cell`'s row.
void addAuditCells(Reproduction& reproduction, const ReproducedCell& cell, const RunRecords& runs);
Spread spreadOver(const RunRecords& runs, const QString& metric, double scale = 1);

} // namespace gv
