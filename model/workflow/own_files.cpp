#include "model/workflow/own_files.h"

#include "model/export/run_files.h"
#include "model/load/batch_data.h"

namespace gv {
namespace {

/// For each of these lasting ids, what `spell` makes of its row's id in each of the project's datasets.
QMultiHash<QString, QString> spellingsOf(Project& project, const QStringList& ids,
                                         QString (*spell)(const Dataset&, const QString&)) {
    QMultiHash<QString, QString> spellings;
    for (const int number : project.dataTitles().keys()) {
        const StoredData data = project.data(number);
        const QStringList lasting = lastingIds(data);
        for (const QString& id : ids)
            if (const qsizetype row = lasting.indexOf(id); row >= 0)
                spellings.insert(id, spell(*data.dataset, data.dataset->ids[row]));
    }
    return spellings;
}

bool cleanOwnFile(const QString& path, const QStringList& ids) {
    try {
        return eraseFromCsv(path, "id,z0", ids);
    } catch (const InputError&) {
        // The others must still be cleaned, and the caller names this one.
        return false;
    }
}

} // namespace

void noteOwnFile(Project& project, const QString& path, const QStringList& ids) {
    if (!project.isWritable())
        return;
    const QString place = project.folder().relativeFilePath(QFileInfo(path).canonicalFilePath());
    project.changeLedger([&](Ledger& ledger) {
        std::erase_if(ledger.ownFiles, [&](const OwnFile& file) { return file.place == place; });
        ledger.ownFiles.push_back({place, ids});
    });
}

QStringList eraseFromOwnFiles(Project& project, const QStringList& ids) {
    const QDir folder = project.folder();
    const auto spellings = spellingsOf(project, ids, idInFile);
    QStringList unreached;
    project.changeLedger([&](Ledger& ledger) {
        for (OwnFile& file : ledger.ownFiles) {
            QStringList held = ids;
            held.removeIf([&](const QString& id) { return !file.ids.contains(id); });
            if (held.isEmpty())
                continue;
            const QString path = QDir::cleanPath(folder.absoluteFilePath(file.place));
            QStringList written = held;
            for (const QString& id : std::as_const(held))
                written << spellings.values(id);
            const bool cleaned = cleanOwnFile(path, written);
            if (!cleaned)
                unreached << path;
            if (cleaned || !QFileInfo::exists(path))
                file.ids.removeIf([&](const QString& id) { return held.contains(id); });
        }
    });
    return unreached;
}

void eraseFromRunFolder(Project& project, const QStringList& ids) {
    // A later batch's row numbers are stored with their marks, so they match no row of the run's own file.
    const auto asStored = [](const Dataset&, const QString& id) { return id; };
    if (QDir folder = project.folder(); folder.dirName() == "private" && folder.cdUp())
        eraseFromRunFiles(folder.path(), ids + spellingsOf(project, ids, asStored).values());
}

} // namespace gv
