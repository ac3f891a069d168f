#pragma once

#include "model/base/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace gv {

/// The format version that is written. A file of a later one is refused.
constexpr int projectVersion = 2;

/// A connection to a project's SQLite file, for one piece of work on one thread. What a writing connection
/// does takes effect at commit(), whole or not at all. Every failure names the file.
class Database {
public:
    enum Access { Reading, Writing };

    Database(QString path, Access access);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Makes an empty project that only its owner can read. It appears whole, and replaces no file.
    static void create(const QString& path);
    /// Fails, and changes nothing, unless the file is a sound project of a version that can be read, which it
    /// returns.
    static int verify(const QString& path, const std::function<void()>& between);

    QList<QVariantList> query(const QString& sql, const QVariantList& values = {});
    /// The first value of the first row; 0 if there is none.
    int number(const QString& sql, const QVariantList& values = {});
    void commit();

    // A part is a named run of bytes, stored in pieces with checksums.
    void writePart(const QString& name, const QByteArray& bytes);
    /// Empty if there is none.
    QByteArray readPart(const QString& name);

    [[noreturn]] void throwDamaged(const QString& detail) const;

private:
    QSqlQuery execute(const QString& sql, const QVariantList& values);

    void disconnect();

    QString _path;
    QString _name;
    QSqlDatabase _connection;
};

} // namespace gv
