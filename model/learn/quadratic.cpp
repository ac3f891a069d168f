#include "model/learn/quadratic.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/packing.h"

namespace gv {

QuadraticDiscriminant fitQuadratic(const Matrix& whitened, const FitRequest& request) {
    QuadraticDiscriminant model{
        request.classes.priors(request.train), {}, request.classes.sizes(request.train)};
    for (int label = 0; label < request.classes.count; ++label) {
        const Rows members =
            rowsWhere(request.train, [&](int row) { return request.classes.of[row] == label; });
        model.shapes.push_back(
            principalAxes(takeRows(whitened, members), whitened.cols(), 1e-4, request.progress));
    }
    return model;
}

Matrix fitPredictQuadratic(const Matrix& whitened, const FitRequest& request) {
    return fitQuadratic(whitened, request).predict(takeRows(whitened, request.query));
}

void fields(Fields& f, QuadraticDiscriminant& model) {
    f("priors", model.priors)("shapes", model.shapes)("sizes", model.sizes);
}

Matrix QuadraticDiscriminant::predict(const Matrix& whitened) const {
    const auto width = static_cast<double>(whitened.cols());
    Matrix logits(whitened.rows(), priors.size());
    for (int label = 0; label < priors.size(); ++label) {
        const PrincipalAxes& shape = shapes[label];
        // A small class borrows from the pooled covariance, which is the identity.
        const double borrowed = std::max(0.01, (width + 1) / (width + 1 + sizes[label]));
        const Eigen::ArrayXd variances = (1 - borrowed) * shape.deviations.array().square() + borrowed;
        const Matrix offsets = whitened.rowwise() - shape.mean.cast<float>();
        const Matrix along = product(offsets, Matrix(shape.axes.cast<float>())).cwiseAbs2();
        const Matrix precision = (variances.inverse() - 1 / borrowed).cast<float>().matrix();
        const double logVolume = (variances / borrowed).log().sum() + width * std::log(borrowed);
        logits.col(label) = -0.5F * (product(along, precision) +
                                     offsets.rowwise().squaredNorm() / static_cast<float>(borrowed));
        logits.col(label).array() += std::log(priors[label]) - 0.5F * static_cast<float>(logVolume);
    }
    // Tempered, as Gaussian tails would round most probabilities to 0 or 1 and so lose their order.
    const RowVector logPriors = priors.array().log();
    logits = (logits.rowwise() - logPriors) / static_cast<float>(std::sqrt(width + 1));
    return softmax(logits.rowwise() + logPriors);
}

} // namespace gv
