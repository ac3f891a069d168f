#include "model/run/earlier_releases.h"

#include "model/audit/row_evidence.h"
#include "model/base/error.h"
#include "model/io/tables/table_reader.h"
#include "model/io/vectors/embedding_file.h"
#include "model/io/writers/csv_writer.h"

#include <QDir>
#include <QFileInfo>

namespace gv {
namespace {

/// Each person's pseudonym, by the key beside the release or in its package. Empty if there is no key.
QStringList pseudonymsIn(const QString& release, const QStringList& ids, const Progress& progress) {
    const QFileInfo file(release);
    for (const QString& name : {QString(file.completeBaseName() + "-key.csv"),
                                QStringLiteral("../private/key.csv"), QStringLiteral("key.csv")}) {
        if (!file.dir().exists(name))
            continue;
        TableReader reader(file.dir().filePath(name), {','}, progress);
        QHash<QString, QString> pseudonyms;
        for (Row row; reader.next(row);)
            if (row.cells.size() >= 2)
                pseudonyms[asText(withoutFormulaGuard(row.cells[1]))] = asText(row.cells[0]);
        QStringList names;
        for (const QString& id : ids)
            names << pseudonyms.value(id, id);
        return names;
    }
    return {};
}

Matrix readEarlier(const Study& study, const QString& path, const Progress& progress) {
    const QStringList& ids = study.dataset->ids;
    Embedded found = readEmbedded(*study.dataset, path, Strangers::Skip, progress);
    if (const QStringList pseudonyms =
            found.people.empty() ? pseudonymsIn(path, ids, progress) : QStringList();
        !pseudonyms.isEmpty())
        found = readEmbedded(path, pseudonyms, Strangers::Skip, progress);
    if (found.people.empty())
        throw InputError(path, Text::tr("this is a release of other people: none of its ids is in the data. "
                                        "If it has pseudonyms, keep its key beside it."));
    // Ids that count the rows would match part of any other table.
    const bool same = std::ssize(found.people) == ids.size() && found.fileRows == ids.size();
    if (!(same && found.certain) && !areTiedToPeople(study, found.people, found.vectors, progress))
        throw InputError(path, fill(Text::tr("this seems to be a release of other people: %1 of its %2 rows "
                                             "match an id, and nothing else ties them to these people."),
                                    found.people.size(), found.fileRows));
    return withAbsentPeople(found.vectors, found.people, study.people());
}

} // namespace

Matrix withAbsentPeople(const Matrix& vectors, const Rows& people, int everyone) {
    Matrix all =
        (columnSums(vectors) / static_cast<double>(vectors.rows())).cast<float>().replicate(everyone, 1);
    putRows(all, people, vectors);
    if (std::ssize(people) == everyone)
        return all;
    Matrix absent = Matrix::Ones(everyone, 1);
    absent(people, 0).setZero();
    return sideBySide({all, absent});
}

Matrix readEarlierReleases(const Study& study, const Progress& progress) {
    Matrix all;
    for (const QString& path : study.plan.recipient.earlierFiles)
        all = sideBySide({all, readEarlier(study, path, progress)});
    return all;
}

} // namespace gv
