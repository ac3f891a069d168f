#pragma once

#include "model/methods/cohorts/funnel.h"

namespace gv {

/// A share of the limit. The worst of many rehearsed risks is partly luck.
constexpr double toleratedExcess = 0.2;

/// The factor on the stiffness that is tried after a near miss.
constexpr double firmerSteering = 2;

/// A funnel, and how firmly the cohorts are steered after it.
struct SteeredFunnel {
    Funnel funnel;
    double stiffness = 0;
};

/// For each question, by how much fresh attackers exceed their budgets and the `slack`. Both are shares of
/// the limit.
using FunnelRehearsal = std::function<Eigen::ArrayXf(const SteeredFunnel&, double slack)>;
/// Trains a funnel. The `cuts`, if there are any, come off the questions' budgets, and are shares of the
/// limit.
using FunnelGame = std::function<Funnel(int lostGames, const Eigen::ArrayXf& cuts)>;

/// A game can end badly, so the funnel that `play` makes from so many people is rehearsed. If attackers gain
/// too much it is steered more firmly or played again, and its noise is raised as long as that helps.
SteeredFunnel checkedFunnel(Index people, const FunnelGame& play, const FunnelRehearsal& rehearse);

} // namespace gv
