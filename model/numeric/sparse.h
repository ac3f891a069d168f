#pragma once

#include "model/numeric/graph.h"
#include "model/numeric/matrix.h"

namespace gv {

/// A float matrix in compressed rows.
struct SparseMatrix {
    std::vector<std::int64_t> offsets{0};
    std::vector<int> columns;
    std::vector<float> values;
};

SparseMatrix adjacency(const Graph& graph);
/// Ã = D^-½ (A + I) D^-½, where A holds the weights and D the row sums of A + I. It is symmetric.
SparseMatrix normalisedAdjacency(const Graph& graph);

/// A square matrix with only the entries in these rows or these columns.
SparseMatrix entriesTouching(const SparseMatrix& matrix, const Rows& rows);

/// out = a · b
void multiply(Matrix& out, const SparseMatrix& a, const Matrix& b);
Matrix product(const SparseMatrix& a, const Matrix& b);

} // namespace gv
