#include "model/methods/cohorts/brownian_noise.h"

#include "model/data/training_view.h"

namespace gv {

float noiseLevelAt(int step) {
    const float share = static_cast<float>(step) / noiseSteps;
    return 1.2F * share / (1.1F - share);
}

Matrix brownianNoise(const QByteArray& key, int step, Index first, Index rows, Index columns) {
    const auto draw = [&](int at, float variance) {
        return streamKeyedBy(key + ' ' + QByteArray::number(at) + ' ' + QByteArray::number(qint64{first}))
            .normal(rows, columns, std::sqrt(variance));
    };
    const auto timeOf = [](int at) { return noiseLevelAt(at) * noiseLevelAt(at); };
    // Lévy's construction: halve the span, and draw its middle from the bridge between its ends.
    int low = 0;
    int high = noiseSteps;
    Matrix atLow = Matrix::Zero(rows, columns);
    Matrix atHigh = draw(high, timeOf(high));
    while (step != low && step != high) {
        const int middle = (low + high) / 2;
        const float along = (timeOf(middle) - timeOf(low)) / (timeOf(high) - timeOf(low));
        Matrix atMiddle =
            atLow + along * (atHigh - atLow) + draw(middle, along * (timeOf(high) - timeOf(middle)));
        (step < middle ? atHigh : atLow) = std::move(atMiddle);
        (step < middle ? high : low) = middle;
    }
    return step == low ? atLow : atHigh;
}

} // namespace gv
