#include "model/reproduction/dp_gcn_data.h"

#include "model/load/source_files.h"

#include <QDir>

namespace gv {
namespace {

constexpr const char* pokecTask = "I_am_working_in_field";

DataRequest pokecRequest(const QDir& folder, const QString& name) {
    return {.nodes = folder.filePath("pokec/" + name + ".csv"),
            .edges = folder.filePath("pokec/" + name + "_relationship.txt"),
            .options = {.id = "user_id",
                        .kinds = {{pokecTask, ColumnKind::Number}},
                        .unknown = {{pokecTask, {"-1"}}}}};
}

} // namespace

QStringList dpGcnPaperMethods() {
    return {"gcn", "la-gcn", "rgcn", "sgcn", "dp-gcn"};
}

std::vector<DpGcnData> dpGcnDataSets(const QString& path) {
    const QDir folder(path);
    const StudyPlan pokec{.task = pokecTask, .sensitive = {"region"}, .disclose = 0.3};
    return {
        {"german",
         {.nodes = folder.filePath("german/german.csv"), .edges = folder.filePath("german/german_edges.txt")},
         {.task = "GoodCustomer",
          .sensitive = {"Gender"},
          .ignored = {"OtherLoansAtStore", "PurposeOfLoan"},
          .disclose = 0.3},
         {72.80, 72.91, 70.70, 71.50, 72.10},
         {92.17, 93.14, 91.31, 92.57, 87.26},
         74.40},
        {"bail",
         {.nodes = folder.filePath("bail/bail.csv")},
         {.task = "RECID",
          .sensitive = {"WHITE"},
          .disclose = 0.3,
          .similarity = 0.6,
          .similarityUsesSensitive = true},
         {93.25, 92.13, 90.19, 89.96, 91.78},
         {58.55, 54.93, 54.95, 54.98, 54.87},
         93.18},
        {"credit",
         {.nodes = folder.filePath("credit/credit.csv")},
         {.task = "NoDefaultNextMonth",
          .sensitive = {"Age"},
          .ignored = {"Single"},
          .disclose = 0.3,
          .similarity = 0.7,
          .similarityUsesSensitive = true},
         {80.44, 79.87, 79.74, 80.40, 78.78},
         {91.13, 91.08, 90.93, 90.85, 90.62},
         80.49},
        {"pokec-z",
         pokecRequest(folder, "region_job"),
         pokec,
         {84.47, 85.63, 84.26, 84.05, 84.49},
         {77.35, 78.21, 72.19, 79.31, 72.06},
         84.53},
        {"pokec-n",
         pokecRequest(folder, "region_job_2"),
         pokec,
         {86.72, 87.62, 86.34, 86.39, 86.69},
         {77.19, 77.58, 71.14, 81.60, 72.99},
         86.79},
    };
}

StoredData loadDpGcnData(const DpGcnData& data, const Progress& progress) {
    StoredData stored = loadWithChecksums(data.request, progress);
    if (data.plan.task != pokecTask)
        return stored;
    // FairGNN, whose files these are, tells the first field of work from all the others.
    Dataset dataset = *stored.dataset;
    for (double& field : dataset.editColumn(pokecTask).numbers)
        field = field > 1 ? 1 : field;
    dataset.warnings << Text::tr(
        "The fields of work above 1 were merged into 1, which a command made from this run does not do.");
    stored.dataset = std::make_shared<const Dataset>(std::move(dataset));
    return stored;
}

} // namespace gv
