#pragma once

#include "model/io/tables/raw_table.h"

namespace gv {

/// A table in any format that can describe people.
RawTable readAnyTable(const QString& path, const ImportOptions& options, const Progress& progress);

/// Adds the file's columns to the dataset, by id or, if it has no ids, by row.
void joinTable(Dataset& dataset, const QString& path, const ImportOptions& options, const Progress& progress);

} // namespace gv
