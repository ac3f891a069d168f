#pragma once

#include "model/io/tables/raw_table.h"

namespace gv {

// Files that give each person features without being a table: JSON from ids to lists, objects or values, and
// matrices.

/// It reads no more than the file's start.
bool isFeatureJson(const QString& path);
/// By the file's ending.
bool isFeatureMatrix(const QString& path);

/// The first column is "id". A matrix's ids are its row numbers. Sparse features become one column of the
/// kind List.
RawTable readFeatureFile(const QString& path, const Progress& progress);

/// Links each person to the people or things in their list.
void takeEdgesFromLists(const QString& path, Dataset& dataset, const ImportOptions& options,
                        const Progress& progress);

} // namespace gv
