#pragma once

#include "model/io/import_options.h"
#include "model/io/raw_table.h"

namespace gv {

/// Gives every column but `idColumn` its kind and values, on the table's `rows`.
/// Whatever had to be guessed, or could not be read, is added to `warnings`.
std::vector<Column> typeColumns(const RawTable& table, const Rows& rows, std::optional<int> idColumn,
                                const ImportOptions& options, QStringList& warnings,
                                const Progress& progress);

/// A column's name as lower-case words joined by "_": "Patient ID" and "patientId" give "patient_id".
QString nameWords(const QString& name);

} // namespace gv
