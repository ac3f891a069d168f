#include "model/sweep/decision_search.h"

#include "model/base/error.h"

#include <map>

namespace gv {
namespace {

/// Releases beyond this many values, together, are dropped and trained again when their turn comes.
constexpr Index mostValuesKept = 40'000'000;

/// If none is within the limits, so many of the undecided ones get a full audit.
constexpr std::size_t mostFallbacks = 3;

/// In the order of preference.
enum class Standing { Over, Undecided, Untested, Within };

Standing standingOf(const Run& run) {
    const Assessment& assessment = run.audit.assessment;
    if (assessment.decision() == Outcome::OverLimits)
        return Standing::Over;
    if (isWithinLimits(run))
        return Standing::Within;
    return assessment.failsOnlyForTooFew() ? Standing::Untested : Standing::Undecided;
}

/// The runs that could be trained, the most useful first. Some have lost their release, to save memory.
std::vector<Run> byUsefulness(Trials& trials, const std::vector<Recipe>& recipes) {
    std::vector<Run> runs;
    std::vector<float> shortfalls;
    Index kept = 0;
    for (const Recipe& recipe : recipes) {
        try {
            runs.push_back(
                trials.train(recipe, static_cast<double>(runs.size()) / static_cast<double>(recipes.size())));
        } catch (const InputError&) {
            // One method may not suit this data.
            if (runs.empty() && &recipe == &recipes.back())
                throw;
            continue;
        }
        const Trial& trial = trials.listed(runs.back());
        shortfalls.push_back(static_cast<float>(-usefulness(trial.taskAuc, trial.retainedR2)));
        if (kept += runs.back().release->vectors.size(); kept > mostValuesKept)
            runs.back().release.reset();
    }
    return take(runs, risingOrder(shortfalls));
}

/// Whether the bounds could fall within the limits once everyone is attacked, with some luck.
bool mayBeShownWithin(const Trials& trials, const Assessment& screening) {
    constexpr double luck = 0.2;
    return std::ranges::all_of(screening.findings, [&](const Finding& finding) {
        return !finding.limit ||
               (finding.doubt == Doubt::None &&
                std::lerp(trials.expectedBound(finding), finding.risk.value, luck) <= *finding.limit);
    });
}

} // namespace

JudgedRun searchByUsefulness(Trials& trials, const std::vector<Recipe>& recipes) {
    const std::vector<Run> runs = byUsefulness(trials, recipes);
    const auto candidates = static_cast<int>(runs.size());
    const auto whole = [&](const Run& run) { return run.release ? run : trials.train(run.recipe, 0); };
    JudgedRun winner;
    const auto offer = [&](const Run& run) {
        if (JudgedRun assessed = trials.judge(run, candidates, false);
            !winner.run.release || standingOf(assessed.run) > standingOf(winner.run))
            winner = std::move(assessed);
    };
    // By their share of the limit, or 0 if no estimate is over it.
    std::multimap<double, const Run*> misses;
    for (const Run& candidate : runs) {
        const Run run = whole(candidate);
        const Assessment screening = trials.screen(run, candidates);
        if (screening.decision() == Outcome::OverLimits || screening.shareOfLimit() > 1)
            misses.emplace(std::fmax(1.0, screening.shareOfLimit()), &candidate);
        else if (!mayBeShownWithin(trials, screening))
            misses.emplace(0, &candidate);
        else if (offer(run); isWithinLimits(winner.run))
            return winner;
    }
    std::size_t turn = 0;
    for (const auto& [share, candidate] : misses)
        if (turn++ < mostFallbacks &&
            (!winner.run.release || (standingOf(winner.run) < Standing::Untested && share == 0)))
            offer(whole(*candidate));
    return winner;
}

} // namespace gv
