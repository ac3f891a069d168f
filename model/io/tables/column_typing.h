#pragma once

#include "model/io/import_options.h"
#include "model/io/tables/raw_table.h"

namespace gv {

/// Gives the dataset every column but `idColumn`, with its kind and its values on the table's `rows`, and a
/// warning of whatever had to be guessed or could not be read.
void typeColumns(const RawTable& table, const Rows& rows, std::optional<int> idColumn,
                 const ImportOptions& options, Dataset& dataset, const Progress& progress);

/// A column's name as lower-case words joined by "_": "Patient ID" and "patientId" give "patient_id".
QString nameWords(const QString& name);

} // namespace gv
