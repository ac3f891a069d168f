#include "model/export/package.h"
#include "model/load/batch_data.h"
#include "model/workflow/own_files.h"
#include "model/workflow/persons.h"
#include "model/workflow/sharing.h"

#include <QRegularExpression>

namespace gv {
namespace {

struct Erased {
    /// The categories and texts that only they had.
    QStringList gone;
    /// The files that may still hold them.
    QStringList unreached;
};

void eraseFromProject(Project& project, const QStringList& ids, Erased& erased) {
    erased.gone << project.erasePeople(ids);
    eraseFromRunFolder(project, ids);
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

QStringList withdraw(Workspace& workspace, const QStringList& names, const QString& package) {
    Project& project = workspace.project();
    undoInterrupted(project);
    const std::vector<Person> persons = personsNamed(project, workspace.ledger(), names, package);
    QStringList ids;
    for (const Person& person : persons) {
        ids << person.rows;
        if (!person.owner.isEmpty())
            ids << person.owner;
    }
    Erased erased;
    eraseFromProject(project, ids, erased);
    const Copies copies = copiesOf(project, project.ledger());
    erased.unreached << copies.missing;
    for (const auto& copy : copies.found) {
        if (copy->isWritable())
            eraseFromProject(*copy, RowOwners(*copy).withAllTheirRows(ids), erased);
        else
            erased.unreached << copy->path();
    }

    // Read only now, so that a sending that came just before the withdrawal is named too.
    const Ledger ledger = workspace.ledger();
    QStringList sentences;
    for (qsizetype place = 0; place < names.size(); ++place) {
        sentences << fill(Text::tr("%1 is withdrawn, and will be in no later release."),
                          quoted(names[place]));
        const auto& [owner, rows] = persons[place];
        if (!owner.isEmpty())
            sentences << fill(Text::tr("That is every row with %1 (%2), and any that comes later."), owner,
                              rows.size());
        for (const Sending& sending : ledger.sendings)
            for (const QString& id : rows)
                if (const qsizetype row = sending.ids.indexOf(id); row >= 0)
                    sentences << fill(
                        Text::tr("They were already sent as %1 (%2). Ask the recipient to delete that row."),
                        quoted(sending.pseudonyms.value(row, rows.size() > 1 ? id : names[place])),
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
