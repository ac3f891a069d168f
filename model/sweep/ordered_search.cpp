#include "model/sweep/ordered_search.h"

#include "model/audit/threat.h"

#include <map>

namespace gv {
namespace {

/// With fewer people than this an assessment is quick, and its interval too wide to spare any of its level.
constexpr int fewestForSplitLevel = 3000;
/// From one candidate to the next wider one, a risk grows by about this factor.
constexpr double growthPerStep = 1.17;
constexpr int mostSteps = 4;

class OrderedSearch {
public:
    OrderedSearch(Trials& trials, const std::vector<Recipe>& recipes, Index usual)
        : _trials(trials), _recipes(recipes), _usual(usual) {}

    /// Tests from narrow to wide, up to the first failure. A fixed order needs no correction (Learn then
    /// Test, Angelopoulos et al. 2021).
    Run byFixedSequence() {
        Index place = narrowestOfUse();
        Run winner = _trials.assess(runAt(place), 1);
        // Narrower ones keep next to nothing, so they are only for when a leak is certain.
        if (isSurelyOver(winner)) {
            while (place > 0 && isSurelyOver(winner))
                winner = _trials.assess(runAt(--place), 1);
            return winner;
        }
        while (isWithinLimits(winner) && place < _usual) {
            place = std::min(place + 2, _usual);
            Run wider = _trials.assess(runAt(place), 1);
            if (!isWithinLimits(wider))
                break;
            winner = std::move(wider);
        }
        return winner;
    }

    /// Screenings pick the start, and narrower candidates follow if it fails.
    Run bySplitLevel() {
        Index place = startNear(_usual);
        Run run = assessAt(place);
        for (int fallback = 0; fallback < 3 && place > 0 && !isWithinLimits(run) && mayImprove(run);
             ++fallback) {
            // Each try takes a longer step, as few come after it.
            place = std::max<Index>(0, place - stepsToPass(run) - fallback);
            if (Run narrower = assessAt(place); _trials.accepts(narrower) || !_trials.accepts(run))
                run = std::move(narrower);
        }
        return run;
    }

private:
    const Run& runAt(Index place) {
        if (!_trained.contains(place))
            _trained[place] = _trials.train(_recipes[place], 0);
        return _trained[place];
    }

    /// The narrowest that has half the default's use. No attack has a say in that.
    Index narrowestOfUse() {
        const auto gainAt = [&](Index place) {
            const Trial trial = _trials.measured(runAt(place));
            return usefulness(trial.taskAuc - 0.5, trial.retainedR2);
        };
        const double enough = gainAt(_usual) / 2;
        Index place = std::min<Index>(1, _usual);
        while (place < _usual && gainAt(place) < enough)
            ++place;
        return place;
    }

    /// What the chance of error is divided by. The default gets a half, its four neighbours share a third,
    /// and the others the rest. As that is settled beforehand, screenings may pick any, though they see the
    /// same people.
    int divisorAt(Index place) const {
        if (place == _usual)
            return 2;
        return std::abs(place - _usual) <= 2
                   ? 12
                   : static_cast<int>(6 * std::max<Index>(1, std::ssize(_recipes) - 5));
    }

    Run assessAt(Index place) { return _trials.assess(runAt(place), divisorAt(place)); }

    static bool isSurelyOver(const Run& run) {
        return std::ranges::any_of(run.audit.assessment.findings, [](const Finding& finding) {
            return finding.limit &&
                   (finding.risk.low > *finding.limit || finding.exposesSome(*finding.limit));
        });
    }

    /// At least one, and as many as would bring its highest risk down to the limit.
    static Index stepsToPass(const Run& run) {
        const double steps =
            std::ceil(std::log(run.audit.assessment.shareOfLimit()) / std::log(growthPerStep));
        return static_cast<Index>(std::fmin(std::fmax(steps, 1), mostSteps));
    }

    /// No narrower release helps a class that is too small to judge.
    static bool mayImprove(const Run& run) {
        const Assessment& assessment = run.audit.assessment;
        return !assessment.failsOnlyForTooFew() ||
               std::ranges::none_of(assessment.findings, [](const Finding& finding) {
                   return finding.outcome() == Outcome::CannotTell && finding.doubt != Doubt::None;
               });
    }

    /// How many steps wider a release could be, by its screening; negative if it must be narrower.
    int roomAt(Index place) {
        const Assessment screening = _trials.screen(runAt(place), divisorAt(place));
        double room = screening.decision() == Outcome::OverLimits ? -2 : mostSteps;
        for (const Finding& finding : screening.findings) {
            if (!finding.limit || finding.doubt != Doubt::None || !(finding.risk.value > 0))
                continue;
            // More people teach the attackers more, in the full assessment and in later batches.
            const double usable = runAt(place).study->people() > mostScreened ? 0.92 : 0.95;
            const double margin = _trials.expectedBound(finding) - finding.risk.value;
            const double allowed = std::max(*finding.limit / 4, usable * *finding.limit - margin);
            room = std::min(room, std::log(allowed / finding.risk.value) / std::log(growthPerStep));
        }
        return static_cast<int>(std::floor(std::max<double>(room, -mostSteps)));
    }

    Index startNear(Index place) {
        int room = roomAt(place);
        // One step of the room is left unused, as a margin for later batches.
        if (const Index wider = std::min(place + room - 1, std::ssize(_recipes) - 1); wider > place)
            return roomAt(wider) >= 0 ? wider : place;
        // A single step is not worth another screening.
        while (room < -1 && place > 0) {
            place = std::max<Index>(0, place + room);
            room = place > 0 ? roomAt(place) : 0;
        }
        return std::max<Index>(0, place + std::min(room, 0));
    }

    Trials& _trials;
    const std::vector<Recipe>& _recipes;
    Index _usual;
    std::map<Index, Run> _trained;
};

} // namespace

Run searchInOrder(Trials& trials, const std::vector<Recipe>& recipes, Index usual, int people) {
    OrderedSearch search(trials, recipes, usual);
    return people < fewestForSplitLevel ? search.byFixedSequence() : search.bySplitLevel();
}

} // namespace gv
