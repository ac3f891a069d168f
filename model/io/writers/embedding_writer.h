#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"

#include <QIODevice>

namespace gv {

// Each writes the rows in `order`.

void writeEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids, const Rows& order,
                    const Progress& progress);

/// The vectors as .npy, and the ids as a CSV column.
void writeNpyEmbedding(QIODevice& file, QIODevice& idFile, const Matrix& vectors, const QStringList& ids,
                       const Rows& order, const Progress& progress);
/// Embedding Projector's two files.
void writeProjectorEmbedding(QIODevice& file, QIODevice& idFile, const Matrix& vectors,
                             const QStringList& ids, const Rows& order, const Progress& progress);

QByteArray valuesLine(const Matrix& vectors, Index row, char separator);

} // namespace gv
