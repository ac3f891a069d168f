#include "model/methods/cohorts/label_conditioning.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"

#include <Eigen/Cholesky>

namespace gv {
namespace {

/// Gives each label its mix of classes, by iterative proportional fitting.
void fitMargins(Matrix& chances, const Classes& secret, const Classes& label) {
    constexpr float priorPeople = 10;
    const Rows known = secret.known();
    const Matrix labelled = label.subset(known).oneHot();
    const Matrix seen = transposedProduct(labelled, secret.subset(known).oneHot());
    for (int round = 0; round < 2; ++round) {
        const Matrix expected = transposedProduct(labelled, takeRows(chances, known));
        chances.array() *=
            takeRows((seen.array() + priorPeople) / (expected.array() + priorPeople), label.of).array();
        const Eigen::ArrayXf totals = chances.rowwise().sum();
        chances.array().colwise() /= totals;
    }
}

/// What the inputs add to each class's logit: one Newton step, if a score test finds more than chance, shrunk
/// as by James and Stein.
Matrix logitShifts(const Matrix& chances, const Classes& secret, const Matrix& inputs) {
    // One far-out person of a rare class would pass the test alone.
    constexpr float reach = 3;
    constexpr float ridge = 5;
    const Matrix x = centred(inputs).cwiseMax(-reach).cwiseMin(reach);
    const Rows known = secret.known();
    const Matrix taught = takeRows(x, known);
    const Matrix expected = takeRows(chances, known);
    const Matrix slopes = transposedProduct(taught, secret.subset(known).oneHot() - expected);
    const Matrix roots = (expected.array() * (1 - expected.array())).max(0).sqrt();
    const auto width = static_cast<float>(x.cols());
    Matrix steps = Matrix::Zero(x.cols(), secret.count);
    for (int place = 0; place < secret.count; ++place) {
        const Matrix weighted = roots.col(place).asDiagonal() * taught;
        Eigen::MatrixXf curvature = transposedProduct(weighted, weighted);
        curvature.diagonal().array() += ridge;
        const Eigen::VectorXf step = curvature.llt().solve(slopes.col(place));
        if (const float score = step.dot(slopes.col(place)); score > width + 3 * std::sqrt(2 * width))
            steps.col(place) = (1 - width / score) * step;
    }
    // Each step was taken as if the other classes stood still.
    return (1 - 1 / static_cast<float>(secret.count)) * product(x, steps);
}

/// In a rare class a whole step can overshoot, so it is halved until it helps.
Matrix shifted(Matrix chances, const Classes& secret, const Matrix& inputs) {
    constexpr int mostHalvings = 3;
    Matrix shifts = logitShifts(chances, secret, inputs);
    const Matrix logits = logitsOf(chances);
    const Rows known = secret.known();
    const double loss = crossEntropy(logits, secret.of, known, nullptr);
    for (int halvings = 0; halvings <= mostHalvings && !shifts.isZero(); ++halvings, shifts /= 2)
        if (crossEntropy(logits + shifts, secret.of, known, nullptr) < loss)
            return softmax(logits + shifts);
    return chances;
}

} // namespace

Matrix givenLabel(Matrix chances, const Classes& secret, const Classes& label, const Matrix& inputs,
                  Index taskWidth) {
    fitMargins(chances, secret, label);
    // A label may change what the inputs mean: the men who are out of work may be the old ones, and the women
    // the married ones.
    for (int value = 0; value < label.count; ++value) {
        const Rows rows = rowsWhere(allRows(chances.rows()), [&](int row) { return label.of[row] == value; });
        if (secret.knownAmong(rows).empty())
            continue;
        const Classes theirs = secret.subset(rows);
        const Matrix x = takeRows(inputs, rows);
        Matrix own = takeRows(chances, rows);
        // If the secret is one cause of the label, it is likely wherever the task's axes show no other. A
        // test of all the inputs would drown that.
        for (int step = 0; step < 2 && taskWidth > 0; ++step)
            own = shifted(std::move(own), theirs, x.leftCols(taskWidth));
        putRows(chances, rows, shifted(std::move(own), theirs, x));
    }
    fitMargins(chances, secret, label);
    return chances;
}

} // namespace gv
