#pragma once

#include "model/numeric/matrix.h"

// The product of two blocks, on one thread, with the widest instructions that the processor has.
namespace gv {

template <typename Scalar>
struct Strided {
    const Scalar* data;
    Index rowStep;
    Index columnStep;

    Strided from(Index row, Index column) const {
        return {data + row * rowStep + column * columnStep, rowStep, columnStep};
    }
    Strided flipped() const { return {data, columnStep, rowStep}; }
};

template <typename Dense>
Strided<typename Dense::Scalar> strided(const Dense& matrix) {
    return {matrix.data(), matrix.rowStride(), matrix.colStride()};
}

struct ProductShape {
    Index rows;
    Index depth;
    Index columns;
};

/// Blocks whose height is a multiple of this waste nothing.
constexpr Index tileRows = 6;

/// Sets `out`, which is row-major and has no gaps, to a · b, or adds that to it. Equal rows of `a` give equal
/// bits.
void multiplyBlock(float* out, Strided<float> a, Strided<float> b, ProductShape shape, bool add = false);
void multiplyBlock(double* out, Strided<double> a, Strided<double> b, ProductShape shape, bool add = false);

} // namespace gv
