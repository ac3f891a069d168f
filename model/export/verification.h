#pragma once

#include "model/base/sha256.h"

#include <QString>

#include <map>

namespace gv {

inline constexpr const char* sumsName = "SHA256SUMS";

/// Hashes the files of a package's send/ as their bytes pass.
class PackageSums {
public:
    /// The CSV files must come one after another, by name.
    void add(const QString& name, QByteArrayView bytes);

    /// The content of SHA256SUMS.
    QByteArray checksums() const;
    /// The SHA-256 of the CSV files. The board's page shows it.
    QString fingerprint() const { return _tables.result().toHex(); }

private:
    std::map<QString, Sha256> _files;
    Sha256 _tables;
};

/// A comment for the data sheet, by which verifyPackage() knows how many columns a table has.
QByteArray columnsComment(const QString& name, qsizetype columns);

/// Fails, naming the file and the cause, unless the package or its send/ is as it was written. Returns a few
/// sentences.
QString verifyPackage(const QString& folder);

} // namespace gv
