#include "model/export/package.h"

#include "model/export/data_sheet.h"
#include "model/export/release_files.h"
#include "model/export/result_json.h"
#include "model/export/verification.h"
#include "model/project/project_link.h"
#include "model/report/run_report.h"

#include <QJsonDocument>
#include <QLockFile>

namespace gv {
namespace {

/// With the sending's key after it, the name under which send/ is staged in private/.
constexpr const char* stagedPrefix = "outgoing-";

/// Passes what is written on to a file, and to the package's checksums.
class SummedFile : public QIODevice {
public:
    SummedFile(QIODevice& file, QString name, PackageSums& sums)
        : _file(file), _name(std::move(name)), _sums(sums) {
        QIODevice::open(WriteOnly);
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*length*/) override { return -1; }
    qint64 writeData(const char* data, qint64 length) override {
        _sums.add(_name, {data, length});
        return _file.write(data, length);
    }

private:
    QIODevice& _file;
    QString _name;
    PackageSums& _sums;
};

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

void addOwnersReports(OutputFiles& files, const ReportContent& content, const QString& folder) {
    const QDir own = ownersPart(folder);
    const Document report = ownersReport(content);
    files.add(own.filePath("result.json"))
        .write(QJsonDocument(resultJson(content.run, content.record.number)).toJson());
    for (const char* name : {"report.pdf", "report.html"})
        report.write(files.add(own.filePath(name)), name);
}

/// Returns the checksums, and tells `content` what was sent.
QByteArray addFilesToSend(OutputFiles& files, const QDir& folder, const ClearedRelease& release,
                          ReportContent& content, const Progress& progress) {
    PackageSums sums;
    const auto add = [&](const QString& name) {
        return std::make_unique<SummedFile>(files.addForRecipient(folder.filePath(name)), name, sums);
    };
    const Study& study = *release.run().study;
    QByteArray sheet = dataSheet(release, content.cover, content.record.fit > 0).toUtf8();
    if (study.plan.recipient.getsTask) {
        writeLabels(*add("labels.csv"), release);
        sheet += columnsComment("labels.csv", 1 + study.taskNames().size());
    }
    writeVectors(*add("release.csv"), release, progress);
    content.hasTable = !release.table().empty();
    if (content.hasTable) {
        writeTable(*add("synthetic.csv"), release, progress);
        sheet += columnsComment("synthetic.csv", 1 + std::ssize(release.table()));
    }
    content.fingerprint = sums.fingerprint();
    content.untested = release.isUntested();
    const Document report = sharedReport(release, content);
    add("data-sheet.md")->write(sheet);
    add("report.pdf")->write(report.pdf());
    add("report.html")->write(report.html().toUtf8());
    files.addForRecipient(folder.filePath(sumsName)).write(sums.checksums());
    return sums.checksums();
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

void writePackage(Project& project, ClearedRelease release, ReportContent content, const QString& folder,
                  const Progress& progress) {
    const QDir own = ownersPart(folder);
    const Sending sending{.key = newSendingKey(),
                          .cover = content.cover,
                          .place = QDir(folder).absolutePath(),
                          .run = content.record.number,
                          .fit = content.record.space()};
    const QDir staged(own.filePath(stagedPrefix + sending.key));
    OutputFiles files(content.data.paths());
    addProjectLink(files, project, folder);
    const auto lock = lockPackage(folder);
    if (!lock)
        throw InputError(folder, Text::tr("another program is writing a package here."));
    requireFreshPackage(folder, project.path());
    undoStaged(project, folder);
    const QByteArray sums = addFilesToSend(files, staged, release, content, progress);
    files.add(own.filePath(sumsName)).write(sums);
    addOwnersReports(files, content, folder);
    addKey(files, release, own.filePath("key.csv"));
    progress.throwIfStopped();
    release.dropTable();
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
    addProjectLink(files, project, folder);
    addOwnersReports(files, content, folder);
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
