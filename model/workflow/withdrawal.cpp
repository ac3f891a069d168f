#include "model/export/package.h"
#include "model/export/run_files.h"
#include "model/load/batch_data.h"
#include "model/study/row_groups.h"
#include "model/workflow/own_files.h"
#include "model/workflow/sharing.h"

#include <QRegularExpression>

namespace gv {
namespace {

/// Empty if no row has this id or pseudonym.
QString lastingIdOf(Project& project, const Pseudonyms& pseudonyms, const QString& name) {
    if (const QString id = pseudonyms.key(name); !id.isEmpty())
        return id;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        if (const qsizetype person = data.dataset->ids.indexOf(name); person >= 0)
            return lastingIds(data)[person];
    }
    return pseudonyms.contains(name) ? name : QString();
}

/// Whose each row is, where a column says so.
class RowOwners {
public:
    explicit RowOwners(Project& project) {
        for (const RunRecord& record : project.records())
            _column = record.plan.group.isEmpty() ? _column : record.plan.group;
        for (const int number : project.dataTitles().keys()) {
            const StoredData data = project.data(number);
            const Column* column =
                _column.isEmpty() ? personColumn(*data.dataset) : data.dataset->findColumn(_column);
            if (column == nullptr)
                continue;
            _column = column->name;
            const QStringList ids = lastingIds(data);
            for (int row = 0; row < ids.size(); ++row)
                if (column->isKnown(row))
                    _owners[ids[row]] = _column + '=' + column->cell(row);
        }
    }

    /// As COLUMN=VALUE, or empty.
    QString ownerOf(const QString& id) const { return _owners.value(id); }
    /// The same for a value, with or without its column.
    QString ownerNamed(const QString& name) const {
        const QString owner = name.startsWith(_column + '=') ? name : _column + '=' + name;
        return _owners.key(owner).isEmpty() ? QString() : owner;
    }
    QStringList rowsOf(const QString& owner) const { return _owners.keys(owner); }

    QStringList withOtherRows(QStringList ids) const {
        for (const QString& id : QStringList(ids))
            ids << rowsOf(ownerOf(id));
        ids.removeDuplicates();
        return ids;
    }

private:
    QString _column;
    QMap<QString, QString> _owners;
};

/// The lasting ids of all the rows of the person who has this name.
QStringList rowsNamed(Project& project, const Pseudonyms& pseudonyms, const RowOwners& owners,
                      const QString& name) {
    const QString id = lastingIdOf(project, pseudonyms, name);
    const QString owner = owners.ownerNamed(name);
    if (id.isEmpty() && owner.isEmpty())
        throw InputError(project.path(), fill(Text::tr("No one has the id %1."), quoted(name)));
    if (!id.isEmpty() && !owner.isEmpty() && owners.ownerOf(id) != owner)
        throw InputError(
            project.path(),
            fill(Text::tr("%1 names one person, and a row of another. For the person, write %2."),
                 quoted(name), owner));
    return id.isEmpty() ? owners.rowsOf(owner) : owners.withOtherRows({id});
}

struct Erased {
    /// The categories and texts that only they had.
    QStringList gone;
    /// The files that may still hold them.
    QStringList unreached;
};

void eraseFromProject(Project& project, const QStringList& ids, Erased& erased) {
    erased.gone << project.erasePeople(ids);
    if (QDir folder = project.folder(); folder.dirName() == "private" && folder.cdUp())
        eraseFromRunFiles(folder.path(), spellingsInFiles(ids));
    erased.unreached << eraseFromOwnFiles(project, ids);
}

/// The files from which the project's data on these people was read.
QStringList inputsHolding(Project& project, const QStringList& ids) {
    QStringList paths;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        if (std::ranges::any_of(lastingIds(data), [&](const QString& id) { return ids.contains(id); }))
            paths << data.paths();
    }
    paths.removeDuplicates();
    return paths;
}

/// The results and reports that name one of these words. They may have been signed, so they are not
/// rewritten.
QStringList resultsNaming(const QStringList& words, const Project& project, const Ledger& ledger) {
    QStringList folders{project.folder().path(), project.folder().filePath("..")};
    for (const Sending& sending : ledger.sendings)
        folders << sending.place + "/private";
    QStringList found;
    for (const QString& folder : std::as_const(folders)) {
        QFile result(QDir::cleanPath(folder + "/result.json"));
        const QString text = result.open(QIODevice::ReadOnly) ? result.readAll() : QByteArray();
        if (std::ranges::any_of(words, [&](const QString& word) {
                return text.contains(
                    QRegularExpression('"' + QRegularExpression::escape(word) + R"([":\\])"));
            }))
            found << result.fileName();
    }
    found.removeDuplicates();
    return found;
}

} // namespace

QStringList withdraw(Workspace& workspace, const QStringList& names) {
    Project& project = workspace.project();
    undoInterrupted(project);
    const Pseudonyms pseudonyms = pseudonymsIn(workspace.ledger());
    const RowOwners owners(project);
    QList<QStringList> rows;
    QStringList ids;
    for (const QString& name : names)
        ids << rows.emplace_back(rowsNamed(project, pseudonyms, owners, name));
    Erased erased;
    eraseFromProject(project, ids, erased);
    const Copies copies = copiesOf(project, project.ledger());
    erased.unreached << copies.missing;
    for (const auto& copy : copies.found) {
        if (copy->isWritable())
            eraseFromProject(*copy, RowOwners(*copy).withOtherRows(ids), erased);
        else
            erased.unreached << copy->path();
    }

    // Read only now, so that a sending that came just before the withdrawal is named too.
    const Ledger ledger = workspace.ledger();
    QStringList sentences;
    for (qsizetype place = 0; place < names.size(); ++place) {
        sentences << fill(Text::tr("%1 is withdrawn, and will be in no later release."),
                          quoted(names[place]));
        if (const QString owner = owners.ownerOf(rows[place][0]); !owner.isEmpty())
            sentences << fill(Text::tr("That is every row with %1 (%2). A new row of theirs could not be "
                                       "recognised, so leave any out of later batches."),
                              owner, rows[place].size());
        for (const Sending& sending : ledger.sendings)
            for (const QString& id : std::as_const(rows[place]))
                if (const qsizetype row = sending.ids.indexOf(id); row >= 0)
                    sentences << fill(
                        Text::tr("They were already sent as %1 (%2). Ask the recipient to delete that row."),
                        quoted(sending.pseudonyms.value(row, rows[place].size() > 1 ? id : names[place])),
                        sendingLine(sending));
    }
    if (const QStringList inputs = inputsHolding(project, ids); !inputs.isEmpty())
        sentences << fill(
            Text::tr("Your input files are never changed. Remove them from these yourself: %1."),
            listSome(inputs, 20));
    sentences << Text::tr(
                     "The files that were sent are unchanged, so that they still match the signed report.")
              << Text::tr("Nothing was fitted again, so the stored maps and the others' vectors still "
                          "rest on everyone's data.");
    QStringList unreached = erased.unreached + resultsNaming(erased.gone, project, ledger);
    unreached.removeDuplicates();
    if (!unreached.isEmpty())
        throw InputError(sentences.join('\n') + '\n' +
                         fill(Text::tr("These files could not be cleaned, and may still tell of them, as may "
                                       "a report beside them: %1."),
                              unreached.join(", ")));
    return sentences;
}

} // namespace gv
