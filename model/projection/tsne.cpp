#include "model/numeric/random.h"
#include "model/numeric/threads.h"
#include "model/projection/affinities.h"
#include "model/projection/layouts.h"
#include "model/projection/repulsion.h"

namespace gv {
namespace {

/// In the first third of the steps the pull is exaggerated.
constexpr int tsneSteps = 750;
constexpr int graphSteps = 360;

void gaussianWeights(std::span<float> squaredDistances, float perplexity) {
    Eigen::Map<Eigen::ArrayXf> values(squaredDistances.data(), std::ssize(squaredDistances));
    const Eigen::ArrayXf beyond = values - values.minCoeff();
    const auto entropy = [&](float rate) {
        values = (-rate * beyond).exp();
        const float sum = values.sum();
        values /= sum;
        return std::log(sum) + rate * (values * beyond).sum();
    };
    const float goal = std::log(std::min<float>(perplexity, static_cast<float>(values.size() + 2) / 3));
    entropy(solveFalling(entropy, goal, 1 / (beyond.mean() + 1e-12F)));
}

Eigen::Array2f attraction(const SparseMatrix& graph, const Matrix& points, Index point) {
    const float* at = points.data();
    float x = 0;
    float y = 0;
    for (std::int64_t link = graph.offsets[point]; link < graph.offsets[point + 1]; ++link) {
        const Index other = graph.columns[link];
        const float dx = at[2 * point] - at[2 * other];
        const float dy = at[2 * point + 1] - at[2 * other + 1];
        const float weight = graph.values[link] / (1 + dx * dx + dy * dy);
        x += weight * dx;
        y += weight * dy;
    }
    return {x, y};
}

/// Each row of `graph` sums to about 1.
Matrix relax(const SparseMatrix& graph, Matrix points, int steps, const QString& stage,
             const Progress& progress) {
    Matrix speed = Matrix::Zero(points.rows(), 2);
    Matrix gains = Matrix::Ones(points.rows(), 2);
    Matrix push;
    for (int step = 0; step < steps; ++step) {
        progress.report(stage, 1.0 * step / steps);
        // The learning rate is n over the exaggeration (Belkina et al. 2019), which cancels the 1/n of the
        // weights.
        const float exaggeration = step < steps / 3 ? 12 : 1;
        const auto pushScale =
            static_cast<float>(static_cast<double>(points.rows()) / std::max(repel(push, points), 1e-9)) /
            exaggeration;
        parallelBlocks(points.rows(), 512, [&](Index begin, Index end) {
            for (Index point = begin; point < end; ++point) {
                const Eigen::Array2f pull = attraction(graph, points, point);
                for (Index axis = 0; axis < 2; ++axis) {
                    const float slope = pull[axis] - pushScale * push(point, axis);
                    float& gain = gains(point, axis);
                    gain = slope * speed(point, axis) < 0 ? gain + 0.2F : std::max(0.01F, 0.8F * gain);
                    speed(point, axis) = std::clamp(0.8F * speed(point, axis) - gain * slope, -5.0F, 5.0F);
                }
            }
        });
        points += speed;
    }
    return points;
}

} // namespace

Matrix layOutByTsne(const Matrix& vectors, const Progress& progress, const LayoutSettings& settings) {
    const SparseMatrix graph = affinities(
        vectors, 3 * settings.perplexity,
        [&](std::span<float> distances) {
            gaussianWeights(distances, static_cast<float>(settings.perplexity));
        },
        [](float a, float b) { return (a + b) / 2; }, progress);
    return relax(graph, startingLayout(vectors, 1e-4F, progress), tsneSteps, QStringLiteral("t-SNE"),
                 progress);
}

Matrix layOutGraph(const Graph& graph, const Progress& progress) {
    SparseMatrix pulls = adjacency(graph);
    std::vector<float> strengths(graph.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node)
        strengths[node] = graph.strength(node);
    for (int node = 0; node < graph.nodeCount(); ++node)
        for (std::int64_t link = pulls.offsets[node]; link < pulls.offsets[node + 1]; ++link)
            pulls.values[link] *= (1 / strengths[node] + 1 / strengths[pulls.columns[link]]) / 2;
    return relax(pulls, Random(0, "graph layout").normal(graph.nodeCount(), 2, 1e-2F), graphSteps,
                 Text::tr("Laying out the network"), progress);
}

} // namespace gv
