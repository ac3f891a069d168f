#include "model/export/package.h"

#include "model/export/data_sheet.h"
#include "model/export/release_files.h"
#include "model/export/result_json.h"
#include "model/export/verification.h"
#include "model/project/project_link.h"
#include "model/report/run_report.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QLockFile>

namespace gv {
namespace {

/// With the sending's key after it, the name under which send/ is staged in private/.
constexpr const char* stagedPrefix = "outgoing-";

QByteArray bytesWritten(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

QDir ownersPart(const QString& folder) {
    return QDir(folder).absoluteFilePath("private");
}

QStringList stagedIn(const QString& folder) {
    return ownersPart(folder).entryList({stagedPrefix + QStringLiteral("*")}, QDir::Dirs);
}

/// Null if another program holds it.
std::unique_ptr<QLockFile> lockPackage(const QString& folder) {
    auto lock = std::make_unique<QLockFile>(ownersPart(folder).filePath(".lock"));
    // The system's own lock then decides, which a killed program cannot leave behind.
    lock->setStaleLockTime(1);
    return lock->tryLock(100) ? std::move(lock) : nullptr;
}

/// The staged folder goes last, so that this too can be interrupted.
void undoStaged(Project& project, const QString& folder) {
    for (const QString& staged : stagedIn(folder)) {
        const QString key = staged.mid(QLatin1String(stagedPrefix).size());
        if (const Ledger ledger = project.ledger();
            std::ranges::count(ledger.sendings, key, &Sending::key) > 0)
            removeSending(project, key);
        if (!QDir(folder).exists("send"))
            for (const char* name : {"key.csv", sumsName, "result.json", "report.pdf", "report.html"})
                ownersPart(folder).remove(name);
        QDir(ownersPart(folder).filePath(staged)).removeRecursively();
    }
}

void addOwnersPart(OutputFiles& files, Project& project, const ReportContent& content,
                   const QString& folder) {
    const QDir own = ownersPart(folder);
    const Document report = ownersReport(content);
    addProjectLink(files, project, folder);
    files.add(own.filePath("result.json"))
        .write(QJsonDocument(resultJson(content.run, content.record.number)).toJson());
    for (const char* name : {"report.pdf", "report.html"})
        report.write(files.add(own.filePath(name)), name);
}

SentFiles filesToSend(const ClearedRelease& release, ReportContent& content, const Progress& progress) {
    SentFiles sent{
        {"release.csv", bytesWritten([&](QIODevice& file) { writeVectors(file, release, progress); })}};
    if (release.run().study->plan.recipient.getsTask)
        sent["labels.csv"] = bytesWritten([&](QIODevice& file) { writeLabels(file, release); });
    if (!release.table().empty())
        sent["synthetic.csv"] = bytesWritten([&](QIODevice& file) { writeTable(file, release, progress); });
    content.fingerprint = fingerprintOf(sent);
    content.untested = release.isUntested();
    content.hasTable = !release.table().empty();
    const Document report = sharedReport(release, content);
    sent.insert({{"data-sheet.md",
                  dataSheet(release, content.cover, content.record.fit > 0).toUtf8() + columnsComment(sent)},
                 {"report.pdf", report.pdf()},
                 {"report.html", report.html().toUtf8()}});
    sent.insert(sumsName, checksumsOf(sent));
    return sent;
}

} // namespace

void requireFreshPackage(const QString& folder, const QString& projectPath) {
    requireWritableFolder(ownersPart(folder).path());
    if (QDir(folder).exists("send") || (ownersPart(folder).exists("key.csv") && stagedIn(folder).isEmpty()))
        throw InputError(
            folder,
            Text::tr("this folder holds a package that may have been sent. Choose another folder, and name "
                     "this one with --project so that both releases are assessed together."));
    if (const QString own = packageProjectPath(folder);
        QFileInfo::exists(own) && !isSameFile(own, projectPath))
        throw InputError(folder, Text::tr("this folder holds another project. Choose another folder."));
}

void writePackage(Project& project, const ClearedRelease& release, ReportContent content,
                  const QString& folder, const Progress& progress) {
    const SentFiles sent = filesToSend(release, content, progress);
    const QDir own = ownersPart(folder);
    const Sending sending{.key = newSendingKey(),
                          .cover = content.cover,
                          .place = QDir(folder).absolutePath(),
                          .run = content.record.number,
                          .fit = content.record.space()};
    const QDir staged(own.filePath(stagedPrefix + sending.key));
    OutputFiles files(content.data.paths());
    addOwnersPart(files, project, content, folder);
    const auto lock = lockPackage(folder);
    if (!lock)
        throw InputError(folder, Text::tr("another program is writing a package here."));
    requireFreshPackage(folder, project.path());
    undoStaged(project, folder);
    for (const auto& [name, bytes] : sent.asKeyValueRange())
        files.addForRecipient(staged.filePath(name)).write(bytes);
    files.add(own.filePath(sumsName)).write(sent[sumsName]);
    addKey(files, release, own.filePath("key.csv"));
    progress.throwIfStopped();
    try {
        files.commit();
        release.enter(project, sending);
        if (!QDir().rename(staged.path(), QDir(folder).absoluteFilePath("send")))
            throw InputError(folder, Text::tr("the folder \"send\" could not be made here."));
    } catch (const std::exception&) {
        undoStaged(project, folder);
        throw;
    }
}

void writeOwnersPart(Project& project, const ReportContent& content, const QString& folder) {
    OutputFiles files(content.data.paths());
    addOwnersPart(files, project, content, folder);
    files.commit();
}

void undoInterrupted(Project& project) {
    for (const Sending& sending : project.ledger().sendings)
        if (const QString place = project.folder().filePath(sending.place);
            ownersPart(place).exists(stagedPrefix + sending.key))
            if (const auto lock = lockPackage(place))
                undoStaged(project, place);
}

} // namespace gv
