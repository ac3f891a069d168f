#include "model/io/tables/table_parts.h"

#include "model/base/error.h"
#include "model/io/limits.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

namespace gv {

QStringList filesBelow(const QString& folder) {
    static const QRegularExpression number(R"((?<!\d)\d{1,9}(?!\d))");
    std::vector<std::pair<QString, QString>> keyed;
    for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         found.hasNext();) {
        const QString path = found.next();
        QString key = path;
        qsizetype added = 0;
        for (const QRegularExpressionMatch& match : number.globalMatch(path)) {
            const QString zeros(9 - match.capturedLength(), '0');
            key.insert(match.capturedStart() + std::exchange(added, added + zeros.size()), zeros);
        }
        keyed.emplace_back(key, path);
        if (std::ssize(keyed) > limits::files)
            throw InputError(
                folder, fill(Text::tr("the folder holds more than the limit of %1 files."), limits::files));
    }
    std::sort(keyed.begin(), keyed.end());
    QStringList paths;
    for (const auto& [key, path] : keyed)
        paths << path;
    return paths;
}

QString nameWithin(const QString& folder, const QString& path) {
    return QDir(QFileInfo(folder).absoluteFilePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
}

bool isWritersNote(const QString& folder, const QString& path) {
    static const QRegularExpression note("(^|/)_[^=/]*(/|$)");
    return nameWithin(folder, path).contains(note);
}

QString unreadFilesWarning(const QString& folder, const QStringList& files) {
    constexpr qsizetype mostNamed = 60;
    QStringList names;
    for (const QString& path : files.mid(0, mostNamed))
        names << nameWithin(folder, path);
    if (files.size() > mostNamed)
        names << QStringLiteral("…");
    return fill(Text::tr("%1: these files were not read (%2): %3."), folder, files.size(), names.join(", "));
}

void refuseVersionedTable(const QString& folder, const QStringList& files) {
    for (const QString& path : files)
        if (path.contains("/_delta_log/") || path.endsWith(".metadata.json"))
            throw InputError(
                folder, Text::tr("this is a Delta Lake or Iceberg table, whose files also hold deleted rows. "
                                 "Export its current version as plain Parquet."));
}

std::vector<std::pair<std::string, std::string>> partitionsOf(const QString& folder, const QString& path) {
    std::vector<std::pair<std::string, std::string>> columns;
    const auto decoded = [](const QString& text) {
        return QUrl::fromPercentEncoding(text.toUtf8()).trimmed().toStdString();
    };
    QStringList folders = nameWithin(folder, path).split('/');
    folders.removeLast();
    for (const QString& name : std::as_const(folders))
        if (const QString value = name.section('=', 1); name.indexOf('=') > 0)
            columns.emplace_back(decoded(name.section('=', 0, 0)),
                                 value == "__HIVE_DEFAULT_PARTITION__" ? "" : decoded(value));
    return columns;
}

} // namespace gv
