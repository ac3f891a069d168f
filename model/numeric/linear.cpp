#include "model/numeric/linear.h"

#include "model/numeric/block_product.h"
#include "model/numeric/dense.h"
#include "model/numeric/packing.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace gv {
namespace {

using Eigen::MatrixXd;
using Eigen::RowVectorXd;
using DoubleRows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index momentBlock = 32 * tileRows;
/// Past this width a full eigendecomposition takes seconds, and cannot be stopped.
constexpr Index widestExact = 640;

RowVectorXd columnMeans(const Matrix& x) {
    return columnSums(x) / static_cast<double>(std::max<Index>(1, x.rows()));
}

GV_VECTORISED void centreRows(double* __restrict out, const float* __restrict x,
                              const double* __restrict mean, Index rows, Index width) {
    for (Index row = 0; row < rows; ++row, x += width, out += width)
        for (Index column = 0; column < width; ++column)
            out[column] = x[column] - mean[column];
}

GV_VECTORISED void addSquares(double* __restrict sums, const float* __restrict x,
                              const double* __restrict mean, Index rows, Index width) {
    for (Index row = 0; row < rows; ++row, x += width)
        for (Index column = 0; column < width; ++column)
            sums[column] += (x[column] - mean[column]) * (x[column] - mean[column]);
}

GV_VECTORISED void scaleRows(float* __restrict x, const double* __restrict mean,
                             const double* __restrict scale, Index rows, Index width) {
    for (Index row = 0; row < rows; ++row, x += width)
        for (Index column = 0; column < width; ++column)
            x[column] = static_cast<float>((x[column] - mean[column]) * scale[column]);
}

DoubleRows centredBlock(const Matrix& x, const RowVectorXd& mean, Index begin, Index end) {
    DoubleRows block(end - begin, x.cols());
    centreRows(block.data(), x.data() + begin * x.cols(), mean.data(), end - begin, x.cols());
    return block;
}

/// Σ (x − x̄)ᵀ(y − ȳ), added up in an order that the thread count does not change.
MatrixXd crossMoments(const Matrix& x, const RowVectorXd& xMean, const Matrix& y, const RowVectorXd& yMean,
                      const Progress& progress) {
    const bool symmetric = &x == &y;
    constexpr Index parts = 4;
    constexpr Index strip = 32;
    // In strips of columns, so that of a symmetric result only the upper half is formed.
    std::vector<std::vector<DoubleRows>> sums(parts);
    parallelFor(parts, [&](Index part) {
        for (Index first = 0; first < y.cols(); first += strip)
            sums[part].emplace_back(DoubleRows::Zero(x.cols(), std::min(strip, y.cols() - first)));
        for (Index begin = part * momentBlock; begin < x.rows(); begin += parts * momentBlock) {
            progress.throwIfStopped();
            const Index end = std::min(x.rows(), begin + momentBlock);
            const DoubleRows left = centredBlock(x, xMean, begin, end);
            const DoubleRows right = symmetric ? DoubleRows() : centredBlock(y, yMean, begin, end);
            for (Index first = 0; first < y.cols(); first += strip) {
                DoubleRows& sum = sums[part][first / strip];
                multiplyBlock(sum.data(), strided(left).flipped(),
                              strided(symmetric ? left : right).from(0, first),
                              {symmetric ? first + sum.cols() : x.cols(), end - begin, sum.cols()}, true);
            }
        }
    });
    MatrixXd moments = MatrixXd::Zero(x.cols(), y.cols());
    for (const std::vector<DoubleRows>& strips : sums)
        for (Index place = 0; place < std::ssize(strips); ++place)
            moments.middleCols(place * strip, strips[place].cols()) += strips[place];
    return symmetric ? MatrixXd(moments.selfadjointView<Eigen::Upper>()) : moments;
}

Matrix mapCentred(const Matrix& x, const RowVectorXd& mean, const DoubleRows& map) {
    Matrix mapped(x.rows(), map.cols());
    parallelBlocks(x.rows(), momentBlock, [&](Index begin, Index end) {
        DoubleRows block = DoubleRows::Zero(end - begin, map.cols());
        multiplyBlock(block.data(), strided(centredBlock(x, mean, begin, end)), strided(map),
                      {end - begin, x.cols(), map.cols()});
        mapped.middleRows(begin, end - begin) = block.cast<float>();
    });
    return mapped;
}

/// Gram-Schmidt on the rows, twice over for accuracy. A dependent row becomes 0.
Matrix orthonormalRows(Matrix rows) {
    for (Index i = 0; i < rows.rows(); ++i) {
        const float before = rows.row(i).norm();
        for (int pass = 0; pass < 2; ++pass)
            for (Index j = 0; j < i; ++j)
                rows.row(i) -= rows.row(i).dot(rows.row(j)) * rows.row(j);
        const float after = rows.row(i).norm();
        rows.row(i) *= after > 1e-6F * before ? 1 / after : 0.0F;
    }
    return rows;
}

/// Orthonormal rows that span about the widest `count` directions, by subspace iteration.
Matrix widestSubspace(const Matrix& x, Index count, const Progress& progress) {
    const Matrix data = centred(x);
    Matrix basis = Random(0, "subspace").normal(count, x.cols());
    for (int round = 0; round < 4; ++round) {
        progress.throwIfStopped();
        basis = orthonormalRows(transposedProduct(productWithTransposed(data, basis), data));
    }
    return basis;
}

} // namespace

