#include "model/export/release_files.h"

#include "model/export/exports.h"
#include "model/io/csv_writer.h"
#include "model/io/embedding_writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QtEndian>

namespace gv {
namespace {

QString besideRelease(const QString& path, const QString& ending) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ending);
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

QStringList releasePaths(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "npy")
        return {path, besideRelease(path, "-ids.csv")};
    if (suffix == "tsv")
        return {path, besideRelease(path, "_metadata.tsv")};
    if (suffix != "csv")
        throw UsageError(
            fill(Text::tr("%1 must end in one of: %2."), path, QStringLiteral(".csv, .npy, .tsv")));
    return {path};
}

void writeLabels(QIODevice& file, const Study& study, const QStringList& names, const Rows& order) {
    const Labels task = study.task.value_or(Labels());
    file.write(csvLine({"id", task.name}));
    for (const int row : order)
        file.write(csvLine({names[row], task.classNames.value(task.classes.of.at(row))}));
}

QString keyPathFor(const QString& path) {
    return besideRelease(path, "-key.csv");
}

void addSharedRelease(OutputFiles& files, const Run& run, const QString& path, const QString& keyPath,
                      const Progress& progress) {
    requireFullAudit(run);
    const QStringList paths = releasePaths(path);
    const Dataset& dataset = *run.study->dataset;
    const Matrix& vectors = run.release->vectors;
    Rows order = allRows(dataset.people());
    std::shuffle(order.begin(), order.end(), *QRandomGenerator::system());
    const QStringList names = keyPath.isEmpty() ? dataset.ids : drawPseudonyms(dataset.people());
    QIODevice& file = files.add(path);
    if (paths.size() == 1)
        writeEmbedding(file, vectors, names, order, progress);
    else
        (paths[1].endsWith(".csv") ? writeNpyEmbedding : writeProjectorEmbedding)(
            file, files.add(paths[1]), vectors, names, order, progress);
    if (run.study->plan.recipient.getsTask)
        writeLabels(files.add(besideRelease(path, "-labels.csv")), *run.study, names, order);
    if (keyPath.isEmpty())
        return;
    QIODevice& key = files.add(keyPath, true);
    key.write("pseudonym,id\n");
    for (int row = 0; row < dataset.people(); ++row)
        key.write(csvLine({names[row], dataset.ids[row]}));
}

QString releaseChecksum(const Matrix& vectors, const Progress& progress) {
    QByteArrayList lines;
    for (Index row = 0; row < vectors.rows(); ++row) {
        progress.throwIfStopped();
        lines << valuesLine(vectors, row, ',');
    }
    std::sort(lines.begin(), lines.end());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray& line : std::as_const(lines))
        hash.addData(line);
    return hash.result().toHex();
}

} // namespace gv
