#include "model/export/run_files.h"

#include "model/export/result_json.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/embedding_writer.h"

#include <QDir>
#include <QJsonDocument>

namespace gv {
namespace {

void writeSplit(QIODevice& file, const Study& study) {
    const QStringList parts{"train", "validation", "test"};
    file.write("id,split,disclosed\n");
    for (int row = 0; row < study.people(); ++row)
        file.write(csvLine({study.dataset->ids[row], parts[static_cast<int>(study.split[row])],
                            study.disclosed[row] ? "1" : "0"}));
}

} // namespace

void requireInputSpared(const QString& embeddingFile, const QString& folder) {
    if (isSameFile(embeddingFile, QDir(folder).filePath("embedding.csv")))
        throw InputError(embeddingFile,
                         Text::tr("the results would replace this input. Choose another folder for them."));
}

void addRunFiles(OutputFiles& files, const Run& run, const std::function<int()>& number,
                 const QString& folder, const Progress& progress) {
    if (run.audit.provisional())
        throw InputError(
            Text::tr("This run has only a provisional audit. Only a fully audited release can be exported."));
    const QDir out(folder);
    const Study& study = *run.study;
    if (!run.recipe.isExternal())
        requireInputSpared(run.recipe.embeddingFile, folder);
    if (!run.recipe.isExternal())
        writeEmbedding(files.add(out.filePath("embedding.csv")), run.release->vectors, study.dataset->ids,
                       run.released(), progress);
    writeSplit(files.add(out.filePath("split.csv")), study);
    QIODevice& file = files.add(out.filePath("result.json"));
    files.flush();
    file.write(QJsonDocument(resultJson(run, number())).toJson());
}

bool eraseFromCsv(const QString& path, const char* header, const QStringList& ids) {
    QFile old(path);
    if (!old.open(QIODevice::ReadOnly) || !old.peek(32).startsWith(header))
        return false;
    QSet<QByteArray> starts;
    for (const QString& id : ids)
        starts << csvCell(id) + ',';
    OutputFiles files;
    QIODevice& rest = files.add(path);
    rest.write(old.readLine());
    while (!old.atEnd()) {
        QByteArray row = old.readLine();
        // A quoted id may hold a line break.
        while (row.count('"') % 2 == 1 && !old.atEnd())
            row += old.readLine();
        if (std::ranges::none_of(starts, [&](const QByteArray& start) { return row.startsWith(start); }))
            rest.write(row);
    }
    files.commit();
    return true;
}

void eraseFromRunFiles(const QString& folder, const QStringList& ids) {
    eraseFromCsv(QDir(folder).filePath("embedding.csv"), "id,z0", ids);
    eraseFromCsv(QDir(folder).filePath("split.csv"), "id,split,disclosed", ids);
}

void addTrials(OutputFiles& files, const std::vector<Trial>& trials, const QString& path) {
    QIODevice& file = files.add(path);
    file.write("method,settings,leakage,validation_auc,validation_retained_r2,decision\n");
    for (const Trial& trial : trials)
        file.write(csvLine({trial.recipe.name(), trial.recipe.changes(), csvFigure(trial.leakage, 4),
                            csvFigure(trial.taskAuc, 4), csvFigure(trial.retainedR2, 4),
                            trial.decision ? keyOf(*trial.decision) : QString()}));
}

} // namespace gv