Matrix centred(Matrix x) {
    const Scaler centring = fitCentring(x);
    return centring(std::move(x));
}

Scaler fitCentring(const Matrix& x) {
    return {columnMeans(x), RowVectorXd::Ones(x.cols())};
}

Matrix standardised(Matrix x) {
    const Scaler scaler = fitScaler(x);
    return scaler(std::move(x));
}

Scaler fitScaler(const Matrix& x) {
    const RowVectorXd mean = columnMeans(x);
    RowVectorXd squares = RowVectorXd::Zero(x.cols());
    addSquares(squares.data(), x.data(), mean.data(), x.rows(), x.cols());
    const RowVectorXd scale = squares.unaryExpr(
        [&](double sum) { return sum > 0 ? std::sqrt(static_cast<double>(x.rows()) / sum) : 0.0; });
    return {mean, scale};
}

Matrix Scaler::operator()(Matrix x) const {
    expectPacked(x.cols() == mean.size());
    scaleRows(x.data(), mean.data(), scale.data(), x.rows(), x.cols());
    return x;
}

Matrix PrincipalAxes::project(const Matrix& x) const {
    return mapCentred(x, mean, axes);
}

Matrix PrincipalAxes::whiten(const Matrix& x) const {
    return mapCentred(x, mean, axes * deviations.cwiseInverse().asDiagonal());
}

PrincipalAxes principalAxes(const Matrix& x, Index most, double floor, const Progress& progress) {
    PrincipalAxes result{columnMeans(x), MatrixXd(x.cols(), 0), {}};
    if (x.size() == 0)
        return result;
    if (x.cols() > widestExact) {
        const Matrix basis = widestSubspace(x, std::min(widestExact, most + 16), progress);
        const PrincipalAxes inner = principalAxes(productWithTransposed(x, basis), most, floor, progress);
        return {result.mean, MatrixXd(basis.cast<double>().transpose()) * inner.axes, inner.deviations};
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(
        crossMoments(x, result.mean, x, result.mean, progress) / static_cast<double>(x.rows()));
    const Eigen::VectorXd deviations = solver.eigenvalues().reverse().cwiseMax(0).cwiseSqrt();
    const Index count = std::min(most, (deviations.array() > floor * deviations[0]).count());
    result.deviations = deviations.head(count);
    result.axes = solver.eigenvectors().rowwise().reverse().leftCols(count);
    for (Index axis = 0; axis < count; ++axis) {
        // The sign is arbitrary; fixing it keeps similar data in similar pictures.
        Index largest = 0;
        result.axes.col(axis).cwiseAbs().maxCoeff(&largest);
        if (result.axes(largest, axis) < 0)
            result.axes.col(axis) *= -1;
    }
    return result;
}

Matrix LinearMap::operator()(const Matrix& x) const {
    Matrix y = product(x, weights);
    y.rowwise() += offset;
    return y;
}

LinearMap fitRidge(const Matrix& x, const Matrix& y, double penalty, const Progress& progress) {
    return fitRidges(x, y, {penalty}, progress)[0];
}

std::vector<LinearMap> fitRidges(const Matrix& x, const Matrix& y, const std::vector<double>& penalties,
                                 const Progress& progress) {
    const RowVectorXd xMean = columnMeans(x);
    const RowVectorXd yMean = columnMeans(y);
    const MatrixXd gram = crossMoments(x, xMean, x, xMean, progress);
    const MatrixXd cross = crossMoments(x, xMean, y, yMean, progress);
    std::vector<LinearMap> maps;
    for (const double penalty : penalties) {
        MatrixXd penalised = gram;
        penalised.diagonal().array() += penalty;
        const MatrixXd weights = penalised.llt().solve(cross);
        maps.push_back({weights.cast<float>(), (yMean - xMean.lazyProduct(weights)).cast<float>()});
    }
    return maps;
}

void fields(Fields& f, Scaler& scaler) {
    f("mean", scaler.mean)("scale", scaler.scale);
    expectPacked(scaler.mean.size() == scaler.scale.size());
}

void fields(Fields& f, PrincipalAxes& axes) {
    f("mean", axes.mean)("axes", axes.axes)("deviations", axes.deviations);
    expectPacked(axes.axes.rows() == axes.mean.size() && axes.axes.cols() == axes.deviations.size());
}

void fields(Fields& f, LinearMap& map) {
    f("weights", map.weights)("offset", map.offset);
    expectPacked(map.weights.cols() == map.offset.size());
}

} // namespace gv
