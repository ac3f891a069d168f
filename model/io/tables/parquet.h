#pragma once

#include "model/io/tables/row_source.h"
#include "model/numeric/matrix.h"

#include <QIODevice>
#include <memory>

namespace gv {

// Parquet, through Apache Arrow. In a build without it, opening and writing fail clearly.

bool canUseParquet();
bool isParquetFile(const QString& path);

/// The columns' names, and then each row as the text that a CSV file would hold. A list is written as "[1,
/// 2]".
std::unique_ptr<RowSource> openParquet(const QString& path, const Progress& progress);

/// The columns id, z0, z1..., with the rows in `order`.
void writeParquetEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids, const Rows& order);

} // namespace gv
