#include "model/numeric/block_product.h"

#include "model/numeric/simd.h"

#include <algorithm>
#include <array>
#include <bit>

namespace gv {
namespace {

constexpr Index panelDepth = 256;

using DoubleLanes = double __attribute__((vector_size(sizeof(Lanes))));
using WideDoubleLanes = double __attribute__((vector_size(sizeof(WideLanes))));

/// One register tile. Rows past the end repeat the last one and are not stored. Meanwhile as many values as
/// it reads of `a` are fetched from the address `ahead` on.
template <typename Vector, Index Vectors, typename Scalar>
[[gnu::always_inline]] inline void multiplyTile(Scalar* out, Index outStep, Strided<Scalar> a,
                                                const Scalar* panel, ProductShape shape, bool accumulate,
                                                std::uintptr_t ahead) {
    constexpr Index lanes = sizeof(Vector) / sizeof(Scalar);
    std::array<const Scalar*, tileRows> rows{};
    for (Index row = 0; row < tileRows; ++row)
        rows[row] = a.data + std::min(row, shape.rows - 1) * a.rowStep;
    Vector sums[tileRows][Vectors] = {};
    for (Index k = 0; k < shape.depth; ++k) {
        __builtin_prefetch(std::bit_cast<const void*>(ahead + k * tileRows * sizeof(Scalar)), 0, 2);
#pragma GCC unroll 6
        for (Index row = 0; row < tileRows; ++row) {
#pragma GCC unroll 4
            for (Index v = 0; v < Vectors; ++v)
                addScaled(sums[row][v], rows[row][k * a.columnStep], panel + (k * Vectors + v) * lanes);
        }
    }
#pragma GCC unroll 6
    for (Index row = 0; row < tileRows; ++row) {
        if (row >= shape.rows)
            break;
#pragma GCC unroll 4
        for (Index v = 0; v < Vectors; ++v) {
            Vector sum = sums[row][v];
            Scalar* target = out + row * outStep + v * lanes;
            const Index left = shape.columns - v * lanes;
            if (left >= lanes) {
                if (accumulate)
                    addScaled(sum, Scalar{1}, target);
                std::memcpy(target, &sum, sizeof sum);
            } else {
                for (Index lane = 0; lane < left; ++lane)
                    target[lane] = accumulate ? target[lane] + sum[lane] : sum[lane];
            }
        }
    }
}

/// For as many columns as fit in `Vectors`. Each value is summed in the same order whatever their width.
template <typename Vector, Index Vectors, typename Scalar>
[[gnu::always_inline]] inline void multiplyPanel(Scalar* out, Index outStep, Strided<Scalar> a,
                                                 Strided<Scalar> b, ProductShape shape, bool add) {
    constexpr Index width = Vectors * sizeof(Vector) / sizeof(Scalar);
    alignas(64) std::array<Scalar, panelDepth * width> panel;
    const bool whole = shape.columns == width && b.columnStep == 1;
    if (!whole)
        std::fill_n(panel.data(), shape.depth * width, Scalar{});
    for (Index k = 0; k < shape.depth; ++k) {
        const Scalar* source = b.from(k, 0).data;
        if (whole)
            std::memcpy(&panel[k * width], source, width * sizeof(Scalar));
        else
            for (Index j = 0; j < shape.columns; ++j)
                panel[k * width + j] = source[j * b.columnStep];
    }
    // A tall matrix comes from memory. What follows is a later tile's rows or, if it is flipped, the next
    // panel's.
    const bool flipped = a.rowStep == 1;
    const auto aheadOf = [&](Index row) {
        const Index offset = flipped ? shape.depth * (a.columnStep + row) : (row + 2 * tileRows) * a.rowStep;
        return std::bit_cast<std::uintptr_t>(a.data) + offset * sizeof(Scalar);
    };
    for (Index row = 0; row < shape.rows; row += tileRows)
        multiplyTile<Vector, Vectors>(out + row * outStep, outStep, a.from(row, 0), panel.data(),
                                      {std::min(tileRows, shape.rows - row), shape.depth, shape.columns}, add,
                                      aheadOf(row));
}

GV_VECTORISED void multiplyNarrowPanel(float* out, Index outStep, Strided<float> a, Strided<float> b,
                                       ProductShape shape, bool add) {
    if (shape.columns > laneCount)
        multiplyPanel<Lanes, 2>(out, outStep, a, b, shape, add);
    else
        multiplyPanel<Lanes, 1>(out, outStep, a, b, shape, add);
}

GV_VECTORISED void multiplyNarrowPanel(double* out, Index outStep, Strided<double> a, Strided<double> b,
                                       ProductShape shape, bool add) {
    multiplyPanel<DoubleLanes, 2>(out, outStep, a, b, shape, add);
}

GV_WIDE void multiplyWidePanel(float* out, Index outStep, Strided<float> a, Strided<float> b,
                               ProductShape shape, bool add) {
    if (shape.columns > Index{3} * wideLaneCount)
        multiplyPanel<WideLanes, 4>(out, outStep, a, b, shape, add);
    else if (shape.columns > Index{2} * wideLaneCount)
        multiplyPanel<WideLanes, 3>(out, outStep, a, b, shape, add);
    else if (shape.columns > wideLaneCount)
        multiplyPanel<WideLanes, 2>(out, outStep, a, b, shape, add);
    else
        multiplyPanel<WideLanes, 1>(out, outStep, a, b, shape, add);
}

GV_WIDE void multiplyWidePanel(double* out, Index outStep, Strided<double> a, Strided<double> b,
                               ProductShape shape, bool add) {
    if (shape.columns > wideLaneCount)
        multiplyPanel<WideDoubleLanes, 4>(out, outStep, a, b, shape, add);
    else
        multiplyPanel<WideDoubleLanes, 2>(out, outStep, a, b, shape, add);
}

template <typename Scalar>
void multiplyByPanels(Scalar* out, Strided<Scalar> a, Strided<Scalar> b, ProductShape shape, bool add) {
    const bool wide = hasWideLanes() && shape.columns > laneCount;
    const Index width = (wide ? 4 * sizeof(WideLanes) : 2 * sizeof(Lanes)) / sizeof(Scalar);
    for (Index k = 0; k < shape.depth; k += panelDepth) {
        for (Index column = 0; column < shape.columns; column += width) {
            const ProductShape part{shape.rows, std::min(panelDepth, shape.depth - k),
                                    std::min(width, shape.columns - column)};
            if (wide)
                multiplyWidePanel(out + column, shape.columns, a.from(0, k), b.from(k, column), part,
                                  add || k > 0);
            else
                multiplyNarrowPanel(out + column, shape.columns, a.from(0, k), b.from(k, column), part,
                                    add || k > 0);
        }
    }
}

// A classifier of two classes multiplies by two columns, which would leave most of a panel's lanes empty. The
// kernels below run along the rows of the other factor instead.

/// For an `a` whose rows are contiguous and at least a vector long.
GV_VECTORISED void dotRowsWithPair(float* out, Strided<float> a, Strided<float> b, ProductShape shape,
                                   bool add) {
    constexpr Index height = 4;
    const Index vectors = (shape.depth + laneCount - 1) / laneCount;
    // The last vector overlaps the one before it, and has zeros there.
    const auto startOf = [&](Index vector) { return std::min(vector * laneCount, shape.depth - laneCount); };
    std::vector<float> packed(2 * vectors * laneCount);
    for (Index k = 0; k < shape.depth; ++k)
        for (Index j = 0, vector = k / laneCount; j < shape.columns; ++j)
            packed[(2 * vector + j) * laneCount + k - startOf(vector)] = *b.from(k, j).data;
    for (Index first = 0; first < shape.rows; first += height) {
        std::array<const float*, height> rows{};
        for (Index row = 0; row < height; ++row)
            rows[row] = a.from(std::min(first + row, shape.rows - 1), 0).data;
        Lanes sums[height][2] = {};
        for (Index vector = 0; vector < vectors; ++vector) {
            Lanes left;
            Lanes right;
            std::memcpy(&left, &packed[2 * vector * laneCount], sizeof left);
            std::memcpy(&right, &packed[(2 * vector + 1) * laneCount], sizeof right);
#pragma GCC unroll 4
            for (Index row = 0; row < height; ++row) {
                Lanes own;
                std::memcpy(&own, rows[row] + startOf(vector), sizeof own);
                sums[row][0] += own * left;
                sums[row][1] += own * right;
            }
        }
        Lanes pairs[height];
#pragma GCC unroll 4
        for (Index row = 0; row < height; ++row)
            pairs[row] = __builtin_shufflevector(sums[row][0], sums[row][1], 0, 8, 1, 9, 4, 12, 5, 13) +
                         __builtin_shufflevector(sums[row][0], sums[row][1], 2, 10, 3, 11, 6, 14, 7, 15);
        Lanes quads[2];
#pragma GCC unroll 2
        for (Index half = 0; half < 2; ++half)
            quads[half] =
                __builtin_shufflevector(pairs[2 * half], pairs[2 * half + 1], 0, 1, 8, 9, 4, 5, 12, 13) +
                __builtin_shufflevector(pairs[2 * half], pairs[2 * half + 1], 2, 3, 10, 11, 6, 7, 14, 15);
        const Lanes dots = __builtin_shufflevector(quads[0], quads[1], 0, 1, 2, 3, 8, 9, 10, 11) +
                           __builtin_shufflevector(quads[0], quads[1], 4, 5, 6, 7, 12, 13, 14, 15);
        float* target = out + first * shape.columns;
        if (!add && shape.columns == 2 && first + height <= shape.rows) {
            std::memcpy(target, &dots, sizeof dots);
            continue;
        }
        for (Index row = 0; row < std::min(height, shape.rows - first); ++row)
            for (Index j = 0; j < shape.columns; ++j, ++target)
                *target = (add ? *target : 0) + dots[2 * row + j];
    }
}

/// For an `a` whose columns are contiguous and at least a vector long.
GV_VECTORISED void sumColumnsByPair(float* out, Strided<float> a, Strided<float> b, ProductShape shape,
                                    bool add) {
    constexpr Index together = 4;
    const Index vectors = (shape.rows + laneCount - 1) / laneCount;
    const auto startOf = [&](Index vector) { return std::min(vector * laneCount, shape.rows - laneCount); };
    std::vector<float> sums(2 * vectors * laneCount);
    for (Index first = 0; first < shape.depth; first += together) {
        std::array<const float*, together> columns{};
        std::array<std::array<float, 2>, together> factors{};
        for (Index k = 0; k < together; ++k) {
            columns[k] = a.from(0, std::min(first + k, shape.depth - 1)).data;
            if (first + k < shape.depth)
                factors[k] = {*b.from(first + k, 0).data, *b.from(first + k, shape.columns - 1).data};
        }
        for (Index vector = 0; vector < vectors; ++vector) {
#pragma GCC unroll 2
            for (Index j = 0; j < 2; ++j) {
                float* target = &sums[(2 * vector + j) * laneCount];
                Lanes sum;
                std::memcpy(&sum, target, sizeof sum);
#pragma GCC unroll 4
                for (Index k = 0; k < together; ++k)
                    addScaled(sum, factors[k][j], columns[k] + startOf(vector));
                std::memcpy(target, &sum, sizeof sum);
            }
        }
    }
    for (Index row = 0; row < shape.rows; ++row)
        for (Index j = 0, vector = row / laneCount; j < shape.columns; ++j, ++out)
            *out = (add ? *out : 0) + sums[(2 * vector + j) * laneCount + row - startOf(vector)];
}

} // namespace

void multiplyBlock(float* out, Strided<float> a, Strided<float> b, ProductShape shape, bool add) {
    if (shape.columns <= 2 && a.columnStep == 1 && shape.depth >= laneCount)
        dotRowsWithPair(out, a, b, shape, add);
    else if (shape.columns <= 2 && a.rowStep == 1 && shape.rows >= laneCount)
        sumColumnsByPair(out, a, b, shape, add);
    else
        multiplyByPanels(out, a, b, shape, add);
}

void multiplyBlock(double* out, Strided<double> a, Strided<double> b, ProductShape shape, bool add) {
    multiplyByPanels(out, a, b, shape, add);
}

} // namespace gv
