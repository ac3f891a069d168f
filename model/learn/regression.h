#pragma once

#include "model/numeric/linear.h"
#include "model/numeric/random.h"

namespace gv {

/// Ridge regression, with the penalty that does best on a held-out quarter of the rows.
LinearMap fitTunedRidge(const Matrix& x, const Matrix& y, const Progress& progress);

/// Random ReLU units beside their standardised input, so that a ridge on them can fit curves (Rahimi and
/// Recht 2008).
struct RandomFeatures {
    RandomFeatures(Index inputWidth, Index units, Random random);
    Matrix operator()(const Matrix& x) const;

    LinearMap map;
};

} // namespace gv
