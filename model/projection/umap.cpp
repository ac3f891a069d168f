#include "model/numeric/random.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"
#include "model/projection/affinities.h"
#include "model/projection/layouts.h"

#include <Eigen/LU>

#include <bit>

namespace gv {
namespace {

/// The paper draws five points to push from. A vector holds eight, which each push 5/8 as hard.
constexpr float pushShare = 5.0F / laneCount;

/// x^power to within 4%, from the float's own exponent.
[[gnu::always_inline]] inline float roughPower(float x, float power) {
    // The bits of 1.0, less an offset that centres the error.
    constexpr auto one = static_cast<float>(0x3F7A3BEA);
    return std::bit_cast<float>(
        static_cast<std::int32_t>(power * (static_cast<float>(std::bit_cast<std::int32_t>(x)) - one) + one));
}

[[gnu::always_inline]] inline float clipped(float step) {
    const float capped = step < 4 ? step : 4;
    return capped > -4 ? capped : -4;
}

void fuzzyWeights(std::span<float> distances, int neighbours) {
    float nearest = 0;
    float mean = 0;
    for (float& distance : distances) {
        distance = std::sqrt(distance);
        nearest = nearest > 0 ? nearest : distance;
        mean += distance / static_cast<float>(distances.size());
    }
    const auto weight = [&](float distance, float rate) {
        return std::exp(-std::max(0.0F, distance - nearest) * rate);
    };
    const float rate = solveFalling(
        [&](float tried) {
            float sum = 0;
            for (const float distance : distances)
                sum += weight(distance, tried);
            return sum;
        },
        std::log2(static_cast<float>(neighbours)), 1 / (mean + 1e-12F));
    for (float& distance : distances)
        distance = weight(distance, rate);
}

struct UmapEpoch {
    const SparseMatrix& graph;
    const Matrix& from;
    /// The same points in a new order, so that a run of them is a random sample. It wraps round at its end.
    const std::vector<float>& xs;
    const std::vector<float>& ys;
    int number;
    float rate;
    UmapCurve curve;
};

GV_VECTORISED void moveUmapPoints(Matrix& to, const UmapEpoch& epoch, Index begin, Index end) {
    const auto number = static_cast<float>(epoch.number);
    const float curveA = epoch.curve.a;
    const float curveB = epoch.curve.b;
    const auto count = static_cast<std::uint64_t>(to.rows());
    for (Index point = begin; point < end; ++point) {
        float x = epoch.from(point, 0);
        float y = epoch.from(point, 1);
        for (std::int64_t link = epoch.graph.offsets[point]; link < epoch.graph.offsets[point + 1]; ++link) {
            // A link acts in the share of the epochs that its weight gives.
            const float weight = epoch.graph.values[link];
            if (static_cast<int>((number + 1) * weight) == static_cast<int>(number * weight))
                continue;
            const float dx = x - epoch.from(epoch.graph.columns[link], 0);
            const float dy = y - epoch.from(epoch.graph.columns[link], 1);
            const float squared = dx * dx + dy * dy + 1e-9F;
            const float power = roughPower(squared, curveB);
            const float pull = -2 * curveA * curveB * power / (squared * (1 + curveA * power));
            // Twice, as the link's other end does not move this one.
            float moveX = 2 * clipped(pull * dx);
            float moveY = 2 * clipped(pull * dy);
            const auto hash = static_cast<std::uint32_t>(
                (static_cast<std::uint64_t>(link) * 1021 + epoch.number) * 0x9e3779b97f4a7c15 >> 32);
            const std::size_t first = hash * count >> 32;
            std::array<float, laneCount> pushX;
            std::array<float, laneCount> pushY;
#pragma omp simd
            for (int lane = 0; lane < laneCount; ++lane) {
                const float awayX = x - epoch.xs[first + lane];
                const float awayY = y - epoch.ys[first + lane];
                const float apart = awayX * awayX + awayY * awayY + 1e-3F;
                const float push = 2 * curveB / (apart * (1 + curveA * roughPower(apart, curveB)));
                pushX[lane] = clipped(push * awayX);
                pushY[lane] = clipped(push * awayY);
            }
            for (int lane = 0; lane < laneCount; ++lane) {
                moveX += pushShare * pushX[lane];
                moveY += pushShare * pushY[lane];
            }
            x += epoch.rate * moveX;
            y += epoch.rate * moveY;
        }
        to.row(point) << x, y;
    }
}

} // namespace

UmapCurve umapCurve(double minimumDistance) {
    const Eigen::ArrayXd distances = Eigen::ArrayXd::LinSpaced(300, 0, 3).max(1e-9);
    const Eigen::ArrayXd goal = (minimumDistance - distances).min(0).exp();
    // Damped Gauss–Newton on log a and b.
    Eigen::Vector2d fitted(0, 1);
    for (int step = 0; step < 60; ++step) {
        const Eigen::ArrayXd curve = 1 / (1 + (fitted[0] + 2 * fitted[1] * distances.log()).exp());
        Eigen::MatrixX2d slopes(distances.size(), 2);
        slopes << curve * (curve - 1), 2 * distances.log() * curve * (curve - 1);
        fitted += 0.5 * Eigen::Matrix2d(slopes.transpose() * slopes).inverse() *
                  (slopes.transpose() * (goal - curve).matrix());
    }
    return {static_cast<float>(std::exp(fitted[0])), static_cast<float>(fitted[1])};
}

Matrix layOutByUmap(const Matrix& vectors, const Progress& progress, const LayoutSettings& settings) {
    const SparseMatrix graph = affinities(
        vectors, settings.neighbours - 1,
        [&](std::span<float> distances) { fuzzyWeights(distances, settings.neighbours); },
        [](float a, float b) { return a + b - a * b; }, progress);
    const UmapCurve curve = umapCurve(settings.minimumDistance);
    const int epochs = vectors.rows() <= 10'000 ? 1000 : 500;
    Matrix from = startingLayout(vectors, 4, progress);
    Matrix to = from;
    Random random(0, "umap");
    Rows order = allRows(from.rows());
    std::vector<float> xs(order.size() + laneCount);
    std::vector<float> ys(xs.size());
    for (int epoch = 0; epoch < epochs; ++epoch) {
        progress.report(QStringLiteral("UMAP"), 1.0 * epoch / epochs);
        order = random.shuffled(std::move(order));
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const int point = order[i < order.size() ? i : i % order.size()];
            xs[i] = from(point, 0);
            ys[i] = from(point, 1);
        }
        const float left = 1 - static_cast<float>(epoch) / static_cast<float>(epochs);
        const UmapEpoch step{graph, from, xs, ys, epoch, left * left, curve};
        parallelBlocks(from.rows(), 1024,
                       [&](Index begin, Index end) { moveUmapPoints(to, step, begin, end); });
        from.swap(to);
    }
    return from;
}

} // namespace gv
