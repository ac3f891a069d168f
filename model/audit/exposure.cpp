#include "model/audit/exposure.h"

#include "model/learn/logistic.h"
#include "model/learn/losses.h"

namespace gv {
float exposureOf(float belief, float without) {
    // Below that the scale runs to -1, so that a guesser who knows nothing averages about 0.
    return (belief - without) / std::max(1e-6F, belief > without ? 1 - without : without);
}

void addExposure(ColumnAudit& column, const Predictions& predictions, const Classes& classes,
                 const Rows& victims, const Progress& progress) {
    const Matrix opinions = standardised(logitsOf(predictions.probabilities));
    const Classes truth = classes.subset(victims);
    const Matrix beliefs = softmax(fitLogistic(opinions, truth, 1, progress)(opinions));
    const RowVector priors = classes.priors(victims);
    for (Index i = 0; i < beliefs.rows(); ++i) {
        const int label = truth.of[i];
        column.confidence[victims[i]] = beliefs(i, label);
        column.exposure[victims[i]] = exposureOf(beliefs(i, label), priors[label]);
    }
}

Rows mostExposedPeople(const std::vector<float>& exposure, Index most) {
    Rows rows = rowsWhere(allRows(std::ssize(exposure)), [&](int row) { return !std::isnan(exposure[row]); });
    std::stable_sort(rows.begin(), rows.end(), [&](int a, int b) { return exposure[a] > exposure[b]; });
    rows.resize(std::min(most, std::ssize(rows)));
    return rows;
}

} // namespace gv
