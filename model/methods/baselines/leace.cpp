#include "model/methods/method.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/packing.h"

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

struct LeaceMap {
    PrincipalAxes input;
    /// Orthonormal directions among the whitened features.
    Matrix erased;
    PrincipalAxes output;

    Matrix erase(Matrix whitened) const {
        whitened -= productWithTransposed(product(whitened, erased), erased);
        return whitened * input.deviations.cast<float>().asDiagonal();
    }
};

void fields(Fields& f, LeaceMap& map) {
    f("input", map.input)("erased", map.erased)("output", map.output);
}

Matrix applyLeace(const QCborValue& stored, const TrainingView& view, const Rows& rows, const Progress&) {
    const auto map = unpacked<LeaceMap>(stored);
    return map.output.project(map.erase(map.input.whiten(takeRows(view.features, rows))));
}

Release trainLeace(const TrainingView& view, const Settings&, const Progress& progress) {
    LeaceMap map{principalAxes(view.features, view.features.cols(), negligibleDeviation, progress)};
    Matrix whitened = map.input.whiten(view.features);
    const Matrix covariances = classCovariances(whitened, view);
    // With their mirror images the rows have mean 0, so their principal axes are a basis of their span.
    const Matrix mirrored =
        sideBySide({Matrix(covariances.transpose()), Matrix(-covariances.transpose())}).transpose();
    map.erased = principalAxes(mirrored, covariances.rows(), 1e-4, progress).axes.cast<float>();
    const Matrix vectors = map.erase(std::move(whitened));
    // The erased directions are dropped and not just zeroed, as their rounding errors would still carry the
    // signal.
    map.output = principalAxes(vectors, vectors.cols() - map.erased.cols(), 1e-4, progress);
    return {.vectors = map.output.project(vectors), .transforms = {{pack(map)}}};
}

} // namespace

Method leaceMethod() {
    return {.key = "leace",
            .label = Text::tr("LEACE"),
            .help =
                Text::tr("The least change to the features that leaves them uncorrelated with the disclosed "
                         "sensitive values (Belrose et al. 2023). It hinders linear attackers only."),
            .train = trainLeace,
            .apply = applyLeace,
            .protects = true};
}

} // namespace gv
