#include "model/projection/projection.h"

#include "model/learn/classifier.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/learn/trees.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/projection/layouts.h"
#include "model/projection/pca.h"

namespace gv {
namespace {

constexpr Index widestLaidOut = 64;

Projection layOut(decltype(&layOutByUmap) method, const LayoutSettings& settings, const Matrix& vectors,
                  const Progress& progress) {
    const Index mostLaidOut = settings.mostLaidOut;
    QStringList notes;
    const Rows sample = Random(0, "laid out").sample(allRows(vectors.rows()), mostLaidOut);
    Matrix narrowed;
    if (vectors.cols() > widestLaidOut) {
        narrowed = principalAxes(takeRows(vectors, Random(0, "axes").sample(sample, 20'000)), widestLaidOut,
                                 1e-6, progress)
                       .project(vectors);
        notes << fill(Text::tr("It uses the first %1 principal components."), widestLaidOut);
    }
    const Matrix& input = narrowed.size() > 0 ? narrowed : vectors;
    if (std::ssize(sample) > mostSearchedExactly)
        notes << Text::tr("Neighbours are approximate.");
    if (input.rows() <= mostLaidOut)
        return {method(input, progress, settings), notes.join(' ')};

    notes << fill(Text::tr("A sample of %1 people was laid out; the rest stand beside their nearest in it."),
                  mostLaidOut);
    const Matrix landmarks = takeRows(input, sample);
    const Matrix places = method(landmarks, progress, settings);
    const std::vector<Rows> nearest = nearNeighbours(landmarks, input, 1, progress);
    Matrix points =
        Random(0, "beside").normal(input.rows(), 2, (places.maxCoeff() - places.minCoeff()) / 1000);
    for (Index row = 0; row < points.rows(); ++row)
        points.row(row) += places.row(nearest[row][0]);
    return {points, notes.join(' ')};
}

/// Across, a linear attacker's opinion; upward, that of boosted trees. No one's own class shapes their place.
Projection attackersView(const Matrix& vectors, const Classes& sensitive, const Progress& progress) {
    constexpr Index mostTeachers = 20'000;
    constexpr int foldCount = 5;
    const Rows known = sensitive.known();
    const Classes taught = sensitive.showingOnly(Random(0, "teachers").sample(known, mostTeachers));
    if (taught.count < 2 || std::ssize(known) < Index{2} * foldCount)
        return {Matrix::Zero(vectors.rows(), 2), Text::tr("Too few values are known to train an attacker.")};
    const Matrix x = standardised(vectors);
    // Rare levels of a wide category would otherwise be learnt by heart, and slowly.
    const float penalty = std::max(1.0F, static_cast<float>(x.cols()) / 10);
    const auto opinion = [&](const Classifier& classifier) {
        progress.report(projectionLabel(ProjectionKind::Attacker), 0);
        return Matrix(
            standardised(
                projectByPca(logitsOf(crossFit(classifier, taught, foldCount, 0, progress)), progress))
                .col(0));
    };
    return {sideBySide(
                {opinion([&](const FitRequest& request) { return fitPredictLogistic(x, request, penalty); }),
                 opinion([&](const FitRequest& request) {
                     return fitPredictTrees(x, request, {.rounds = 50, .depth = 5, .rate = 0.15F});
                 })}),
            std::ssize(known) > mostTeachers
                ? fill(Text::tr("The attackers learnt from a sample of %1 people."), mostTeachers)
                : QString()};
}

} // namespace

QString projectionLabel(ProjectionKind kind) {
    return QStringList{"PCA", "UMAP", "t-SNE", Text::tr("Attacker's view")}[static_cast<int>(kind)];
}

QString projectionHelp(ProjectionKind kind) {
    if (kind == ProjectionKind::Attacker)
        return Text::tr(
            "Across: a linear attacker's opinion. Upward: that of boosted trees. Both are out of sample.");
    return kind == ProjectionKind::Pca
               ? Text::tr("The two directions in which people differ most.")
               : Text::tr("Similar people lie close together; long distances mean little.");
}

Projection project(ProjectionKind kind, const Matrix& vectors, const Classes& sensitive,
                   const Progress& progress, const LayoutSettings& settings) {
    if (kind == ProjectionKind::Pca)
        return {projectByPca(vectors, progress), {}};
    if (kind == ProjectionKind::Attacker)
        return attackersView(vectors, sensitive, progress);
    return layOut(kind == ProjectionKind::Umap ? layOutByUmap : layOutByTsne, settings, vectors, progress);
}

Matrix alignedTo(const Matrix& points, const Matrix& earlier) {
    const Eigen::Matrix2f cross = transposedProduct(centred(points), centred(earlier));
    const Eigen::Vector2f turn(cross(0, 0) + cross(1, 1), cross(0, 1) - cross(1, 0));
    const Eigen::Vector2f mirror(cross(0, 0) - cross(1, 1), cross(0, 1) + cross(1, 0));
    const bool mirrors = mirror.norm() > turn.norm();
    const Eigen::Vector2f unit = (mirrors ? mirror : turn).normalized();
    if (!(unit.norm() > 0))
        return points;
    Matrix map(2, 2);
    map << unit[0], unit[1], mirrors ? unit[1] : -unit[1], mirrors ? -unit[0] : unit[0];
    return product(points, map);
}

} // namespace gv
