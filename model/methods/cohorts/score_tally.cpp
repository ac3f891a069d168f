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

Eigen::Array2f ScoreTally::surestLogOdds() const {
    const float surest = 0.02F * _bins.sum();
    // Some of each answer is added, so that an end with hardly a wrong guess gives no wild figure.
    const float doubt = 0.02F * surest + 1e-12F;
    Eigen::Array2f logOdds;
    for (const int end : {0, 1}) {
        Eigen::Array2f answers = Eigen::Array2f::Constant(doubt);
        float left = surest;
        for (Index step = 0; step < binCount && left > 0; ++step) {
            const Eigen::Array2f bin = _bins.col(end == 0 ? step : binCount - 1 - step);
            answers += bin * (left / std::max(left, bin.sum()));
            left -= bin.sum();
        }
        logOdds[end] = std::log(answers[1] / answers[0]);
    }
    return logOdds;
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
