#include "model/export/package.h"

#include "model/base/error.h"
#include "model/export/data_sheet.h"
#include "model/export/release_files.h"
#include "model/export/result_json.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/table_reader.h"
#include "model/load/batch_data.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gv {
namespace {

constexpr const char* sumsName = "SHA256SUMS";
constexpr std::array sentNames{"release.csv", "labels.csv", "report.pdf", "report.html", "data-sheet.md"};

QByteArray bytesWritten(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

QByteArray bytesIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, fill(Text::tr("it could not be opened: %1."), file.errorString()));
    return file.readAll();
}

QByteArray sha256Of(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Returns the rows. Checksums that were made again after an edit do not hide a further column.
Index checkColumns(const QString& path, bool isRelease) {
    TableReader reader(path, {','}, {});
    const QStringList header = reader.readHeader();
    for (qsizetype column = 0; column < header.size(); ++column)
        if (column == 0 ? header[0] != "id"
                        : (isRelease ? header[column] != 'z' + asText(column - 1) : column > 1))
            throw InputError(path, fill(Text::tr("the column %1 was added."), quoted(header[column])));
    Index rows = 0;
    for (Row row; reader.next(row); ++rows)
        if (isRelease && !std::all_of(row.cells.begin() + 1, row.cells.end(), [](const std::string& cell) {
                return parsePlainNumber(cell).has_value();
            }))
            throw InputError(path, row.line, Text::tr("a vector holds something that is not a number."));
    return rows;
}

} // namespace

QString packageProjectPath(const QString& folder) {
    return QDir(folder).absoluteFilePath("private/project.graphveil");
}

void requireFreshPackage(const QString& folder) {
    requireWritableFolder(folder);
    if (QDir(folder).exists("send") || QDir(folder).exists("private/key.csv"))
        throw InputError(
            folder,
            Text::tr("this folder holds a package that may have been sent. Choose another folder, and name "
                     "this one with --project so that both releases are assessed together."));
}

void writePackage(Project& project, const Shipment& shipment, const Cover& cover,
                  const PackageReports& reports, const QString& folder, const Progress& progress) {
    requireFreshPackage(folder);
    const Run& run = shipment.run;
    const QDir own(QDir(folder).absoluteFilePath("private"));
    const QDir send(QDir(folder).absoluteFilePath("send"));
    const StoredData data = project.data(shipment.record.data);
    OutputFiles files(data.paths());
    files.add(own.filePath("result.json"), true).write(QJsonDocument(resultJson(run)).toJson());
    files.add(own.filePath("report.pdf"), true).write(reports.ownerPdf);
    files.add(own.filePath("report.html"), true).write(reports.ownerHtml);
    const auto addProject = [&] { project.addCopy(files, packageProjectPath(folder)); };
    if (!shipment.cleared) {
        addProject();
        files.commit();
        return;
    }
    const Recipient& recipient = run.study->plan.recipient;
    const ReleaseNames names(run, recipient.getsIds ? QString() : own.filePath("key.csv"), lastingIds(data),
                             pseudonymsIn(wholeLedger(project)));
    names.addKey(files);
    QMap<QString, QByteArray> sent{
        {"release.csv", bytesWritten([&](QIODevice& file) { names.writeVectors(file, progress); })},
        {"report.pdf", reports.sharedPdf},
        {"report.html", reports.sharedHtml},
        {"data-sheet.md", dataSheet(run, cover, shipment.fit != shipment.record.number).toUtf8()}};
    if (recipient.getsTask)
        sent["labels.csv"] = bytesWritten([&](QIODevice& file) { names.writeLabels(file); });
    QByteArray sums;
    for (const auto& [name, bytes] : sent.asKeyValueRange()) {
        files.add(send.filePath(name)).write(bytes);
        sums += sha256Of(bytes) + "  " + name.toUtf8() + '\n';
    }
    files.add(own.filePath(sumsName), true).write(sums);
    files.add(send.filePath(sumsName)).write(sums);
    commitSending(project, files, shipment.record, run,
                  {.cover = cover,
                   .place = QDir(folder).absolutePath(),
                   .projects = {packageProjectPath(folder)},
                   .fit = shipment.fit,
                   .pseudonyms = names.pseudonyms()},
                  addProject);
}

ReportContent shipmentContent(Project& project, const Shipment& shipment, const Cover& cover,
                              const Progress& progress) {
    ReportContent content = reportContent(project, shipment.record, shipment.run, Audience::Owner, progress);
    content.cover = cover;
    return content;
}

QString packageMessage(const Shipment& shipment, const QString& folder) {
    const QDir place(folder);
    return shipment.cleared
               ? fill(Text::tr("Hand over only %1. Keep %2 to yourself."), place.filePath("send"),
                      place.filePath("private"))
               : fill(Text::tr("Nothing was written to send. The report on the nearest release is in %1."),
                      place.filePath("private"));
}

QString verifyPackage(const QString& folder) {
    const QDir send(QDir(folder).exists("send") ? QDir(folder).filePath("send") : folder);
    const QString sumsPath = send.filePath(sumsName);
    const QByteArray sums = bytesIn(sumsPath);
    QStringList listed{sumsName};
    for (const QByteArray& line : sums.trimmed().split('\n')) {
        const auto match =
            QRegularExpression("^([0-9a-f]{64}) [ *](.+)$").match(QString::fromUtf8(line.trimmed()));
        if (!match.hasMatch())
            throw InputError(sumsPath, listed.size(), Text::tr("this is not a checksum and a file name."));
        listed << match.captured(2);
        if (std::find(sentNames.begin(), sentNames.end(), listed.last()) == sentNames.end())
            throw InputError(send.filePath(listed.last()),
                             Text::tr("this was added, and is no part of the package."));
        if (listed.last().endsWith(".csv"))
            checkColumns(send.filePath(listed.last()), listed.last() == "release.csv");
        if (sha256Of(bytesIn(send.filePath(listed.last()))) != match.captured(1))
            throw InputError(send.filePath(listed.last()),
                             Text::tr("this file was changed: it does not match its checksum."));
    }
    for (const QString& name :
         send.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        if (!listed.contains(name))
            throw InputError(send.filePath(name), Text::tr("this was added, and is no part of the package."));
    for (const QString name : sentNames)
        if (!listed.contains(name) && name != "labels.csv")
            throw InputError(sumsPath, fill(Text::tr("%1 is missing"), name) + '.');
    if (const QString own = send.filePath("../private/") + sumsName;
        QFileInfo::exists(own) && bytesIn(own) != sums)
        throw InputError(sumsPath,
                         Text::tr("the checksums differ from the owner's copy, so the package was changed."));
    return fill(Text::tr("The package is intact: %1 files, with the vectors of %2 people."), listed.size(),
                checkColumns(send.filePath("release.csv"), true));
}

} // namespace gv
