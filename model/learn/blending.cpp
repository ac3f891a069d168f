#include "model/learn/blending.h"

#include "model/learn/losses.h"

namespace gv {

Matrix blendAt(const Matrix& point, const std::vector<Matrix>& logits) {
    Matrix blend = point.rightCols(logits[0].cols()).replicate(logits[0].rows(), 1);
    for (Index model = 0; model < std::ssize(logits); ++model)
        blend += point(0, model) * point(0, model) * logits[model];
    return blend;
}

Objective blendObjective(const std::vector<Matrix>& logits, const Classes& classes) {
    return [&logits, &classes, rows = classes.known()](const Matrix& point, Matrix& gradient) {
        Matrix slope;
        const double loss = crossEntropy(blendAt(point, logits), classes.of, rows, &slope);
        // A light pull toward equal weights steadies the blend when few classes are known.
        const float pull = 10 / static_cast<float>(rows.size());
        const float equalShare = 1 / static_cast<float>(logits.size());
        gradient.resize(1, point.cols());
        gradient.rightCols(classes.count) = slope.colwise().sum();
        double penalty = 0;
        for (Index model = 0; model < std::ssize(logits); ++model) {
            const float excess = point(0, model) * point(0, model) - equalShare;
            penalty += 0.5F * pull * excess * excess;
            gradient(0, model) =
                2 * point(0, model) * (slope.cwiseProduct(logits[model]).sum() + pull * excess);
        }
        return loss + penalty;
    };
}

Matrix fitBlend(const std::vector<Matrix>& logits, const Classes& classes, const Progress& progress) {
    Matrix start = Matrix::Zero(1, std::ssize(logits) + classes.count);
    start.leftCols(std::ssize(logits)).setConstant(1 / std::sqrt(static_cast<float>(logits.size())));
    return minimise(blendObjective(logits, classes), start, 60, progress);
}

Matrix blendLogits(const std::vector<Matrix>& logits, const Classes& classes, const Progress& progress) {
    return blendAt(fitBlend(logits, classes, progress), logits);
}

} // namespace gv
