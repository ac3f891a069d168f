#include "model/export/release_files.h"

#include "model/export/exports.h"
#include "model/io/tables/parquet.h"
#include "model/io/tables/table_reader.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/embedding_writer.h"
#include "model/load/batch_data.h"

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

QString drawPseudonym(QSet<QString>& taken) {
    for (;;) {
        const QString name =
            'p' + QString::number(QRandomGenerator::system()->generate64() >> 16, 16).rightJustified(12, '0');
        if (!taken.contains(name))
            return *taken.insert(name);
    }
}

QList<QStringList> readKey(const QString& path) {
    QList<QStringList> rows;
    if (!QFileInfo::exists(path))
        return rows;
    TableReader reader(path, {','}, {});
    if (reader.readHeader() != QStringList{"pseudonym", "id"})
        throw InputError(path, Text::tr("this file is not a key, and would be replaced by one. Choose "
                                        "another name for the release."));
    for (Row row; reader.next(row);)
        rows << QStringList{asText(row.cells[0]), asText(withoutFormulaGuard(row.cells[1]))};
    return rows;
}

} // namespace

QStringList releasePaths(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "npy")
        return {path, besideRelease(path, "-ids.csv")};
    if (suffix == "tsv")
        return {path, besideRelease(path, "_metadata.tsv")};
    if (suffix != "csv" && suffix != "parquet")
        throw UsageError(
            fill(Text::tr("%1 must end in one of: %2."), path, QStringLiteral(".csv, .npy, .tsv, .parquet")));
    return {path};
}

QString keyPathFor(const QString& path) {
    return besideRelease(path, "-key.csv");
}

ReleaseNames::ReleaseNames(const Run& run, QString keyPath, const QStringList& ids, const Pseudonyms& known)
    : _run(run), _keyPath(std::move(keyPath)), _names(run.study->dataset->ids), _order(run.released()),
      _key(readKey(_keyPath)) {
    requireFullAudit(run);
    Pseudonyms inKey;
    QSet<QString> taken(known.begin(), known.end());
    for (const QStringList& row : std::as_const(_key))
        inKey[row[1]] = *taken.insert(row[0]);
    for (const int person : _order) {
        const QString id = idInFile(*run.study->dataset, _names[person]);
        _names[person] = _keyPath.isEmpty() ? id : inKey.value(id, known.value(ids.value(person)));
        if (_names[person].isEmpty())
            _names[person] = drawPseudonym(taken);
        if (!inKey.contains(id))
            _key << QStringList{_names[person], id};
    }
    std::shuffle(_order.begin(), _order.end(), *QRandomGenerator::system());
}

QStringList ReleaseNames::pseudonyms() const {
    QStringList names;
    for (const int person : _keyPath.isEmpty() ? Rows() : _run.released())
        names << _names[person];
    return names;
}

void ReleaseNames::writeVectors(QIODevice& file, const Progress& progress) const {
    writeEmbedding(file, _run.release->vectors, _names, _order, progress);
}

void ReleaseNames::writeLabels(QIODevice& file) const {
    const Labels task = _run.study->task.value_or(Labels());
    file.write(csvLine({"id", task.name}));
    for (const int row : _order)
        file.write(csvLine({_names[row], task.classNames.value(task.classes.of.at(row))}));
}

void ReleaseNames::addKey(OutputFiles& files) const {
    if (_keyPath.isEmpty())
        return;
    QIODevice& key = files.add(_keyPath, true);
    key.write("pseudonym,id\n");
    for (const QStringList& row : _key)
        key.write(csvLine(row));
}

void ReleaseNames::addRelease(OutputFiles& files, const QString& path, const Progress& progress) const {
    const QStringList paths = releasePaths(path);
    QIODevice& file = files.add(path);
    if (isParquetFile(path))
        writeParquetEmbedding(file, _run.release->vectors, _names, _order);
    else if (paths.size() == 1)
        writeVectors(file, progress);
    else
        (paths[1].endsWith(".csv") ? writeNpyEmbedding : writeProjectorEmbedding)(
            file, files.add(paths[1]), _run.release->vectors, _names, _order, progress);
    if (_run.study->plan.recipient.getsTask)
        writeLabels(files.add(besideRelease(path, "-labels.csv")));
    addKey(files);
}

void exportRelease(Project& project, const RunRecord& record, const Run& run, const QString& path,
                   const QString& keyPath, const Progress& progress) {
    const StoredData data = project.data(record.data);
    OutputFiles files(data.paths() << project.path() << run.recipe.embeddingFile
                                   << run.study->plan.recipient.earlierFiles);
    const ReleaseNames names(run, keyPath, lastingIds(data), pseudonymsIn(wholeLedger(project)));
    names.addRelease(files, path, progress);
    if (QFileInfo(project.path()).isWritable())
        commitSending(project, files, record, run,
                      {.place = QFileInfo(path).absoluteFilePath(), .pseudonyms = names.pseudonyms()});
    else
        files.commit();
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
