#include "model/learn/losses.h"

#include "model/numeric/threads.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gv {
namespace {

/// Writes the row's probabilities to `out`, and returns log Σ exp(logits).
float softmaxRow(const float* logits, float* out, Index width) {
    const float top = *std::max_element(logits, logits + width);
    float sum = 0;
    for (Index j = 0; j < width; ++j)
        sum += out[j] = logits[j] == top ? 1 : std::exp(logits[j] - top);
    for (Index j = 0; j < width; ++j)
        out[j] /= sum;
    return top + std::log(sum);
}

} // namespace

Matrix softmax(Matrix logits) {
    for (Index row = 0; row < logits.rows(); ++row)
        softmaxRow(&logits(row, 0), &logits(row, 0), logits.cols());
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
    std::vector<double> sums(rows.size() / block + 1, 0);
    parallelBlocks(std::ssize(rows), block, [&](Index begin, Index end) {
        std::vector<float> scratch(width);
        double sum = 0;
        for (Index i = begin; i < end; ++i) {
            const int row = rows[i];
            float* slope = gradient != nullptr ? &(*gradient)(row, 0) : scratch.data();
            sum += softmaxRow(&logits(row, 0), slope, width) - logits(row, classes[row]);
            slope[classes[row]] -= 1;
            for (Index j = 0; j < width; ++j)
                slope[j] /= count;
        }
        sums[begin / block] = sum;
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0) / count;
}

} // namespace gv
