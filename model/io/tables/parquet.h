#pragma once

#include "model/io/tables/row_source.h"
#include "model/numeric/matrix.h"

#include <QIODevice>
#include <memory>

namespace gv {

// Parquet, through Apache Arrow. In a build without it, opening and writing fail clearly.

bool canUseParquet();
bool isParquetFile(const QString& path);

/// The columns' names, and then each row as the text that a CSV file would hold, with a list as "[1, 2]". The
/// path may be a folder of parts. Except among edges, an index that pandas saved comes first, unless it only
/// counts from 0.
std::unique_ptr<RowSource> openParquet(const QString& path, const TableOptions& options,
                                       const Progress& progress);

/// The columns id, z0, z1..., with the rows in `order`.
void writeParquetEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids, const Rows& order);

} // namespace gv
