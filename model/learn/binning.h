#pragma once

#include "model/numeric/matrix.h"
#include "model/numeric/simd.h"

namespace gv {

/// Some rows of a matrix, with each value replaced by its bin. The bins are narrowest in the tails.
struct BinnedRows {
    /// `mostBins` is at most 256. A column with no more values than that gets a bin for each.
    BinnedRows(const Matrix& x, const Rows& chosen, int mostBins);

    /// Some of the rows of `all`, with its bins.
    BinnedRows(const BinnedRows& all, const Rows& chosen);

    Index blockCount() const { return (std::ssize(edges) + laneCount - 1) / laneCount; }
    /// The bins of `laneCount` columns, row after row.
    const std::uint8_t* block(Index place) const { return bins.data() + place * rows * laneCount; }

    Index rows;
    /// For each block, the most bins that a column has.
    std::vector<int> binCounts;
    /// For each column, the value that a row must exceed to lie beyond each bin but the last.
    std::vector<std::vector<float>> edges;
    std::vector<std::uint8_t> bins;
};

} // namespace gv
