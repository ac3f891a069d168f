#include "model/audit/attacks/surest_guesses.h"

#include "model/audit/chance.h"
#include "model/audit/risk.h"

#include <QHash>
#include <numeric>

namespace gv {
namespace {

constexpr double surestAlarmRate = 0.002;
constexpr std::size_t exposedListed = 100;
/// Among up to so many guesses, the hits of the best control are mostly luck.
constexpr int mostGuessesForecast = 100;

/// The correlation of being in this class between two rows of one person. It is 1 if that never changes.
double steadiness(const Classes& classes, int label, double share) {
    QHash<int, double> sums;
    double squares = 0;
    for (std::size_t row = 0; row < classes.groups.size(); ++row) {
        const double excess = (classes.of[row] == label ? 1 : 0) - share;
        sums[classes.groups[row]] += excess;
        squares += excess * excess;
    }
    const double most = designEffect(classes.groups);
    const double effect = std::transform_reduce(sums.begin(), sums.end(), sums.begin(), 0.0) / squares;
    return most > 1 ? std::clamp((effect - 1) / (most - 1), 0.0, 1.0) : 0;
}

/// How many of a class are among the surest guesses, for each share.
struct SurestHits {
    std::array<int, surestGuessShares.size()> hits{};
    /// Of the guesses that have those hits.
    std::array<double, surestGuessShares.size()> designEffects{};
    /// The rows that are rightly guessed, the surest first.
    Rows right;
};

int surestCount(double share, Index people) {
    return static_cast<int>(std::min<Index>(
        people, std::max(fewestSurestGuesses, static_cast<int>(share * static_cast<double>(people)))));
}

/// The most that any of these attackers gets, from either end of its order.
SurestHits surestHits(const std::vector<Predictions>& attackers, const Classes& classes, int label) {
    SurestHits most;
    const Index people = std::ssize(classes.of);
    // Shuffled, so that ties do not follow a file that is sorted by class.
    const Rows ties = Random(0, "ties").shuffled(allRows(people));
    for (const Predictions& attacker : attackers) {
        Rows order = take(ties, risingOrder(take(columnOf(attacker.probabilities, label), ties)));
        for (int end = 0; end < 2; ++end, std::reverse(order.begin(), order.end())) {
            for (std::size_t i = 0; i < surestGuessShares.size(); ++i) {
                const Rows surest(order.begin(), order.begin() + surestCount(surestGuessShares[i], people));
                Rows right = rowsWhere(surest, [&](int row) { return classes.of[row] == label; });
                if (std::ssize(right) > most.hits[i]) {
                    most.hits[i] = static_cast<int>(right.size());
                    most.designEffects[i] = designEffect(classes.subset(surest).groups);
                }
                if (right.size() > most.right.size())
                    most.right = std::move(right);
            }
        }
    }
    return most;
}

/// The precision that the blend of the controls, which was calibrated on everyone, expects of its surest
/// guesses.
double forecastOf(const Predictions& blend, int label, int guessed) {
    std::vector<float> chances = columnOf(blend.probabilities, label);
    std::ranges::nth_element(chances, chances.begin() + guessed - 1, std::greater());
    return std::reduce(chances.begin(), chances.begin() + guessed, 0.0) / guessed;
}

/// The surest guesses of one share.
struct SurestTally {
    int guessed = 0;
    double precision = 0;
    double controlPrecision = 0;
    /// The tests need independent guesses, and those on one person's rows are right or wrong together. So
    /// these are the rows divided by the design effect.
    int count = 0;
    int hits = 0;
    int controlHits = 0;
    int members = 0;
    int people = 0;
};

/// How a class's tallies are tested.
struct SurestTests {
    /// Of the class among everyone.
    double share = 0;
    double logAlarm = 0;
    bool hasControls = false;
    bool needsProof = false;

