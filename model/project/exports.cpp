#include "model/project/exports.h"

#include "model/io/csv_writer.h"
#include "model/project/result_json.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSet>

namespace gv {
namespace {

void requireFullAudit(const Run& run) {
    if (run.audit.provisional())
        throw InputError(
            Text::tr("This run has only a provisional audit. Only a fully audited release can be exported."));
}

void writeEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids, const Rows& order,
                    const Progress& progress) {
    QByteArray line = "id";
    for (Index column = 0; column < vectors.cols(); ++column)
        line += ",z" + QByteArray::number(column);
    file.write(line + '\n');
    for (const int row : order) {
        progress.throwIfStopped();
        line = csvCell(ids[row]);
        appendValues(line, vectors, row, ',');
        file.write(line += '\n');
    }
}

void writeSplit(QIODevice& file, const Study& study) {
    const QStringList parts{"train", "validation", "test"};
    file.write("id,split,disclosed\n");
    for (int row = 0; row < study.people(); ++row)
        file.write(csvLine({study.dataset->ids[row], parts[static_cast<int>(study.split[row])],
                            study.disclosed[row] ? "1" : "0"}));
}

QStringList drawPseudonyms(int count) {
    QSet<QString> taken;
    QStringList pseudonyms;
    while (pseudonyms.size() < count) {
        const QString name =
            'p' + QString::number(QRandomGenerator::system()->generate64() >> 16, 16).rightJustified(12, '0');
        if (!taken.contains(name))
            pseudonyms << *taken.insert(name);
    }
    return pseudonyms;
}

} // namespace

void addRunFiles(OutputFiles& files, const Run& run, const QString& folder, const Progress& progress) {
    requireFullAudit(run);
    const QDir out(folder);
    const Study& study = *run.study;
    if (!run.recipe.steps.empty() && isSameFile(run.recipe.embeddingFile, out.filePath("embedding.csv")))
        throw InputError(run.recipe.embeddingFile,
                         Text::tr("the results would replace this input. Choose another folder for them."));
    if (!run.recipe.steps.empty())
        writeEmbedding(files.add(out.filePath("embedding.csv")), run.release->vectors, study.dataset->ids,
                       allRows(study.people()), progress);
    writeSplit(files.add(out.filePath("split.csv")), study);
    files.add(out.filePath("result.json")).write(QJsonDocument(resultJson(run)).toJson());
}

void addSharedRelease(OutputFiles& files, const Run& run, const QString& path, const QString& keyPath,
                      const Progress& progress) {
    requireFullAudit(run);
    const Dataset& dataset = *run.study->dataset;
    Rows order = allRows(dataset.people());
    std::shuffle(order.begin(), order.end(), *QRandomGenerator::system());
    const QStringList names = keyPath.isEmpty() ? dataset.ids : drawPseudonyms(dataset.people());
    writeEmbedding(files.add(path), run.release->vectors, names, order, progress);
    if (keyPath.isEmpty())
        return;
    QIODevice& key = files.add(keyPath, true);
    key.write("pseudonym,id\n");
    for (int row = 0; row < dataset.people(); ++row)
        key.write(csvLine({names[row], dataset.ids[row]}));
}

void addTrials(OutputFiles& files, const std::vector<Trial>& trials, const QString& path) {
    QIODevice& file = files.add(path);
    file.write("method,settings,leakage,validation_auc,validation_retained_r2\n");
    const auto figure = [](double value) { return std::isnan(value) ? QString() : decimals(value, 4); };
    for (const Trial& trial : trials)
        file.write(csvLine({trial.recipe.name(), trial.recipe.changes(), figure(trial.leakage),
                            figure(trial.taskAuc), figure(trial.retainedR2)}));
}

} // namespace gv
