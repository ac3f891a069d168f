#include "model/learn/logistic.h"

#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/numeric/dense.h"

#include <Eigen/Cholesky>

namespace gv {
namespace {

/// The inverse of the Hessian at even odds (Böhning 1992), from a sample. Attackers' columns are strongly
/// correlated, and L-BFGS would spend most of its steps on learning that.
Preconditioner inverseCurvature(const Matrix& x, const Rows& people, float penalty) {
    constexpr Index widest = 512;
    if (x.cols() > widest || 2 * x.cols() >= std::ssize(people))
        return {};
    const Matrix sample = withOnes(takeRows(x, Random(0, "curvature").sample(people, 200 + 8 * x.cols())));
    Eigen::MatrixXd hessian =
        transposedProduct(sample, sample).cast<double>() / (2.0 * static_cast<double>(sample.rows()));
    // The first term outweighs the rounding of the sums.
    hessian.diagonal().array() +=
        1e-4 * hessian.diagonal().array() + (1.0 + penalty) / static_cast<double>(people.size());
    Eigen::LLT<Eigen::MatrixXd> factor(hessian);
    if (factor.info() != Eigen::Success || !hessian.allFinite())
        return {};
    return [factor = std::move(factor)](const Matrix& gradient) {
        Matrix step(gradient.rows(), gradient.cols());
        for (Index label = 0; label < step.cols(); ++label)
            step.col(label) = Eigen::VectorXd(factor.solve(gradient.col(label).cast<double>())).cast<float>();
        return step;
    };
}

LinearMap fitLogisticOn(const Matrix& x, const Classes& classes, const Rows& people, float penalty,
                        const Progress& progress) {
    const MergedRows merged(x, classes, people);
    Matrix start = Matrix::Zero(x.cols() + 1, classes.count);
    start.row(x.cols()) = classes.priors(people).array().log();
    const Matrix best = minimise(logisticObjective(takeRows(x, merged.rows), merged.counts, penalty), start,
                                 150, progress, inverseCurvature(x, people, penalty));
    return {best.topRows(x.cols()), best.row(x.cols())};
}

} // namespace

Objective logisticObjective(const Matrix& x, const Matrix& counts, float penalty) {
    const float perPerson = penalty / std::max(1.0F, counts.sum());
    return [&x, &counts, perPerson, logits = Matrix(), slope = Matrix()](const Matrix& point,
                                                                         Matrix& gradient) mutable {
        const auto weights = point.topRows(x.cols());
        multiply(logits, x, weights);
        logits.rowwise() += point.row(x.cols());
        const double loss = crossEntropy(logits, counts, slope);
        gradient.resize(point.rows(), point.cols());
        gradient.topRows(x.cols()) = transposedProduct(x, slope) + perPerson * weights;
        gradient.row(x.cols()) = slope.colwise().sum();
        return loss + 0.5 * perPerson * weights.squaredNorm();
    };
}

LinearMap fitLogistic(const Matrix& x, const Classes& classes, float penalty, const Progress& progress) {
    return fitLogisticOn(x, classes, allRows(x.rows()), penalty, progress);
}

Matrix fitPredictLogistic(const Matrix& x, const FitRequest& request, float penalty) {
    const LinearMap model = fitLogisticOn(x, request.classes, request.train, penalty, request.progress);
    const bool mostRows = 2 * std::ssize(request.query) > x.rows();
    return softmax(mostRows ? takeRows(model(x), request.query) : model(takeRows(x, request.query)));
}

} // namespace gv
