#pragma once

#include "model/methods/cohorts/funnel.h"

namespace gv {

/// A share of the limit. The worst of many rehearsed risks is partly luck.
constexpr double toleratedExcess = 0.2;

/// A funnel, and how firmly the cohorts are steered after it.
struct SteeredFunnel {
    Funnel funnel;
    double stiffness = 0;
};

/// By how much fresh attackers exceed their budgets and the `slack`. Both are shares of the limit.
using FunnelRehearsal = std::function<double(const SteeredFunnel&, double slack)>;

/// A game can end badly, so the funnel that `play` makes from so many people is rehearsed. If attackers gain
/// too much it is steered more firmly or played again, and its noise is raised as long as that helps.
SteeredFunnel checkedFunnel(Index people, const std::function<Funnel(int lostGames)>& play,
                            const FunnelRehearsal& rehearse);

} // namespace gv
