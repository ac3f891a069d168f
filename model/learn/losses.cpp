#include "model/learn/losses.h"

#include "model/numeric/threads.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace gv {
namespace {

/// The softmax of a few rows at once, held class by class so that it is vectorised at any number of classes.
/// The size is fixed, as a remainder would take another exp() and equal rows would no longer tie.
class SoftmaxBatch {
public:
    static constexpr Index size = 32;
    using Column = Eigen::Array<float, size, 1>;

    explicit SoftmaxBatch(Index width) : _columns(width, Column::Zero()) {}

    void put(Index place, const float* logits) {
        for (Column& column : _columns)
            column[place] = *logits++;
    }

    /// Turns the logits into probabilities times `factor`.
    void normalise(float factor) {
        _top = _columns[0];
        for (const Column& column : _columns)
            _top = _top.max(column);
        _sum.setZero();
        for (Column& column : _columns) {
            column = (column - _top).exp();
            _sum += column;
        }
        const Column scale = factor / _sum;
        for (Column& column : _columns)
            column *= scale;
    }

    /// log Σ exp(logits), after normalise().
    Column logSums() const { return _top + _sum.log(); }

    void get(Index place, float* out) const {
        for (const Column& column : _columns)
            *out++ = column[place];
    }

private:
    std::vector<Column> _columns;
    Column _top = Column::Zero();
    Column _sum = Column::Zero();
};

} // namespace

Matrix softmax(Matrix logits) {
    SoftmaxBatch batch(logits.cols());
    for (Index first = 0; first < logits.rows(); first += SoftmaxBatch::size) {
        const Index count = std::min(SoftmaxBatch::size, logits.rows() - first);
        for (Index i = 0; i < count; ++i)
            batch.put(i, logits.row(first + i).data());
        batch.normalise(1);
        for (Index i = 0; i < count; ++i)
            batch.get(i, logits.row(first + i).data());
    }
    return logits;
}

Matrix logitsOf(const Matrix& probabilities) {
    Matrix logits = (probabilities.array() + 1e-3F).log();
    logits.colwise() -= Eigen::VectorXf(logits.rowwise().mean());
    return logits;
}

double crossEntropy(const Matrix& logits, const std::vector<int>& classes, const Rows& rows,
                    Matrix* gradient) {
    constexpr Index block = 4096;
    const Index width = logits.cols();
    if (gradient != nullptr)
        gradient->setZero(logits.rows(), width);
    const auto count = static_cast<float>(std::max<std::size_t>(1, rows.size()));
    const float share = 1 / count;
    std::vector<double> sums(rows.size() / block + 1, 0);
    parallelBlocks(std::ssize(rows), block, [&](Index begin, Index end) {
        SoftmaxBatch batch(width);
        double sum = 0;
        for (Index first = begin; first < end; first += SoftmaxBatch::size) {
            const std::span own = std::span(rows).subspan(first, std::min(SoftmaxBatch::size, end - first));
            for (Index i = 0; i < std::ssize(own); ++i)
                batch.put(i, logits.row(own[i]).data());
            batch.normalise(share);
            const SoftmaxBatch::Column logSums = batch.logSums();
            for (Index i = 0; i < std::ssize(own); ++i) {
                sum += logSums[i] - logits.coeff(own[i], classes[own[i]]);
                if (gradient != nullptr) {
                    batch.get(i, &(*gradient)(own[i], 0));
                    (*gradient)(own[i], classes[own[i]]) -= share;
                }
            }
        }
        sums[begin / block] = sum;
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0) / count;
}

double crossEntropy(const Matrix& logits, const Matrix& counts, Matrix& gradient) {
    gradient.resize(logits.rows(), logits.cols());
    SoftmaxBatch batch(logits.cols());
    double sum = 0;
    double everyone = 0;
    for (Index first = 0; first < logits.rows(); first += SoftmaxBatch::size) {
        const Index size = std::min(SoftmaxBatch::size, logits.rows() - first);
        for (Index i = 0; i < size; ++i)
            batch.put(i, logits.row(first + i).data());
        batch.normalise(1);
        const SoftmaxBatch::Column logSums = batch.logSums();
        for (Index i = 0, row = first; i < size; ++i, ++row) {
            batch.get(i, &gradient(row, 0));
            float people = 0;
            float loss = 0;
            for (Index label = 0; label < logits.cols(); ++label) {
                people += counts(row, label);
                loss += counts(row, label) * (logSums[i] - logits(row, label));
            }
            for (Index label = 0; label < logits.cols(); ++label)
                gradient(row, label) = people * gradient(row, label) - counts(row, label);
            sum += loss;
            everyone += people;
        }
    }
    everyone = std::max(1.0, everyone);
    gradient *= static_cast<float>(1 / everyone);
    return sum / everyone;
}

} // namespace gv
