#pragma once

#include <QStringList>

#include <string>
#include <vector>

// A table that Spark, Arrow or DuckDB wrote as a folder of parts.
namespace gv {

/// Every file in the folder and below it that is not hidden, with numbers in their names in rising order.
QStringList filesBelow(const QString& folder);

/// The file's path from the folder on.
QString nameWithin(const QString& folder, const QString& path);

/// Whether the file is a writer's note beside the parts, such as _SUCCESS, or lies in a folder of such notes.
bool isWritersNote(const QString& folder, const QString& path);

/// Names files of the folder that were not read.
QString unreadFilesWarning(const QString& folder, const QStringList& files);

/// Fails if the files belong to a Delta Lake or Iceberg table, whose parts include deleted rows.
void refuseVersionedTable(const QString& folder, const QStringList& files);

/// The columns that stand in the names of the folders between these two, as year=2020, with their values.
std::vector<std::pair<std::string, std::string>> partitionsOf(const QString& folder, const QString& path);

} // namespace gv
