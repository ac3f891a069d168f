#include "model/numeric/sparse.h"

#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <bit>
#include <cmath>

namespace gv {
namespace {

struct SparseRow {
    const int* columns;
    const float* values;
    Index count;
};

/// Sums a strip of the row's neighbours in registers. `Sum` is Lanes or float.
template <typename Sum, Index Count>
[[gnu::always_inline]] inline void gatherStrip(float* out, SparseRow row, const float* b, Index width) {
    Sum sums[Count] = {};
    for (Index entry = 0; entry < row.count; ++entry) {
        const float* source = b + row.columns[entry] * width;
#pragma GCC unroll 4
        for (Index i = 0; i < Count; ++i) {
            if constexpr (std::is_same_v<Sum, float>)
                sums[i] += row.values[entry] * source[i];
            else
                addScaled(sums[i], row.values[entry], source + i * laneCount);
        }
    }
    std::memcpy(out, sums, sizeof sums);
}

/// Two columns, which is what two classes need. Two neighbours share a vector, and two vectors hide the
/// latency.
[[gnu::always_inline]] inline void gatherPair(float* out, SparseRow row, const float* b, Index width) {
    using Quad = float __attribute__((vector_size(16)));
    using Halves = double __attribute__((vector_size(16)));
    const auto pairAt = [&](Index entry) {
        double both = 0;
        std::memcpy(&both, b + row.columns[entry] * width, sizeof both);
        return both;
    };
    Quad low = {};
    Quad high = {};
    Index entry = 0;
    for (; entry + 4 <= row.count; entry += 4) {
        Quad weights;
        std::memcpy(&weights, row.values + entry, sizeof weights);
        low += __builtin_shufflevector(weights, weights, 0, 0, 1, 1) *
               std::bit_cast<Quad>(Halves{pairAt(entry), pairAt(entry + 1)});
        high += __builtin_shufflevector(weights, weights, 2, 2, 3, 3) *
                std::bit_cast<Quad>(Halves{pairAt(entry + 2), pairAt(entry + 3)});
    }
    for (; entry < row.count; ++entry)
        low += row.values[entry] * std::bit_cast<Quad>(Halves{pairAt(entry), 0});
    low += high;
    out[0] = low[0] + low[2];
    out[1] = low[1] + low[3];
}

GV_VECTORISED void gatherRows(float* out, const SparseMatrix& a, const float* b, Index width, Index begin,
                              Index end) {
    constexpr Index wide = Index{4} * laneCount;
    for (Index node = begin; node < end; ++node) {
        const std::int64_t first = a.offsets[node];
        const SparseRow row{a.columns.data() + first, a.values.data() + first, a.offsets[node + 1] - first};
        float* target = out + node * width;
        Index j = 0;
        for (; j + wide <= width; j += wide)
            gatherStrip<Lanes, 4>(target + j, row, b + j, width);
        for (; j + wide / 2 <= width; j += wide / 2)
            gatherStrip<Lanes, 2>(target + j, row, b + j, width);
        for (; j + laneCount <= width; j += laneCount)
            gatherStrip<Lanes, 1>(target + j, row, b + j, width);
        for (; j + 2 <= width; j += 2)
            gatherPair(target + j, row, b + j, width);
        // An odd column is quicker as part of a pair.
        if (width == 1)
            gatherStrip<float, 1>(target, row, b, width);
        else if (j < width)
            gatherPair(target + j - 1, row, b + j - 1, width);
    }
}

} // namespace

SparseMatrix adjacency(const Graph& graph) {
    SparseMatrix matrix;
    for (int node = 0; node < graph.nodeCount(); ++node) {
        const auto around = graph.neighbours(node);
        matrix.columns.insert(matrix.columns.end(), around.begin(), around.end());
        for (int place = 0; place < graph.degree(node); ++place)
            matrix.values.push_back(graph.weight(node, place));
        matrix.offsets.push_back(std::ssize(matrix.columns));
    }
    return matrix;
}

SparseMatrix normalisedAdjacency(const Graph& graph) {
    std::vector<float> scale(graph.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node)
        scale[node] = 1 / std::sqrt(graph.strength(node) + 1);
    SparseMatrix matrix;
    matrix.columns.reserve(2 * graph.edgeCount() + graph.nodeCount());
    matrix.values.reserve(matrix.columns.capacity());
    for (int node = 0; node < graph.nodeCount(); ++node) {
        const auto add = [&](int other, float weight) {
            matrix.columns.push_back(other);
            matrix.values.push_back(scale[node] * scale[other] * weight);
        };
        add(node, 1);
        for (int place = 0; place < graph.degree(node); ++place)
            add(graph.neighbours(node)[place], graph.weight(node, place));
        matrix.offsets.push_back(std::ssize(matrix.columns));
    }
    return matrix;
}

SparseMatrix entriesTouching(const SparseMatrix& matrix, const Rows& rows) {
    std::vector<bool> chosen(matrix.offsets.size() - 1, false);
    for (const int row : rows)
        chosen[row] = true;
    SparseMatrix kept;
    for (std::size_t row = 0; row < chosen.size(); ++row) {
        for (std::int64_t entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; ++entry) {
            if (chosen[row] || chosen[matrix.columns[entry]]) {
                kept.columns.push_back(matrix.columns[entry]);
                kept.values.push_back(matrix.values[entry]);
            }
        }
        kept.offsets.push_back(std::ssize(kept.columns));
    }
    return kept;
}

void multiply(Matrix& out, const SparseMatrix& a, const Matrix& b) {
    out.resize(std::ssize(a.offsets) - 1, b.cols());
    parallelBlocks(out.rows(), 512, [&](Index begin, Index end) {
        gatherRows(out.data(), a, b.data(), b.cols(), begin, end);
    });
}

Matrix product(const SparseMatrix& a, const Matrix& b) {
    Matrix out;
    multiply(out, a, b);
    return out;
}

} // namespace gv
