#include "model/sweep/ordered_search.h"

#include "model/base/platform.h"
#include "model/learn/equal_rows.h"

#include <numeric>
#include <utility>

namespace gv {
namespace {

/// With fewer people than this, a bound is too wide to spare any of its level.
constexpr int fewestForSplitLevel = 800;
/// With fewer people than this, a bound is too wide to spare much of its level or to tell how far to go.
constexpr int fewestForFineSteps = 3000;
/// From one candidate to the next wider one, a risk grows by about this factor.
constexpr double growthPerStep = 1.17;
constexpr int mostSteps = 4;
constexpr int mostNarrowings = 7;

/// A run that waits while another is tried. Two large releases would be the peak of memory, so it keeps each
/// distinct vector once.
class SetAside {
public:
    explicit SetAside(JudgedRun judged)
        : _judged(std::move(judged)), _release(*std::exchange(_judged.run.release, nullptr)),
          _cohorts(equalRows(_release.vectors)) {
        _release.vectors = takeRows(_release.vectors, firstMembers(_cohorts));
        releaseFreedMemory();
    }

    JudgedRun takenUp() && {
        _release.vectors = takeRows(_release.vectors, _cohorts.of);
        _judged.run.release = std::make_shared<const Release>(std::move(_release));
        return std::move(_judged);
    }

private:
    JudgedRun _judged;
    Release _release;
    Classes _cohorts;
};

class OrderedSearch {
public:
    OrderedSearch(Trials& trials, const Candidates& candidates)
        : _trials(trials), _recipes(candidates.recipes), _usual(candidates.usual), _refit(candidates.refit) {}

    /// Tests from narrow to wide, up to the first failure. A fixed order needs no correction (Learn then
    /// Test, Angelopoulos et al. 2021).
    JudgedRun byFixedSequence() {
        Index place = narrowestOfUse();
        JudgedRun winner = _trials.judge(runAt(place), 1, false);
        // Narrower ones keep next to nothing, so they are only for when a leak is certain.
        if (isSurelyOver(winner.run)) {
            while (place > 0 && isSurelyOver(winner.run))
                winner = _trials.judge(runAt(--place), 1, false);
            return winner;
        }
        while (isWithinLimits(winner.run) && place < _usual) {
            place = std::min(place + 2, _usual);
            JudgedRun wider = _trials.judge(runAt(place), 1, true);
            if (!isWithinLimits(wider.run))
                break;
            winner = std::move(wider);
        }
        return winner;
    }

    /// The default, and then a few narrower ones, up to the first that passes. Much of a failure is luck, and
    /// each of them has luck of its own.
    JudgedRun byLongSteps() {
        struct Try {
            Index place;
            /// Of the chance of error. The shares add up to 1.
            int divisor;
        };
        std::optional<JudgedRun> winner;
        for (const auto [place, divisor] :
             {Try{_usual, 2}, {_usual - 2, 5}, {_usual - 5, 5}, {1, 20}, {0, 20}}) {
            // The narrowest keeps next to nothing, so it is only for when a leak is certain.
            if (winner && (isWithinLimits(winner->run) || (place == 0 && !isSurelyOver(winner->run))))
                break;
            JudgedRun narrower = _trials.judge(runAt(place), divisor, false);
            if (place == _usual && isWithinLimits(narrower.run))
                return widened(std::move(narrower));
            if (!winner || _trials.accepts(narrower.run) ||
                (!_trials.accepts(winner->run) && missOf(narrower.run) < missOf(winner->run)))
                winner = std::move(narrower);
        }
        return std::move(winner).value_or(JudgedRun());
    }

