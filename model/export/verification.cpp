#include "model/export/verification.h"

#include "model/base/error.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/table_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace gv {
namespace {

constexpr std::array alwaysSent{"release.csv", "report.pdf", "report.html", "data-sheet.md"};
constexpr std::array sometimesSent{"labels.csv", "synthetic.csv"};

QByteArray bytesIn(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, fill(Text::tr("it could not be opened: %1."), file.errorString()));
    return file.readAll();
}

/// How many columns a table may have, by the data sheet. A sheet that does not say is of a package with one
/// label.
qsizetype columnsAllowed(const QByteArray& sheet, const QString& name) {
    const auto match =
        QRegularExpression("^<!-- " + QRegularExpression::escape(name) + R"( has (\d+) columns -->$)",
                           QRegularExpression::MultilineOption)
            .match(QString::fromUtf8(sheet));
    return match.hasMatch() ? match.captured(1).toInt() : 2;
}

/// Returns the rows. Checksums that were made again after an edit do not hide a further column.
Index checkColumns(const QString& path, const QByteArray& sheet) {
    const QString name = QFileInfo(path).fileName();
    const bool isRelease = name == "release.csv";
    const qsizetype allowed = columnsAllowed(sheet, name);
    TableReader reader(path, {','}, {});
    const QStringList header = reader.readHeader();
    for (qsizetype column = 0; column < header.size(); ++column)
        if (column == 0 ? header[0] != "id"
                        : (isRelease ? header[column] != 'z' + asText(column - 1) : column >= allowed))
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

void PackageSums::add(const QString& name, QByteArrayView bytes) {
    _files[name].add(bytes);
    if (name.endsWith(".csv"))
        _tables.add(bytes);
}

QByteArray PackageSums::checksums() const {
    QByteArray sums;
    for (const auto& [name, hash] : _files)
        sums += hash.result().toHex() + "  " + name.toUtf8() + '\n';
    return sums;
}

QByteArray columnsComment(const QString& name, qsizetype columns) {
    return "\n<!-- " + name.toUtf8() + " has " + QByteArray::number(columns) + " columns -->\n";
}

QString verifyPackage(const QString& folder) {
    const QDir send(QDir(folder).exists("send") ? QDir(folder).filePath("send") : folder);
    const QString sumsPath = send.filePath(sumsName);
    const QByteArray sums = bytesIn(sumsPath);
    const QByteArray sheet = bytesIn(send.filePath("data-sheet.md"));
    QMap<QString, QByteArray> files;
    Index people = 0;
    for (const QByteArray& line : sums.trimmed().split('\n')) {
        const auto match =
            QRegularExpression("^([0-9a-f]{64}) [ *](.+)$").match(QString::fromUtf8(line.trimmed()));
        if (!match.hasMatch())
            throw InputError(sumsPath, files.size() + 1, Text::tr("this is not a checksum and a file name."));
        const QString name = match.captured(2);
        const QString path = send.filePath(name);
        if (std::count(alwaysSent.begin(), alwaysSent.end(), name) +
                std::count(sometimesSent.begin(), sometimesSent.end(), name) ==
            0)
            throw InputError(path, Text::tr("this was added, and is no part of the package."));
        if (name.endsWith(".csv"))
            people = checkColumns(path, sheet);
        if (sha256(files[name] = bytesIn(path)).toHex() != match.captured(1))
            throw InputError(path, Text::tr("this file was changed: it does not match its checksum."));
    }
    for (const QString& name :
         send.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        if (!files.contains(name) && name != sumsName)
            throw InputError(send.filePath(name), Text::tr("this was added, and is no part of the package."));
    for (const QString name : alwaysSent)
        if (!files.contains(name))
            throw InputError(sumsPath, fill(Text::tr("%1 is missing"), name) + '.');
    if (const QString own = send.filePath("../private/") + sumsName;
        QFileInfo::exists(own) && bytesIn(own) != sums)
        throw InputError(sumsPath,
                         Text::tr("the checksums differ from the owner's copy, so the package was changed."));
    PackageSums hashed;
    for (const auto& [name, bytes] : files.asKeyValueRange())
        hashed.add(name, bytes);
    return fill(Text::tr("The package is intact: %1 files, with the vectors of %2 people."), files.size() + 1,
                people) +
           '\n' +
           fill(Text::tr("Its fingerprint, which the signed page must show, is %1."), hashed.fingerprint());
}

} // namespace gv
