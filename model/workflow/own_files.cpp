#include "model/workflow/own_files.h"

#include "model/export/run_files.h"

namespace gv {
namespace {

bool cleanOwnFile(const QString& path, const QStringList& ids) {
    try {
        return eraseFromCsv(path, "id,z0", spellingsInFiles(ids));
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
    QStringList unreached;
    project.changeLedger([&](Ledger& ledger) {
        for (OwnFile& file : ledger.ownFiles) {
            QStringList held = ids;
            held.removeIf([&](const QString& id) { return !file.ids.contains(id); });
            if (held.isEmpty())
                continue;
            const QString path = QDir::cleanPath(folder.absoluteFilePath(file.place));
            const bool cleaned = cleanOwnFile(path, held);
            if (!cleaned)
                unreached << path;
            if (cleaned || !QFileInfo::exists(path))
                file.ids.removeIf([&](const QString& id) { return held.contains(id); });
        }
    });
    return unreached;
}

QStringList spellingsInFiles(const QStringList& ids) {
    QStringList spellings = ids;
    for (const QString& id : ids)
        // A lasting id marks a row number with its file.
        if (id.contains('#'))
            spellings << id.section('#', -1);
    return spellings;
}

} // namespace gv