    /// Starts at the default. If that leaves room a wider one is tried, and if it fails narrower ones are.
    JudgedRun byFineSteps() {
        JudgedRun winner = judgeAt(_usual);
        if (isWithinLimits(winner.run)) {
            if (roomOf(winner.run) >= 0)
                return widened(std::move(winner));
            return betterOf(std::move(winner), _usual - 1, isWithinLimits);
        }
        const bool wasUndecided = isUndecided(winner.run);
        JudgedRun usual = wasUndecided && !winner.stopped ? winner : JudgedRun{.stopped = true};
        JudgedRun narrower = narrowedFrom(std::move(winner));
        if (_trials.accepts(narrower.run) || !wasUndecided)
            return narrower;
        // No width settles the doubt, so the owner is shown what they would get, not a release that keeps
        // nothing.
        if (usual.stopped)
            usual = usualAlone();
        return isUndecided(usual.run) ? usual : narrower;
    }

    JudgedRun usualAlone() { return _trials.judge(runAt(_usual), divisorAt(_usual), false); }

    /// For a default that has failed.
    JudgedRun narrowedFrom(JudgedRun winner) {
        Index place = _usual;
        Index failed = _usual;
        const double keptByDefault = _trials.listed(winner.run).retainedR2;
        for (int fallback = 0;
             fallback < mostNarrowings && place > 0 && !isWithinLimits(winner.run) && mayImprove(winner.run);
             ++fallback) {
            failed = place;
            // A near miss is partly luck, and the first candidates keep most, so the steps grow only late.
            place = std::max<Index>(0, place - stepsToPass(winner.run) - fallback / 5);
            const bool mayStay = _trials.accepts(winner.run);
            // Two large releases would be the peak of memory.
            if (!mayStay)
                winner = {};
            if (JudgedRun narrower = judgeAt(place); !mayStay || _trials.accepts(narrower.run))
                winner = std::move(narrower);
        }
        // A long step may have passed over candidates that keep far more.
        while (isWithinLimits(winner.run) && failed - place > 1) {
            const Index between = std::midpoint(failed, place);
            winner = betterOf(std::move(winner), between, isWithinLimits);
            (winner.run.recipe == _recipes[between] ? place : failed) = between;
        }
        return orRefitted(std::move(winner), keptByDefault);
    }

private:
    /// A narrower candidate hides everything alike, while new training hides only what leaks. That is slow
    /// and often costs the task more, so it is only for where the `narrowed` one fails or keeps little.
    JudgedRun orRefitted(JudgedRun narrowed, double keptByDefault) {
        const bool passes = _trials.accepts(narrowed.run);
        const Trial held = _trials.listed(narrowed.run);
        if (!_refit || (passes && held.retainedR2 >= keptByDefault / 4) || !mayImprove(narrowed.run))
            return narrowed;
        SetAside waiting(std::move(narrowed));
        const auto useOf = [](const Trial& trial) { return usefulness(trial.taskAuc, trial.retainedR2); };
        if (Run run = _trials.train(*_refit, 0); !passes || useOf(_trials.measured(run)) > useOf(held))
            if (JudgedRun refitted = _trials.judge(std::move(run), divisorAt(0), true);
                isWithinLimits(refitted.run))
                return refitted;
        return std::move(waiting).takenUp();
    }

    Run runAt(Index place) const { return _trials.train(_recipes.at(place), 0); }

    /// The narrowest that has half the default's use. No attack has a say in that.
    Index narrowestOfUse() const {
        const auto gainAt = [&](Index place) {
            const Trial trial = _trials.measured(runAt(place));
            return usefulness(trial.taskAuc - 0.5, trial.retainedR2);
        };
        const double enough = gainAt(_usual) / 2;
        Index place = 1;
        while (place < _usual && gainAt(place) < enough)
            ++place;
        return place;
    }

    int divisorAt(Index place) const { return errorDivisor(place, _usual, std::ssize(_recipes)); }

    JudgedRun judgeAt(Index place) { return _trials.judge(runAt(place), divisorAt(place), place > 0); }

