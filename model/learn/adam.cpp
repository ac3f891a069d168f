#include "model/learn/adam.h"

#include "model/numeric/simd.h"

#include <cmath>
#include <numbers>

namespace gv {
namespace {

GV_VECTORISED void adamUpdate(float* __restrict value, float* __restrict mean, float* __restrict meanSquare,
                              const float* __restrict gradient, Index size, float rate, float squareScale,
                              float decay, Momentum kept) {
    for (Index i = 0; i < size; ++i) {
        const float slope = gradient[i] + decay * value[i];
        mean[i] = kept.mean * mean[i] + (1 - kept.mean) * slope;
        meanSquare[i] = kept.meanSquare * meanSquare[i] + (1 - kept.meanSquare) * slope * slope;
        value[i] -= rate * mean[i] / (std::sqrt(meanSquare[i] * squareScale) + 1e-8F);
    }
}

} // namespace

Weights::Weights(Matrix start)
    : value(std::move(start)), gradient(Matrix::Zero(value.rows(), value.cols())), _mean(gradient),
      _meanSquare(gradient) {}

Weights Weights::forLayer(Index inputs, Index outputs, Random& random) {
    return Weights(random.normal(inputs, outputs, std::sqrt(2.0F / static_cast<float>(inputs + outputs))));
}

void Weights::step(float rate, float decay, Momentum kept) {
    const auto steps = static_cast<float>(++_steps);
    adamUpdate(value.data(), _mean.data(), _meanSquare.data(), gradient.data(), value.size(),
               rate / (1 - std::pow(kept.mean, steps)), 1 / (1 - std::pow(kept.meanSquare, steps)), decay,
               kept);
}

float settlingFactor(int step, int steps) {
    return 0.5F +
           0.5F * std::cos(std::numbers::pi_v<float> * static_cast<float>(step) / static_cast<float>(steps));
}

} // namespace gv
