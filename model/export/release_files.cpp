#include "model/export/release_files.h"

#include "model/io/tables/parquet.h"
#include "model/io/tables/table_reader.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/embedding_writer.h"
#include "model/load/batch_data.h"

#include <QDir>

namespace gv {
namespace {

QString besideRelease(const QString& path, const QString& ending) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + ending);
}

void addInFormat(const std::function<QIODevice&(const QString&)>& add, const QString& path,
                 const Matrix& vectors, const QStringList& names, const Rows& order,
                 const Progress& progress) {
    const QStringList paths = releasePaths(path);
    QIODevice& file = add(path);
    if (isParquetFile(path))
        writeParquetEmbedding(file, vectors, names, order);
    else if (paths.size() == 1)
        writeEmbedding(file, vectors, names, order, progress);
    else
        (paths[1].endsWith(".csv") ? writeNpyEmbedding : writeProjectorEmbedding)(
            file, add(paths[1]), vectors, names, order, progress);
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

Pseudonyms readKey(const QString& path) {
    Pseudonyms key;
    if (!QFileInfo::exists(path))
        return key;
    TableReader reader(path, {','}, {});
    if (reader.readHeader() != QStringList{"pseudonym", "id"})
        throw InputError(path, Text::tr("this file is not a key, and would be replaced by one. Choose "
                                        "another name for the release."));
    for (Row row; reader.next(row);)
        key[asText(withoutFormulaGuard(row.cells[1]))] = asText(row.cells[0]);
    return key;
}

void writeVectors(QIODevice& file, const ClearedRelease& release, const Progress& progress) {
    writeEmbedding(file, release.run().release->vectors, release.names(), release.order(), progress);
}

void writeLabels(QIODevice& file, const ClearedRelease& release) {
    const Study& study = *release.run().study;
    file.write(csvLine(QStringList{"id"} + study.taskNames()));
    for (const int row : release.order()) {
        QStringList cells{release.names()[row]};
        for (const Labels* task : study.tasks())
            cells << task->classNames.value(task->classes.of[row]);
        file.write(csvLine(cells));
    }
}

void writeTable(QIODevice& file, const ClearedRelease& release, const Progress& progress) {
    QStringList header{"id"};
    QStringList unknown;
    for (const DrawnColumn& column : release.table()) {
        // A feature may be called "id" where the people's ids are called something else.
        header << (column.name() == "id" ? "id.1" : column.name());
        unknown << release.run().study->dataset->unknownWords.value(column.name()).value(0);
    }
    file.write(csvLine(header));
    const auto linesOf = [&](const Rows& rows) {
        QByteArrayList lines;
        for (const int row : rows)
            lines << csvCell(release.names()[row]);
        for (Index place = 0; place < unknown.size(); ++place) {
            // Gathered first, as the rows lie all over a long column.
            const Column part = release.table()[place].cellsOf(rows);
            for (int row = 0; row < part.size(); ++row)
                // A number or a date needs no quotes and no guard.
                (lines[row] += ',') += part.isNumeric()
                                           ? part.cell(row).toLatin1()
                                           : csvCell(part.isKnown(row) ? part.cell(row) : unknown.at(place));
        }
        return lines.join('\n') += '\n';
    };
    writeLines(file, release.order(), linesOf, progress);
}

void addKey(OutputFiles& files, const ClearedRelease& release, const QString& path) {
    const Study& study = *release.run().study;
    if (study.plan.recipient.getsIds)
        return;
    const Pseudonyms kept = readKey(path);
    // By pseudonym and id.
    std::vector<std::pair<QString, QString>> rows;
    for (const auto& [id, pseudonym] : kept.asKeyValueRange())
        rows.emplace_back(pseudonym, id);
    for (const int person : release.run().released())
        rows.emplace_back(release.names()[person], idInFile(*study.dataset, study.dataset->ids[person]));
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    QIODevice& key = files.addKey(path);
    key.write("pseudonym,id\n");
    for (const auto& [pseudonym, id] : rows)
        key.write(csvLine({pseudonym, id}));
}

void addRelease(OutputFiles& files, const ClearedRelease& release, const QString& path,
                const Progress& progress) {
    addInFormat([&](const QString& name) -> QIODevice& { return files.addForRecipient(name); }, path,
                release.run().release->vectors, release.names(), release.order(), progress);
    if (release.run().study->plan.recipient.getsTask)
        writeLabels(files.addForRecipient(besideRelease(path, "-labels.csv")), release);
    addKey(files, release, keyPathFor(path));
}

void addPrivateCopy(OutputFiles& files, const Run& run, const Rows& people, const QString& path,
                    const Progress& progress) {
    QStringList ids = run.study->dataset->ids;
    for (QString& id : ids)
        id = idInFile(*run.study->dataset, id);
    addInFormat([&](const QString& name) -> QIODevice& { return files.add(name); }, path,
                run.release->vectors, ids, people, progress);
}

} // namespace gv
