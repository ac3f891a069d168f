#include "model/methods/cohorts/funnel_check.h"

#include "model/methods/cohorts/questions.h"

namespace gv {
namespace {

/// What is done about a funnel that fails its rehearsal.
struct Remedies {
    /// Gentle steering takes out what a funnel's few attackers missed. It must reach the smallest cells, or
    /// they gather again the people whom a higher cut moved.
    double stiffness = 0;
    int mostGames = 0;
    /// Up to this excess, firmer steering is tried first.
    double nearMiss = 0;
    /// The factor on the noise for the smallest excess.
    double leastRaise = 0;
    /// Whether a new game lowers the budgets that were missed. That costs far less than noise, which hides
    /// everything alike.
    bool tightens = false;
};

/// If steering leaves no more than this, a little noise costs less than a new game.
constexpr double slightMiss = 0.05;
constexpr double greatestRaise = 1.3;
constexpr int mostRaises = 3;

/// Few people give a rough rehearsal and a quick game, and a new game mends more than noise does.
constexpr Remedies forFew{2.2, 3, 0, greatestRaise};
/// With many, a near miss is often by whoever knows nothing, whom steering stops cheaply. It starts gentler,
/// as an informed attacker can learn who was moved far.
constexpr Remedies forMany{1.5, 2, 0.25, 1.1, true};

} // namespace

SteeredFunnel checkedFunnel(Index people, const FunnelGame& play, const FunnelRehearsal& rehearse) {
    const Remedies& remedies = people >= manyPeople ? forMany : forFew;
    // With many people a rehearsal finds more than the assessment will.
    const double slack = std::clamp(toleratedExcess * std::log(static_cast<double>(people) / 2000), 0.0, 0.5);
    SteeredFunnel best;
    double least = HUGE_VAL;
    Eigen::ArrayXf cuts;
    const auto improves = [&](SteeredFunnel tried) {
        const Eigen::ArrayXf excesses = rehearse(tried, slack);
        if (excesses.maxCoeff() >= least)
            return false;
        best = std::move(tried);
        least = excesses.maxCoeff();
        if (remedies.tightens)
            cuts = (excesses + slightMiss).max(0);
        return true;
    };
    improves({play(0, {}), remedies.stiffness});
    const bool steeringHelps =
        least > 0 && least <= remedies.nearMiss && improves({best.funnel, firmerSteering * best.stiffness});
    for (int game = 1; game < remedies.mostGames && least > (steeringHelps ? slightMiss : 0); ++game)
        improves({play(game, cuts), remedies.stiffness});
    for (int turn = 0; turn < mostRaises && least > std::max(0.0, 2 * toleratedExcess - slack); ++turn) {
        SteeredFunnel noisier = best;
        noisier.funnel.extraNoise *= std::min(greatestRaise, remedies.leastRaise + 4 * least);
        if (!improves(std::move(noisier)))
            break;
    }
    return best;
}

} // namespace gv
