#pragma once

#include "model/numeric/matrix.h"

namespace gv {

/// Gathers the weights of yes and of no by bins of a score, which should lie within ±8.
class ScoreTally {
public:
    using Values = Eigen::Ref<const Eigen::ArrayXf>;

    void add(const Values& scores, const Values& yes, const Values& no);
    /// The log-odds of yes among the lowest 2% of the scores, and among the highest.
    Eigen::Array2f surestLogOdds() const;
    /// The AUC of what was added, which is then forgotten.
    float takeAuc();

private:
    static constexpr Index binCount = 512;

    Eigen::Array2Xf _bins = Eigen::Array2Xf::Zero(2, binCount);
};

/// The share of what the control leaves unknown that the attacker gains.
float takeRiskOf(ScoreTally& attack, ScoreTally& control);

} // namespace gv
