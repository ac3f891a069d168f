#include "model/methods/cohorts/score_tally.h"

namespace gv {

void ScoreTally::add(const Values& scores, const Values& yes, const Values& no) {
    constexpr float binsPerUnit = 32;
    constexpr auto last = static_cast<float>(binCount - 1);
    for (Index row = 0; row < scores.size(); ++row) {
        const float place = last / 2 + binsPerUnit * scores[row];
        const auto bin = static_cast<Index>(place > 0 ? std::min(place, last) : 0);
        _bins.col(bin) += Eigen::Array2f(no[row], yes[row]);
    }
}

float ScoreTally::takeAuc() {
    float below = 0;
    float wins = 0;
    for (Index bin = 0; bin < binCount; below += _bins(0, bin++))
        wins += _bins(1, bin) * (below + _bins(0, bin) / 2);
    const float pairs = below * _bins.row(1).sum();
    _bins.setZero();
    return pairs > 0 ? wins / pairs : 0.5F;
}

float takeRiskOf(ScoreTally& attack, ScoreTally& control) {
    const float without = std::max(0.5F, control.takeAuc());
    return (attack.takeAuc() - without) / std::max(0.05F, 1 - without);
}

} // namespace gv