    /// For a default that has passed. One step of its room is left unused, since the growth is only a guess.
    JudgedRun widened(JudgedRun usual) {
        const Index place = std::min(_usual + roomOf(usual.run) - 1, std::ssize(_recipes) - 1);
        if (place <= _usual)
            return usual;
        return betterOf(std::move(usual), place,
                        [](const Run& wider) { return isWithinLimits(wider) && roomOf(wider) >= 0; });
    }

    /// The candidate at `place` if it `wins`, or else the one that is `held`.
    JudgedRun betterOf(JudgedRun held, Index place, const std::function<bool(const Run&)>& wins) {
        SetAside waiting(std::move(held));
        if (JudgedRun other = judgeAt(place); wins(other.run))
            return other;
        return std::move(waiting).takenUp();
    }

    /// Its decision, and then its highest bound as a share of the limit.
    static std::pair<std::optional<Outcome>, double> missOf(const Run& run) {
        return {run.audit.assessment.decision(), run.audit.assessment.shareOfLimit(&Estimate::high)};
    }

    static bool isUndecided(const Run& run) { return run.audit.assessment.decision() == Outcome::CannotTell; }

    static bool isSurelyOver(const Run& run) {
        return std::ranges::any_of(run.audit.assessment.findings, [](const Finding& finding) {
            return finding.limit &&
                   (finding.risk.low > *finding.limit || finding.exposesSome(*finding.limit) ||
                    (finding.addsToExcess(*finding.limit) && finding.inAll.risk.low > *finding.limit));
        });
    }

    /// At least one, and as many as would bring its highest risk down to the limit.
    static Index stepsToPass(const Run& run) {
        double share = run.audit.assessment.shareOfLimit();
        for (const Finding& finding : run.audit.assessment.findings)
            if (finding.limit && finding.addsToExcess(*finding.limit))
                share =
                    std::fmax(share, finding.risk.value / std::max(finding.roomUnder(*finding.limit), 1e-9));
        const double steps = std::ceil(std::log(share) / std::log(growthPerStep));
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

    /// How many steps wider a release that passes could be. It is negative if a bound is so near its limit
    /// that the people of a later batch might tip it over.
    static int roomOf(const Run& run) {
        constexpr double usable = 0.97;
        double room = mostSteps;
        for (const Finding& finding : run.audit.assessment.findings) {
            if (!finding.limit || !(finding.risk.value > 0))
                continue;
            const double allowed =
                std::min(usable * *finding.limit - (finding.risk.high - finding.risk.value),
                         finding.roomUnder(*finding.limit));
            room = std::fmin(room, std::log(std::max(allowed, 1e-9) / finding.risk.value) /
                                       std::log(growthPerStep));
        }
        return static_cast<int>(std::floor(room));
    }

    Trials& _trials;
    const std::vector<Recipe>& _recipes;
    Index _usual;
    const std::optional<Recipe>& _refit;
};

} // namespace

int errorDivisor(Index place, Index usual, Index candidates) {
    // A wider one is tried only once the default has passed, so it inherits that half (Bretz et al. 2009).
    if (place >= usual)
        return 2 * static_cast<int>(place == usual ? 1 : candidates - 1 - usual);
    const Index steps = usual - place;
    return steps <= 2 ? 8 : 12 * static_cast<int>(steps <= 4 ? 1 : usual - 3);
}

JudgedRun searchInOrder(Trials& trials, const Candidates& candidates, int people) {
    OrderedSearch search(trials, candidates);
    if (people < fewestForSplitLevel)
        return search.byFixedSequence();
    if (trials.isHopeless())
        return search.usualAlone();
    return people < fewestForFineSteps ? search.byLongSteps() : search.byFineSteps();
}

std::optional<JudgedRun> narrowInOrder(Trials& trials, const Candidates& candidates, const Run& failed) {
    if (failed.study->people() < fewestForFineSteps || trials.isHopeless())
        return std::nullopt;
    JudgedRun narrower = OrderedSearch(trials, candidates).narrowedFrom({failed});
    return isWithinLimits(narrower.run) ? std::optional(std::move(narrower)) : std::nullopt;
}

} // namespace gv
