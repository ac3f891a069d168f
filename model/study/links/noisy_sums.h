#pragma once

#include "model/base/progress.h"
#include "model/numeric/graph.h"
#include "model/numeric/matrix.h"

// The mechanism of GAP (Sajadmanesh et al. 2023), in integers. docs/private-links.md has the proof.
namespace gv {

/// A vector for each person, in whole steps of a grid. None is longer than 1: that is checked in integers,
/// so no rounding can raise a link's sensitivity.
class UnitVectors {
public:
    static constexpr std::int64_t stepsInUnit = 1 << 16;
    using Steps = Eigen::Matrix<std::int32_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    /// Each row's direction, rounded towards 0. A row that has none becomes 0.
    explicit UnitVectors(const Matrix& directions);

    const Steps& steps() const { return _steps; }

private:
    Steps _steps;
};

/// For each of these people, the sum of their neighbours' vectors plus fresh discrete Gaussian noise. It is
/// as private as with continuous noise of deviation `sigma`. Weights are not read.
Matrix noisySums(const Graph& graph, const UnitVectors& vectors, const Rows& people, double sigma,
                 const Progress& progress = {});

} // namespace gv
