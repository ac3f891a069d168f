#include "model/learn/regression.h"

namespace gv {

LinearMap fitTunedRidge(const Matrix& x, const Matrix& y, const Progress& progress) {
    constexpr Index mostTuningRows = 2000;
    const Rows rows = Random(0, "ridge").shuffled(allRows(x.rows()));
    const Index used = std::min(mostTuningRows, x.rows());
    const Rows held(rows.begin(), rows.begin() + used / 4);
    const Rows train(rows.begin() + used / 4, rows.begin() + used);
    double bestPenalty = 1;
    float leastError = HUGE_VALF;
    for (const double penalty : {1e-3, 0.3, 10.0, 200.0}) {
        const LinearMap map = fitRidge(takeRows(x, train), takeRows(y, train), penalty, progress);
        if (const float error = (map(takeRows(x, held)) - takeRows(y, held)).squaredNorm();
            error < leastError)
            std::tie(leastError, bestPenalty) = std::pair(error, penalty);
    }
    return fitRidge(x, y, bestPenalty, progress);
}

RandomFeatures::RandomFeatures(Index inputWidth, Index units, Random random)
    : map{random.normal(inputWidth, units, 1 / std::sqrt(static_cast<float>(inputWidth))),
          random.normal(1, units, 0.5F)} {}

Matrix RandomFeatures::operator()(const Matrix& x) const {
    return sideBySide({x, Matrix(map(x).cwiseMax(0))});
}

} // namespace gv
