#include "model/methods/method.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"

namespace gv {
namespace {

/// The covariance of the whitened features with each class, on the disclosed rows: one row per class.
Matrix classCovariances(const Matrix& whitened, const TrainingView& view) {
    Matrix covariances;
    for (const Classes& column : view.sensitive) {
        const Rows rows = column.known();
        covariances =
            sideBySide({covariances, transposedProduct(takeRows(whitened, rows),
                                                       standardised(takeRows(column.oneHot(), rows)))});
    }
    return covariances.transpose();
}

Release trainLeace(const TrainingView& view, const Settings&, const Progress& progress) {
    const PrincipalAxes axes =
        principalAxes(view.features, view.features.cols(), negligibleDeviation, progress);
    Matrix whitened = axes.whiten(view.features);
    const Matrix covariances = classCovariances(whitened, view);
    // With their mirror images the rows have mean 0, so their principal axes are a basis of their span.
    const Matrix mirrored =
        sideBySide({Matrix(covariances.transpose()), Matrix(-covariances.transpose())}).transpose();
    const Matrix erased = principalAxes(mirrored, covariances.rows(), 1e-4, progress).axes.cast<float>();
    whitened -= productWithTransposed(product(whitened, erased), erased);
    const Matrix vectors = whitened * axes.deviations.cast<float>().asDiagonal();
    // The erased directions are dropped and not just zeroed, as their rounding errors would still carry the
    // signal.
    return {principalAxes(vectors, vectors.cols() - erased.cols(), 1e-4, progress).project(vectors), {}};
}

} // namespace

Method leaceMethod() {
    return {.key = "leace",
            .label = Text::tr("LEACE"),
            .help =
                Text::tr("The least change to the features that leaves them uncorrelated with the disclosed "
                         "sensitive values (Belrose et al. 2023). It hinders linear attackers only."),
            .train = trainLeace,
            .protects = true};
}

} // namespace gv
