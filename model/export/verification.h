#pragma once

#include <QMap>
#include <QString>

namespace gv {

/// The bytes of each file of a package's send/, by its name.
using SentFiles = QMap<QString, QByteArray>;

inline constexpr const char* sumsName = "SHA256SUMS";

/// The content of SHA256SUMS.
QByteArray checksumsOf(const SentFiles& files);
/// The SHA-256 of the CSV files, one after another by name. The board's page shows it.
QString fingerprintOf(const SentFiles& files);
/// A comment for the data sheet, by which verifyPackage() knows the columns of each table.
QByteArray columnsComment(const SentFiles& files);

/// Fails, naming the file and the cause, unless the package or its send/ is as it was written. Returns a few
/// sentences.
QString verifyPackage(const QString& folder);

} // namespace gv
