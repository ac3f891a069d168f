#include "model/numeric/dense.h"

#include "model/numeric/block_product.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <algorithm>

namespace gv {
namespace {

constexpr Index elementwiseBlock = 2048;

void multiplyByRowBlocks(Matrix& out, Strided<float> a, Strided<float> b, ProductShape shape) {
    out.resize(shape.rows, shape.columns);
    if (shape.depth == 0 || out.size() == 0) {
        out.setZero();
        return;
    }
    parallelBlocks(shape.rows, 64 * tileRows, [&](Index begin, Index end) {
        multiplyBlock(&out(begin, 0), a.from(begin, 0), b, {end - begin, shape.depth, shape.columns});
    });
}

GV_VECTORISED void activateRows(float* __restrict values, const float* __restrict bias, Index rows,
                                Index width, float dropout, std::uint32_t key) {
    if (dropout == 0) {
        for (Index row = 0; row < rows; ++row, values += width)
            for (Index j = 0; j < width; ++j)
                values[j] = values[j] + bias[j] > 0 ? values[j] + bias[j] : 0.0F;
        return;
    }
    const auto threshold = static_cast<std::int32_t>(dropout * 0x1p24F);
    const float scale = 1 / (1 - dropout);
    for (Index row = 0; row < rows; ++row, values += width, key += static_cast<std::uint32_t>(width)) {
        for (int j = 0; j < static_cast<int>(width); ++j) {
            const float kept = hashedBits(key + static_cast<std::uint32_t>(j)) >= threshold ? scale : 0.0F;
            const float sum = values[j] + bias[j];
            values[j] = (sum > 0 ? sum : 0.0F) * kept;
        }
    }
}

GV_VECTORISED void backActivateRows(float* __restrict gradient, float* __restrict biasGradient,
                                    const float* __restrict activated, Index rows, Index width, float scale) {
    for (Index row = 0; row < rows; ++row, gradient += width, activated += width) {
        for (Index j = 0; j < width; ++j) {
            gradient[j] *= activated[j] > 0 ? scale : 0.0F;
            biasGradient[j] += gradient[j];
        }
    }
}

/// Goes back through `second` and the activation, for a block of rows. `sums` has a row for each row of
/// `secondFlipped`, and last one for the bias.
GV_VECTORISED void backFeedRows(float* __restrict slope, float* __restrict sums,
                                const float* __restrict outSlope, const float* __restrict hidden,
                                const float* __restrict secondFlipped, ProductShape shape, float scale) {
    const Index width = shape.depth;
    for (Index row = 0; row < shape.rows; ++row, slope += width, hidden += width, outSlope += shape.columns) {
        for (Index j = 0; j < width; ++j) {
            slope[j] = outSlope[0] * secondFlipped[j];
            sums[j] += outSlope[0] * hidden[j];
        }
        for (Index column = 1; column < shape.columns; ++column) {
            for (Index j = 0; j < width; ++j) {
                slope[j] += outSlope[column] * secondFlipped[column * width + j];
                sums[column * width + j] += outSlope[column] * hidden[j];
            }
        }
        for (Index j = 0; j < width; ++j) {
            slope[j] *= hidden[j] > 0 ? scale : 0.0F;
            sums[shape.columns * width + j] += slope[j];
        }
    }
}

constexpr Index fusedBlock = 40 * tileRows;

} // namespace

void feedForward(Matrix& out, Matrix& hidden, const Matrix& input, const Matrix& first, const Matrix& bias,
                 const Matrix& second, float dropout, std::uint32_t dropoutKey) {
    const Index width = first.cols();
    hidden.resize(input.rows(), width);
    out.resize(input.rows(), second.cols());
    parallelBlocks(input.rows(), fusedBlock, [&](Index begin, Index end) {
        if (input.cols() == 0)
            hidden.middleRows(begin, end - begin).setZero();
        multiplyBlock(&hidden(begin, 0), strided(input).from(begin, 0), strided(first),
                      {end - begin, input.cols(), width});
        activateRows(&hidden(begin, 0), bias.data(), end - begin, width, dropout,
                     dropoutKey + static_cast<std::uint32_t>(begin * width));
        multiplyBlock(&out(begin, 0), strided(hidden).from(begin, 0), strided(second),
                      {end - begin, width, second.cols()});
    });
}

void feedBackward(const LayerGradients& gradients, const Matrix& outSlope, const Matrix& hidden,
                  const Matrix& input, const Matrix& second, float dropout) {
    const Index width = hidden.cols();
    const Index parts = std::clamp<Index>(input.rows() / 480, 1, 16);
    // Each part has its sums for `first`, `second` and the bias, then room for a block's slopes.
    const Index sumRows = input.cols() + second.cols() + 1;
    Matrix& scratch = gradients.scratch;
    scratch.resize(second.cols() + parts * (sumRows + fusedBlock), width);
    scratch.bottomRows(second.cols()) = second.transpose();
    parallelFor(parts, [&](Index part) {
        auto mine = scratch.middleRows(part * (sumRows + fusedBlock), sumRows + fusedBlock);
        mine.topRows(sumRows).setZero();
        const Index end = input.rows() * (part + 1) / parts;
        for (Index begin = input.rows() * part / parts; begin < end; begin += fusedBlock) {
            const Index rows = std::min(fusedBlock, end - begin);
            float* slopes = &mine(sumRows, 0);
            const float* secondFlipped = &scratch(scratch.rows() - second.cols(), 0);
            if (second.cols() <= 3) {
                backFeedRows(slopes, &mine(input.cols(), 0), &outSlope(begin, 0), &hidden(begin, 0),
                             secondFlipped, {rows, width, second.cols()}, 1 / (1 - dropout));
            } else {
                multiplyBlock(&mine(input.cols(), 0), strided(outSlope).flipped().from(0, begin),
                              strided(hidden).from(begin, 0), {second.cols(), rows, width}, true);
                multiplyBlock(slopes, strided(outSlope).from(begin, 0), {secondFlipped, width, 1},
                              {rows, second.cols(), width});
                backActivateRows(slopes, &mine(sumRows - 1, 0), &hidden(begin, 0), rows, width,
                                 1 / (1 - dropout));
            }
            multiplyBlock(mine.data(), strided(input).flipped().from(0, begin), {slopes, width, 1},
                          {input.cols(), rows, width}, true);
        }
    });
    for (Index part = 1; part < parts; ++part)
        scratch.topRows(sumRows) += scratch.middleRows(part * (sumRows + fusedBlock), sumRows);
    gradients.first = scratch.topRows(input.cols());
    gradients.second = scratch.middleRows(input.cols(), second.cols()).transpose();
    gradients.bias = scratch.row(sumRows - 1);
}

void multiply(Matrix& out, const MatrixView& a, const MatrixView& b) {
    multiplyByRowBlocks(out, strided(a), strided(b), {a.rows(), a.cols(), b.cols()});
}

void multiplyTransposed(Matrix& out, const MatrixView& a, const MatrixView& b) {
    constexpr Index mostParts = 16;
    const Index parts = std::min(mostParts, a.rows() / 2048);
    if (parts <= 1 || a.cols() * b.cols() == 0) {
        multiplyByRowBlocks(out, strided(a).flipped(), strided(b), {a.cols(), a.rows(), b.cols()});
        return;
    }
    // The long side is the one summed over: split it, and add the parts in a fixed order.
    Matrix partial(parts * a.cols(), b.cols());
    parallelFor(parts, [&](Index part) {
        const Index begin = a.rows() * part / parts;
        const Index end = a.rows() * (part + 1) / parts;
        multiplyBlock(&partial(part * a.cols(), 0), strided(a).flipped().from(0, begin),
                      strided(b).from(begin, 0), {a.cols(), end - begin, b.cols()});
    });
    out = partial.topRows(a.cols());
    for (Index part = 1; part < parts; ++part)
        out += partial.middleRows(part * a.cols(), a.cols());
}

Matrix product(const MatrixView& a, const MatrixView& b) {
    Matrix out;
    multiply(out, a, b);
    return out;
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
    Matrix out;
    multiplyTransposed(out, a, b);
    return out;
}

Matrix productWithTransposed(const MatrixView& a, const MatrixView& b) {
    Matrix out;
    multiplyByRowBlocks(out, strided(a), strided(b).flipped(), {a.rows(), a.cols(), b.rows()});
    return out;
}

void activate(Matrix& values, const Matrix& bias, float dropout, std::uint32_t dropoutKey) {
    parallelBlocks(values.rows(), elementwiseBlock, [&](Index begin, Index end) {
        activateRows(&values(begin, 0), bias.data(), end - begin, values.cols(), dropout,
                     dropoutKey + static_cast<std::uint32_t>(begin * values.cols()));
    });
}

void backActivate(Matrix& gradient, Matrix& biasGradient, const Matrix& activated, float dropout) {
    Matrix partial = Matrix::Zero(gradient.rows() / elementwiseBlock + 1, gradient.cols());
    parallelBlocks(gradient.rows(), elementwiseBlock, [&](Index begin, Index end) {
        backActivateRows(&gradient(begin, 0), &partial(begin / elementwiseBlock, 0), &activated(begin, 0),
                         end - begin, gradient.cols(), 1 / (1 - dropout));
    });
    biasGradient = partial.colwise().sum();
}

} // namespace gv
