#include "model/methods/cohorts/brownian_noise.h"

#include "model/data/training_view.h"
#include "model/numeric/threads.h"

namespace gv {

float noiseLevelAt(int step) {
    const float share = static_cast<float>(step) / noiseSteps;
    return 1.2F * share / (1.1F - share);
}

Matrix brownianNoise(const QByteArray& key, int step, Index rows, Index columns) {
    Matrix noise(rows, columns);
    parallelBlocks(rows, 1024, [&](Index begin, Index end) {
        const auto draw = [&](int at, float variance) {
            return streamKeyedBy(key + ' ' + QByteArray::number(at) + ' ' + QByteArray::number(qint64{begin}))
                .normal(end - begin, columns, std::sqrt(variance));
        };
        const auto timeOf = [](int at) { return noiseLevelAt(at) * noiseLevelAt(at); };
        // Lévy's construction: halve the span, and draw its middle from the bridge between its ends.
        int low = 0;
        int high = noiseSteps;
        Matrix atLow = Matrix::Zero(end - begin, columns);
        Matrix atHigh = draw(high, timeOf(high));
        while (step != low && step != high) {
            const int middle = (low + high) / 2;
            const float along = (timeOf(middle) - timeOf(low)) / (timeOf(high) - timeOf(low));
            Matrix atMiddle =
                atLow + along * (atHigh - atLow) + draw(middle, along * (timeOf(high) - timeOf(middle)));
            (step < middle ? atHigh : atLow) = std::move(atMiddle);
            (step < middle ? high : low) = middle;
        }
        noise.middleRows(begin, end - begin) = step == low ? atLow : atHigh;
    });
    return noise;
}

} // namespace gv
