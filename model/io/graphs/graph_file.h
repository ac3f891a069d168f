#pragma once

#include "model/base/progress.h"
#include "model/io/import_options.h"

namespace gv {

/// Reads GraphML, GEXF, GML, Pajek, node-link JSON, Neo4j's JSON, Matrix Market, .npz or .mat. A text format
/// is known by its content, whatever the file is called.
Dataset readGraphFile(const QString& path, const ImportOptions& options, const Progress& progress = {});

/// Gives a node table the edges of a graph file: by id or, where the file is a matrix, by row.
void takeEdgesFrom(const QString& path, Dataset& dataset, const ImportOptions& options,
                   const Progress& progress);

/// Whether the file, by its ending, holds a matrix whose rows have no ids.
bool isMatrixFile(const QString& path);

/// By the file's ending.
bool isGraphFile(const QString& path);

} // namespace gv
