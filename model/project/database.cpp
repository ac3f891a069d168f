#include "model/project/database.h"

#include "model/io/writers/output_files.h"

#include <QDir>
#include <QSqlError>
#include <QSqlRecord>
#include <QTemporaryFile>
#include <QtEndian>

#include <QUuid>
#include <atomic>
#include <zlib.h>

namespace gv {
namespace {

/// "GVEL", in SQLite's application_id.
constexpr qint32 projectMark = 0x4756454C;
constexpr qsizetype pieceBytes = 32 << 20;

qint64 checksumOf(const QByteArray& bytes) {
    return static_cast<qint64>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.constData()), bytes.size()));
}

/// Reads the header without SQLite, which might write to a file that is not ours to change.
void requireKnownHeader(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(path, fill(Text::tr("it could not be opened: %1."), file.errorString()));
    const QByteArray header = file.read(100);
    if (header.size() < 100 || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<qint32>(header.constData() + 68) != projectMark)
        throw InputError(
            path,
            Text::tr("this is not a Graphveil project, or its header is damaged. It was left as it is."));
    if (const auto version = qFromBigEndian<quint32>(header.constData() + 60);
        version == 0 || version > projectVersion)
        throw InputError(
            path,
            version == 0
                ? Text::tr("this is not a Graphveil project, or its header is damaged. It was left as it is.")
                : fill(Text::tr("a newer Graphveil wrote this project, in format %1; this one reads up to "
                                "%2. It was left as it is."),
                       version, projectVersion));
}

} // namespace

Database::Database(QString path, Access access) : _path(std::move(path)) {
    static std::atomic<int> connections = 0;
    // SQLite would start an empty file, which anyone could read.
    if (!QFileInfo::exists(_path))
        throw InputError(_path, Text::tr("the project file is gone. Was it moved or deleted?"));
    _name = "graphveil " + QString::number(++connections);
    _connection = QSqlDatabase::addDatabase("QSQLITE", _name);
    _connection.setDatabaseName(QFileInfo(_path).absoluteFilePath());
    _connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    try {
        if (!_connection.open())
            throw InputError(_path,
                             fill(Text::tr("it could not be opened: %1."), _connection.lastError().text()));
        for (const char* sql : {"PRAGMA trusted_schema = OFF", "PRAGMA synchronous = FULL",
                                // Otherwise what is erased would stay in the file's free pages.
                                "PRAGMA secure_delete = ON", access == Writing ? "BEGIN IMMEDIATE" : "BEGIN"})
            query(sql);
    } catch (...) {
        disconnect();
        throw;
    }
}

Database::~Database() {
    disconnect();
}

void Database::disconnect() {
    _connection = {};
    QSqlDatabase::removeDatabase(_name);
}

void Database::create(const QString& path) {
    const QString folder = QFileInfo(path).path();
    requireWritableFolder(folder);
    QDir().mkpath(folder);
    QTemporaryFile file(path + ".XXXXXX");
    const auto require = [&](bool done) {
        if (!done)
            throw InputError(path, fill(Text::tr("it could not be written: %1."), file.errorString()));
    };
    require(file.open());
    {
        Database database(file.fileName(), Writing);
        database.query("PRAGMA application_id = " + QString::number(projectMark));
        database.query("PRAGMA user_version = " + QString::number(projectVersion));
        database.query("CREATE TABLE data (number INTEGER PRIMARY KEY, digest TEXT UNIQUE, title TEXT)");
        database.query("CREATE TABLE sweeps (number INTEGER PRIMARY KEY, data INTEGER, first_run INTEGER, "
                       "size INTEGER, cancelled INTEGER)");
        database.query("CREATE TABLE runs (number INTEGER PRIMARY KEY, data INTEGER, sweep INTEGER, name "
                       "TEXT, note TEXT, starred INTEGER)");
        database.query("CREATE TABLE parts (name TEXT, piece INTEGER, crc32 INTEGER, bytes BLOB, PRIMARY KEY "
                       "(name, piece))");
        database.writePart("identity", QUuid::createUuid().toByteArray(QUuid::Id128));
        database.commit();
    }
    require(file.rename(path));
    file.setAutoRemove(false);
}

int Database::verify(const QString& path, const std::function<void()>& between) {
    requireKnownHeader(path);
    Database database(path, Reading);
    if (const QString found = database.query("PRAGMA integrity_check(1)").value(0).value(0).toString();
        found != "ok")
        database.throwDamaged(found.simplified());
    for (const QVariantList& name : database.query("SELECT DISTINCT name FROM parts")) {
        between();
        database.readPart(name[0].toString());
    }
    return database.number("PRAGMA user_version");
}

void Database::throwDamaged(const QString& detail) const {
    throw InputError(_path, fill(Text::tr("the project is damaged (%1). It was left as it is."), detail));
}

QSqlQuery Database::execute(const QString& sql, const QVariantList& values) {
    QSqlQuery statement(_connection);
    statement.setForwardOnly(true);
    const bool prepared = statement.prepare(sql);
    for (const QVariant& value : values)
        statement.addBindValue(value);
    if (prepared && statement.exec())
        return statement;
    // SQLITE_ERROR (a missing table), SQLITE_CORRUPT and SQLITE_NOTADB.
    const int code = statement.lastError().nativeErrorCode().toInt() & 0xFF;
    if (code == 1 || code == 11 || code == 26)
        throwDamaged(statement.lastError().databaseText());
    throw InputError(
        _path,
        fill(Text::tr("the project could not be read or written: %1. The runs saved so far are intact."),
             statement.lastError().databaseText()));
}

QList<QVariantList> Database::query(const QString& sql, const QVariantList& values) {
    QSqlQuery statement = execute(sql, values);
    QList<QVariantList> rows;
    while (statement.next()) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0, count = statement.record().count(); column < count; ++column)
            row << statement.value(column);
    }
    if (statement.lastError().isValid())
        throwDamaged(statement.lastError().databaseText());
    return rows;
}

int Database::number(const QString& sql, const QVariantList& values) {
    return query(sql, values).value(0).value(0).toInt();
}

void Database::commit() {
    query("COMMIT");
}

void Database::writePart(const QString& name, const QByteArray& bytes) {
    query("DELETE FROM parts WHERE name = ?", {name});
    for (qsizetype begin = 0; begin < bytes.size(); begin += pieceBytes) {
        const QByteArray piece = bytes.mid(begin, pieceBytes);
        query("INSERT INTO parts VALUES (?, ?, ?, ?)", {name, begin / pieceBytes, checksumOf(piece), piece});
    }
}

QByteArray Database::readPart(const QString& name) {
    QByteArray bytes;
    for (const QVariantList& piece :
         query("SELECT crc32, bytes FROM parts WHERE name = ? ORDER BY piece", {name})) {
        if (checksumOf(piece[1].toByteArray()) != piece[0].toLongLong())
            throwDamaged(fill(Text::tr("a wrong checksum in %1"), name));
        bytes += piece[1].toByteArray();
    }
    return bytes;
}

} // namespace gv