    Surest againstHits(const SurestTally& tally) const {
        const auto& [guessed, precision, controlPrecision, count, hits, controlHits, members, people] = tally;
        double logChance = logChanceOfHits(hits, count, members, people);
        // Fisher's exact test, which is cautious here, as the two sets of guesses overlap.
        if (hasControls)
            logChance = std::max(logChance, logChanceOfHits(hits, count, hits + controlHits, 2 * count));
        Surest surest{guessed, precision, std::max(controlPrecision, share), logChance < logAlarm};
        if (!surest.beyondChance)
            return surest;
        const double least =
            std::min(leastOddsRatio(hits, count, share),
                     hasControls ? leastOddsRatioOverControl(hits, count, controlHits) : HUGE_VAL);
        // The allowance is not given twice: an estimate beyond it need only be proven to exceed a smooth
        // leak.
        surest.overUpTo =
            limitAllowingOdds(needsProof ? least : std::min(surest.oddsRatio(), surestAllowance * least));
        return surest;
    }

    /// Unset unless the attack is shown to beat it.
    std::optional<Surest> againstForecast(const SurestTally& tally, double forecast) const {
        // A forecast is wrong if a control beats it by more than the best of several would by luck.
        if (logChanceAtRate(tally.hits, tally.count, forecast) >= logAlarm ||
            logChanceAtRate(tally.controlHits, tally.count, forecast) <= std::log(0.01))
            return std::nullopt;
        // The test does not count the forecast's own error, so it gets no allowance.
        return Surest{tally.guessed, tally.precision, forecast, true,
                      limitAllowingOdds(leastOddsRatio(tally.hits, tally.count, forecast))};
    }
};

} // namespace

double designEffect(const std::vector<int>& groups) {
    QHash<int, double> rows;
    for (const int person : groups)
        ++rows[person];
    const double squares = std::transform_reduce(rows.begin(), rows.end(), rows.begin(), 0.0);
    return rows.isEmpty() ? 1 : squares / static_cast<double>(groups.size());
}

void addSurest(Finding& finding, const Guesses& guesses, const Classes& classes, int label, bool needsProof) {
    const auto people = static_cast<int>(classes.of.size());
    const auto members = static_cast<int>(std::ranges::count(classes.of, label));
    const SurestHits attack = surestHits(guesses.attacks, classes, label);
    const SurestHits control = surestHits(guesses.controls, classes, label);
    const auto tries =
        static_cast<double>(2 * guesses.attacks.size() * surestGuessShares.size() * classes.count);
    const SurestTests tests{1.0 * members / people, std::log(surestAlarmRate / tries),
                            !guesses.controls.empty(), needsProof};
    const double steady = steadiness(classes, label, tests.share);
    // No forecast of a smaller share is lower than this.
    const double widest =
        std::max(tests.share, 1.0 * control.hits.back() / surestCount(surestGuessShares.back(), people));
    for (std::size_t i = 0; i < surestGuessShares.size(); ++i) {
        const int guessed = surestCount(surestGuessShares[i], people);
        const auto independent = [effect = 1 + steady * std::max(0.0, attack.designEffects[i] - 1)](
                                     int rows) { return static_cast<int>(std::lround(rows / effect)); };
        const SurestTally tally{.guessed = guessed,
                                .precision = 1.0 * attack.hits[i] / guessed,
                                .controlPrecision = 1.0 * control.hits[i] / guessed,
                                .count = independent(guessed),
                                .hits = independent(attack.hits[i]),
                                .controlHits = independent(control.hits[i]),
                                .members = independent(members),
                                .people = independent(people)};
        Surest surest = tests.againstHits(tally);
        if (tests.hasControls && guessed <= mostGuessesForecast)
            if (const auto proven = tests.againstForecast(
                    tally, std::max(widest, forecastOf(guesses.controls.back(), label, guessed)));
                proven && proven->isGraverThan(surest))
                surest = *proven;
        if (surest.isGraverThan(finding.surest)) {
            finding.surest = surest;
            finding.detail.exposed = take(guesses.people, attack.right);
            finding.detail.exposed.resize(std::min(exposedListed, attack.right.size()));
        }
    }
}

} // namespace gv
