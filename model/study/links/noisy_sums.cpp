#include "model/study/links/noisy_sums.h"

#include "model/numeric/threads.h"
#include "model/study/links/discrete_gaussian.h"

namespace gv {
namespace {

/// Continuous noise that is then rounded by a discrete Gaussian of so many steps has, for each outcome, the
/// chance of discrete noise of their joint variance, to within a factor of 1 ± 2e-77 (Peikert 2010).
constexpr double smoothingSteps = 3;

} // namespace

UnitVectors::UnitVectors(const Matrix& directions)
    : _steps(Steps::Zero(directions.rows(), directions.cols())) {
    for (Index row = 0; row < directions.rows(); ++row) {
        const auto direction = directions.row(row).cast<double>();
        const double length = direction.norm();
        if (!(length > 0 && std::isfinite(length)))
            continue;
        auto own = _steps.row(row);
        own = (direction / length * static_cast<double>(stepsInUnit)).cast<std::int32_t>();
        while (own.cast<std::int64_t>().squaredNorm() > stepsInUnit * stepsInUnit)
            own -= own.cwiseSign();
    }
}

Matrix noisySums(const Graph& graph, const UnitVectors& vectors, const Rows& people, double sigma,
                 const Progress& progress) {
    constexpr auto unit = static_cast<double>(UnitVectors::stepsInUnit);
    const auto scale = static_cast<std::int64_t>(std::ceil(std::hypot(sigma * unit, smoothingSteps)));
    Matrix noisy(std::ssize(people), vectors.steps().cols());
    parallelBlocks(noisy.rows(), 4096, [&](Index begin, Index end) {
        progress.throwIfStopped();
        using Sums = Eigen::Matrix<std::int64_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
        Sums sums = Sums::Zero(end - begin, noisy.cols());
        for (Index row = begin; row < end; ++row)
            for (const int neighbour : graph.neighbours(people[row]))
                sums.row(row - begin) += vectors.steps().row(neighbour).cast<std::int64_t>();
        addDiscreteGaussian({sums.data(), static_cast<std::size_t>(sums.size())}, scale);
        noisy.middleRows(begin, end - begin) = (sums.cast<double>() / unit).cast<float>();
    });
    return noisy;
}

} // namespace gv
