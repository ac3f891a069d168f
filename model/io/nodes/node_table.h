#pragma once

#include "model/io/import_options.h"
#include "model/io/tables/raw_table.h"

namespace gv {

/// Finds the ids, merges repeated rows and types the columns. The dataset has no edges yet.
Dataset datasetOf(RawTable table, const ImportOptions& options, const Progress& progress);

std::optional<int> guessIdColumn(const RawTable& table);

/// Those with neither a name nor a value, as a separator at the end of each line leaves.
void dropBlankColumns(RawTable& table);

/// Numbers the columns that have no name, drops an exact repeat, and renames any other whose name is repeated
/// or `taken`.
void nameColumns(RawTable& table, const QStringList& taken);

/// An id in the form in which ids are compared.
std::string canonicalId(std::string_view id);

} // namespace gv
