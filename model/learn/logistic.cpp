#include "model/learn/logistic.h"

#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/simd.h"

#include <Eigen/Cholesky>

#include <span>

namespace gv {
namespace {

/// The inverse of the Hessian at even odds (Böhning 1992), from a sample. Attackers' columns are strongly
/// correlated, and L-BFGS would spend most of its steps on learning that.
Preconditioner inverseCurvature(const Matrix& x, const Rows& people, float penalty) {
    constexpr Index widest = 1200;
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

/// Of some rows of `x`, each with `weights`.
GV_VECTORISED void dotRows(float* __restrict dots, const float* __restrict x, const float* __restrict weights,
                           std::span<const int> rows, Index width) {
    for (const int row : rows) {
        const float* own = x + row * width;
        float sum = 0;
#pragma omp simd reduction(+ : sum) simdlen(8)
        for (Index column = 0; column < width; ++column)
            sum += own[column] * weights[column];
        *dots++ = sum;
    }
}

/// Adds some rows of `x` to `sums`, each times its factor.
GV_VECTORISED void addRows(float* __restrict sums, const float* __restrict x, const float* __restrict factors,
                           std::span<const int> rows, Index width) {
    std::size_t place = 0;
    for (; place + 4 <= rows.size(); place += 4) {
        const std::array own{x + rows[place] * width, x + rows[place + 1] * width,
                             x + rows[place + 2] * width, x + rows[place + 3] * width};
#pragma omp simd
        for (Index column = 0; column < width; ++column)
            sums[column] += factors[place] * own[0][column] + factors[place + 1] * own[1][column] +
                            factors[place + 2] * own[2][column] + factors[place + 3] * own[3][column];
    }
    for (; place < rows.size(); ++place)
        for (Index column = 0; column < width; ++column)
            sums[column] += factors[place] * x[rows[place] * width + column];
}

/// The mean cross-entropy of two classes, and its gradient. Only the difference of their logits counts, and
/// each block of rows is read from memory once, where it lies.
double twoClassLoss(const Matrix& x, const Rows& taught, const Matrix& counts, const Matrix& point,
                    Matrix& gradient) {
    constexpr Index block = 64;
    using Column = Eigen::Array<float, Eigen::Dynamic, 1, 0, block, 1>;
    const Index width = x.cols();
    const Eigen::VectorXf weights = point.col(1) - point.col(0);
    Eigen::VectorXf sums = Eigen::VectorXf::Zero(width + 1);
    double loss = 0;
    double people = 0;
    for (Index first = 0; first < counts.rows(); first += block) {
        const Index rows = std::min(block, counts.rows() - first);
        const std::span own = std::span(taught).subspan(first, rows);
        Column margins(rows);
        dotRows(margins.data(), x.data(), weights.data(), own, width);
        margins += weights[width];
        const Column yes = counts.col(1).segment(first, rows);
        const Column all = yes + counts.col(0).segment(first, rows).array();
        const Column odds = (-margins.abs()).exp();
        loss += (all * (margins.max(0) + (1 + odds).log()) - yes * margins).sum();
        people += all.sum();
        const Column slopes = all * margins.min(0).exp() / (1 + odds) - yes;
        addRows(sums.data(), x.data(), slopes.data(), own, width);
        sums[width] += slopes.sum();
    }
    people = std::max(1.0, people);
    gradient.col(1) = sums / static_cast<float>(people);
    gradient.col(0) = -gradient.col(1);
    return loss / people;
}

LinearMap fitLogisticOn(const Matrix& x, const Classes& classes, const Rows& people, float penalty,
                        const Progress& progress) {
    const MergedRows merged(x, classes, people);
    Matrix start = Matrix::Zero(x.cols() + 1, classes.count);
    start.row(x.cols()) = classes.priors(people).array().log();
    const Matrix best = minimise(logisticObjective(x, merged.rows, merged.counts, penalty), start, 150,
                                 progress, inverseCurvature(x, people, penalty));
    return {best.topRows(x.cols()), best.row(x.cols())};
}

} // namespace

Objective logisticObjective(const Matrix& x, const Rows& rows, const Matrix& counts, float penalty) {
    const float perPerson = penalty / std::max(1.0F, counts.sum());
    return [&x, &rows, &counts, perPerson, own = counts.cols() == 2 ? Matrix() : takeRows(x, rows),
            logits = Matrix(), slope = Matrix()](const Matrix& point, Matrix& gradient) mutable {
        const auto weights = point.topRows(x.cols());
        gradient.resize(point.rows(), point.cols());
        double loss = 0;
        if (point.cols() == 2) {
            loss = twoClassLoss(x, rows, counts, point, gradient);
        } else {
            multiply(logits, own, weights);
            logits.rowwise() += point.row(x.cols());
            loss = crossEntropy(logits, counts, slope);
            gradient.topRows(x.cols()) = transposedProduct(own, slope);
            gradient.row(x.cols()) = slope.colwise().sum();
        }
        gradient.topRows(x.cols()) += perPerson * weights;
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
