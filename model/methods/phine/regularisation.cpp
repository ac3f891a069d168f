#include "model/methods/phine/regularisation.h"

#include "model/numeric/threads.h"

namespace gv {
namespace {

using Eigen::ArrayXf;
using RowArray = Eigen::Array<float, 1, Eigen::Dynamic>;

RowArray columnDots(const Matrix& a, const Matrix& b) {
    return columnSums(a.cwiseProduct(b)).cast<float>();
}

RowArray ratioOrZero(const RowArray& above, const RowArray& below) {
    return (below > 0).select(above / below, 0);
}

/// Solves (diagonal − links)·X = residual, each column on its own, with the diagonal as preconditioner.
Matrix conjugateGradients(const SparseMatrix& links, const ArrayXf& diagonal, Matrix residual,
                          const Progress& progress) {
    constexpr int mostSteps = 2000;
    constexpr float tolerance = 1e-6F;
    Matrix solution = Matrix::Zero(residual.rows(), residual.cols());
    Matrix direction = residual.array().colwise() / diagonal;
    RowArray size = columnDots(residual, direction);
    const RowArray goal = tolerance * tolerance * size;
    for (int step = 0; step < mostSteps && (size > goal).any(); ++step) {
        progress.throwIfStopped();
        const Matrix image = (direction.array().colwise() * diagonal).matrix() - product(links, direction);
        const RowArray length = ratioOrZero(size, columnDots(direction, image));
        solution.array() += direction.array().rowwise() * length;
        residual.array() -= image.array().rowwise() * length;
        const Matrix scaled = residual.array().colwise() / diagonal;
        const RowArray nextSize = columnDots(residual, scaled);
        direction = scaled.array() + direction.array().rowwise() * ratioOrZero(nextSize, size);
        size = nextSize;
    }
    return solution;
}

} // namespace

Matrix regularise(const Graph& graph, const Matrix& anchors, float mu, const Progress& progress) {
    const SparseMatrix links = adjacency(graph);
    ArrayXf diagonal(graph.nodeCount());
    for (int node = 0; node < graph.nodeCount(); ++node)
        diagonal[node] = graph.strength(node);
    diagonal.tail(anchors.rows()) += mu;
    diagonal = (diagonal > 0).select(diagonal, 1);
    Matrix solution(graph.nodeCount(), anchors.cols());
    parallelBlocks(anchors.cols(), 32, [&](Index begin, Index end) {
        Matrix pull = Matrix::Zero(graph.nodeCount(), end - begin);
        pull.bottomRows(anchors.rows()) = mu * anchors.middleCols(begin, end - begin);
        solution.middleCols(begin, end - begin) = conjugateGradients(links, diagonal, pull, progress);
    });
    return solution;
}

Matrix firstStageVectors(const TrainingView& view, const Graph& graph, float mu, const Progress& progress) {
    if (view.textVectors.size() > 0)
        return regularise(graph, view.textVectors, mu, progress);
    // On records that follow another method, only the patients have features.
    if (view.network->hasTexts())
        return view.network->padded(view.features);
    return regularise(graph, view.features, mu, progress);
}

Parameter muParameter() {
    return {"mu",
            Text::tr("μ  Keep own vectors"),
            Text::tr("How firmly a text or a node keeps its own vector against its neighbours'."),
            0.01,
            10'000,
            100,
            Scale::Logarithmic};
}

} // namespace gv
