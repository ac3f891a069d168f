#include "model/learn/logistic.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"

namespace gv {

Objective logisticObjective(const Matrix& x, const Classes& classes, float penalty) {
    const float perRow = penalty / static_cast<float>(std::max<Index>(1, x.rows()));
    return [&x, &classes, perRow, rows = allRows(x.rows()), logits = Matrix(),
            slope = Matrix()](const Matrix& point, Matrix& gradient) mutable {
        const auto weights = point.topRows(x.cols());
        multiply(logits, x, weights);
        logits.rowwise() += point.row(x.cols());
        const double loss = crossEntropy(logits, classes.of, rows, &slope);
        gradient.resize(point.rows(), point.cols());
        gradient.topRows(x.cols()) = transposedProduct(x, slope) + perRow * weights;
        gradient.row(x.cols()) = slope.colwise().sum();
        return loss + 0.5 * perRow * weights.squaredNorm();
    };
}

LinearMap fitLogistic(const Matrix& x, const Classes& classes, float penalty, const Progress& progress) {
    Matrix start = Matrix::Zero(x.cols() + 1, classes.count);
    start.row(x.cols()) = classes.priors(allRows(x.rows())).array().log();
    const Matrix best = minimise(logisticObjective(x, classes, penalty), start, 150, progress);
    return {best.topRows(x.cols()), best.row(x.cols())};
}

Matrix fitPredictLogistic(const Matrix& x, const FitRequest& request, float penalty) {
    const LinearMap model = fitLogistic(takeRows(x, request.train), request.classes.subset(request.train),
                                        penalty, request.progress);
    const bool mostRows = 2 * std::ssize(request.query) > x.rows();
    return softmax(mostRows ? takeRows(model(x), request.query) : model(takeRows(x, request.query)));
}

} // namespace gv
