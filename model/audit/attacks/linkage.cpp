#include "model/audit/attacks/linkage.h"

#include "model/learn/regression.h"
#include "model/numeric/dense.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// Weighs each direction by how well it is predicted, which gives the Mahalanobis distance.
Linker whitenedBy(const Matrix& residuals, const Linker& plain, const QString& key,
                  const Progress& progress) {
    const PrincipalAxes errors = principalAxes(residuals, residuals.cols(), 1e-4, progress);
    const auto width = static_cast<double>(residuals.cols());
    // Few seeds understate the smallest errors.
    const double floor =
        1e-4 + errors.deviations.squaredNorm() / (width + static_cast<double>(residuals.rows()));
    const Eigen::VectorXd gains = (errors.deviations.array().square() + floor).rsqrt() - 1 / std::sqrt(floor);
    const Matrix axes = errors.axes.cast<float>();
    Matrix weights = productWithTransposed(Matrix(axes * gains.cast<float>().asDiagonal()), axes);
    weights.diagonal().array() += static_cast<float>(1 / std::sqrt(floor));
    return {key,
            product(plain.people, weights),
            {product(plain.placeRows.weights, weights), product(plain.placeRows.offset, weights)}};
}

} // namespace

std::vector<Linker> fitLinkers(const Pairs& seeds, const Matrix& known, const Progress& progress) {
    const Index width = seeds.rows.cols();
    const LinearMap unmoved{Matrix::Identity(width, width), RowVector::Zero(width)};
    std::vector<Linker> linkers(5);
    const auto toVector = [&] {
        const LinearMap map = fitTunedRidge(seeds.known, seeds.rows, progress);
        linkers[0] = {"to-vector", map(known), unmoved};
        linkers[1] = whitenedBy(seeds.rows - map(seeds.known), linkers[0], "to-vector-whitened", progress);
    };
    const auto toColumns = [&] {
        const LinearMap map = fitTunedRidge(seeds.rows, seeds.known, progress);
        const Matrix predicted = map(seeds.rows);
        // Distances differ only within the span of the predictions, which may be far narrower than the
        // columns.
        const PrincipalAxes span = principalAxes(predicted, std::min(width, known.cols()), 1e-4, progress);
        const LinearMap narrow = span.deviations.size() > 0
                                     ? LinearMap{span.axes.cast<float>(), RowVector::Zero(span.axes.cols())}
                                     : LinearMap{Matrix::Zero(known.cols(), 1), RowVector::Zero(1)};
        linkers[2] = {
            "to-columns", narrow(known), {product(map.weights, narrow.weights), narrow(map.offset)}};
        linkers[3] = whitenedBy(narrow(seeds.known - predicted), linkers[2], "to-columns-whitened", progress);
    };
    const auto curved = [&] {
        const RandomFeatures features(known.cols(), std::clamp<Index>(seeds.known.rows() / 6, 8, 160),
                                      Random(0, "linkage"));
        const Matrix input = features(seeds.known);
        const LinearMap map = fitTunedRidge(input, seeds.rows, progress);
        linkers[4] = whitenedBy(seeds.rows - map(input), {{}, map(features(known)), unmoved},
                                "to-vector-curved", progress);
    };
    const std::array<std::function<void()>, 3> fits{curved, toColumns, toVector};
    parallelFor(std::ssize(fits), [&](Index i) { fits[i](); });
    return linkers;
}

} // namespace gv
