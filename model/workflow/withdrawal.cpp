#include "model/export/package.h"
#include "model/export/run_files.h"
#include "model/load/batch_data.h"
#include "model/workflow/own_files.h"
#include "model/workflow/sharing.h"

#include <QRegularExpression>

namespace gv {
namespace {

QString lastingIdOf(Project& project, const Pseudonyms& pseudonyms, const QString& name) {
    if (const QString id = pseudonyms.key(name); !id.isEmpty())
        return id;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        if (const qsizetype person = data.dataset->ids.indexOf(name); person >= 0)
            return lastingIds(data)[person];
    }
    if (!pseudonyms.contains(name))
        throw InputError(project.path(), fill(Text::tr("No one has the id %1."), quoted(name)));
    return name;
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
    QStringList ids;
    for (const QString& name : names)
        ids << lastingIdOf(project, pseudonyms, name);
    Erased erased;
    eraseFromProject(project, ids, erased);
    const Copies copies = copiesOf(project, project.ledger());
    erased.unreached << copies.missing;
    for (const auto& copy : copies.found) {
        if (copy->isWritable())
            eraseFromProject(*copy, ids, erased);
        else
            erased.unreached << copy->path();
    }

    // Read only now, so that a sending that came just before the withdrawal is named too.
    const Ledger ledger = workspace.ledger();
    QStringList sentences;
    for (qsizetype place = 0; place < names.size(); ++place) {
        sentences << fill(Text::tr("%1 is withdrawn, and will be in no later release."),
                          quoted(names[place]));
        for (const Sending& sending : ledger.sendings)
            if (const qsizetype row = sending.ids.indexOf(ids[place]); row >= 0)
                sentences << fill(
                    Text::tr("They were already sent as %1 (%2). Ask the recipient to delete that row."),
                    quoted(sending.pseudonyms.value(row, names[place])), sendingLine(sending));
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
