#include "model/load/source_files.h"
#include "model/reproduction/reproduction.h"

#include <QDir>

namespace gv {
namespace {

/// One of the paper's two scenarios, and what it found (de Oliveira et al. 2021, Tables 1 and 2).
struct PhineScenario {
    const char* table;
    const char* task;
    const char* sensitive;
    /// For knn-hn, sanitize, phine and guessing: the task's accuracy and F1, then the sensitive column's.
    std::array<std::array<double, 4>, 4> published;
};

constexpr std::array<PhineScenario, 2> phineScenarios{{
    {"1",
     "Prediabetes",
     "GENDER",
     {{{0.87, 0.83, 0.70, 0.70},
       {0.87, 0.85, 0.69, 0.68},
       {0.77, 0.72, 0.66, 0.66},
       {0.61, 0.50, 0.49, 0.49}}}},
    {"2",
     "Otitis media",
     "MARITAL",
     {{{0.92, 0.80, 0.74, 0.62},
       {0.92, 0.80, 0.75, 0.59},
       {0.90, 0.73, 0.60, 0.49},
       {0.79, 0.50, 0.33, 0.44}}}},
}};

void addPhineRow(Reproduction& result, const ReproducedCell& cell, const std::array<double, 4>* published,
                 const RunRecords& runs) {
    const bool guessing = cell.method == "guess";
    int place = 0;
    for (const QString& target : QStringList{"task", "sensitive"}) {
        for (const QString& measure : QStringList{"accuracy", "f1"}) {
            result.cells.push_back(
                {cell.table, cell.data, cell.method, target + '_' + measure,
                 published != nullptr ? (*published)[place] : notANumber,
                 spreadOver(runs, "knn3_" + target + (guessing ? "_guess_" : "_") + measure)});
            ++place;
        }
    }
    for (const auto& [metric, figure] :
         {std::pair{"task_majority", "majority"}, {"sensitive_majority", "attacker_majority"}})
        result.cells.push_back(
            {cell.table, cell.data, cell.method, metric, notANumber, spreadOver(runs, figure)});
    if (!guessing)
        addAuditCells(result, cell, runs);
}

ReproducedPictures phineFigure(Project& project, StudyCache& studies, const QString& title,
                               const std::array<RunRecord, 2>& records, const Progress& progress) {
    ReproducedPictures figure{title};
    for (std::size_t side = 0; side < records.size(); ++side) {
        const Run run = reopenRun(project, studies, records[side], progress);
        figure.labels = run.study->sensitive[0];
        figure.captions[side] =
            fill(Text::tr("%1, leakage %2"), run.recipe.name(), decimals(run.audit.leakage()));
        (side == 0 ? figure.pictures.before : figure.pictures.after) =
            outlinedPictures(run, ProjectionKind::Tsne, figure.labels.classes, progress).after;
    }
    return figure;
}

} // namespace

Reproduction reproducePhine(const ReproductionRequest& request, const QString& projectPath,
                            const Progress& progress) {
    const int seeds = request.runs > 0 ? request.runs : (request.quick ? 1 : 5);
    const QDir folder(request.dataFolder);
    const StoredData stored =
        loadWithChecksums({.records = folder.exists("synthea") ? folder.filePath("synthea") : folder.path(),
                           .encoder = request.encoder},
                          progress);
    const auto project = Project::openOrCreate(projectPath, progress);
    StudyCache studies;
    const int data = project->addData(stored);
    Reproduction result{Text::tr("PHINE (de Oliveira et al. 2021), reproduced")};
    result.notes
        << fill(Text::tr(
                    "Each cell is the mean ± standard deviation of %1 runs of the paper's measure: kNN with "
                    "k = 3 under 10-fold cross-validation. Our audit gives AUCs. The text encoder is %2."),
                seeds, stored.dataset->encoder)
        << Text::tr("The sample is not the authors', so compare the order of the methods and the size of the "
                    "effects, not single cells. \"kept\" leaves the texts that give the task away in the "
                    "network, as the paper seems to; \"removed\" takes them out.");
    const QStringList methods{"knn-hn", "sanitize", "phine", "guess"};
    for (const PhineScenario& scenario : phineScenarios) {
        const QString title = fill(Text::tr("Table %1: task %2, sensitive %3"), scenario.table, scenario.task,
                                   scenario.sensitive);
        result.tables.push_back({scenario.table,
                                 title,
                                 {{"task_accuracy", Text::tr("Task accuracy")},
                                  {"task_f1", Text::tr("Task F1")},
                                  {"task_majority", Text::tr("Majority")},
                                  {"audit_task_auc", Text::tr("Audit: task AUC")}}});
        result.tables.push_back({scenario.table,
                                 {},
                                 {{"sensitive_accuracy", Text::tr("Attacker's accuracy")},
                                  {"sensitive_f1", Text::tr("Attacker's F1")},
                                  {"sensitive_majority", Text::tr("Majority")},
                                  {"audit_leakage", Text::tr("Audit: leakage")}}});
        for (const bool kept : {true, false}) {
            const SweepPlan plan{
                .study = {.task = scenario.task, .sensitive = {scenario.sensitive}, .keepTaskTexts = kept},
                .methods = {"knn-hn", "sanitize", "phine"},
                .fixed = {{"preset", "paper"}},
                .seeds = seeds,
                .followPresets = false};
            const QString variant = kept ? "synthea-kept" : "synthea-removed";
            QMap<QString, RunRecords> runs;
            for (const RunRecord& run :
                 reproducedRuns(*project, studies, data, plan, variant + ", " + title, request, progress))
                runs[run.recipe.name()].push_back(run);
            runs["guess"] = runs["knn-hn"];
            for (qsizetype place = 0; place < methods.size(); ++place)
                addPhineRow(result, {scenario.table, variant, methods[place]},
                            place < std::ssize(scenario.published) ? &scenario.published[place] : nullptr,
                            runs[methods[place]]);
            result.pictures.push_back(
                phineFigure(*project, studies,
                            fill(Text::tr("Figure %1: t-SNE by %2, %3"),
                                 &scenario - phineScenarios.data() + 2, scenario.sensitive, variant),
                            {runs["knn-hn"][0], runs["phine"][0]}, progress));
        }
    }
    return result;
}

} // namespace gv
