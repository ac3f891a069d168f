#include "model/audit/attacks/class_findings.h"

#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/totals.h"
#include "model/base/text.h"
#include "model/numeric/threads.h"

#include <QHash>
#include <numeric>

namespace gv {
namespace {

/// Shared among the scenarios, so that noise raises a false alarm in under 5% of assessments.
constexpr double alarmRate = 0.008;
constexpr double surestAlarmRate = 0.002;
constexpr std::size_t exposedListed = 100;

/// How many times repeated rows of one person inflate a variance, if they are wholly alike (Kish 1965).
double designEffect(const std::vector<int>& groups) {
    QHash<int, double> rows;
    for (const int person : groups)
        ++rows[person];
    const double squares = std::transform_reduce(rows.begin(), rows.end(), rows.begin(), 0.0);
    return rows.isEmpty() ? 1 : squares / static_cast<double>(groups.size());
}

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

void addSurest(Finding& finding, const Guesses& guesses, const Classes& classes, int label, int members,
               bool needsProof) {
    const auto people = static_cast<int>(classes.of.size());
    const SurestHits attack = surestHits(guesses.attacks, classes, label);
    const SurestHits control = surestHits(guesses.controls, classes, label);
    const auto tests =
        static_cast<double>(2 * guesses.attacks.size() * surestGuessShares.size() * classes.count);
    const double share = 1.0 * members / people;
    const double steady = steadiness(classes, label, share);
    for (std::size_t i = 0; i < surestGuessShares.size(); ++i) {
        const int guessed = surestCount(surestGuessShares[i], people);
        // The tests need independent guesses, and those on one person's rows are right or wrong together.
        const auto independent = [effect = 1 + steady * std::max(0.0, attack.designEffects[i] - 1)](
                                     int rows) { return static_cast<int>(std::lround(rows / effect)); };
        const int count = independent(guessed);
        const int hits = independent(attack.hits[i]);
        const int controlHits = independent(control.hits[i]);
        double logChance = logChanceOfHits(hits, count, independent(members), independent(people));
        // Fisher's exact test, which is cautious here, as the two sets of guesses overlap.
        if (!guesses.controls.empty())
            logChance = std::max(logChance, logChanceOfHits(hits, count, hits + controlHits, 2 * count));
        Surest surest{guessed, 1.0 * attack.hits[i] / guessed,
                      std::max(1.0 * control.hits[i] / guessed, share),
                      logChance < std::log(surestAlarmRate / tests)};
        if (surest.beyondChance) {
            const double least = std::min(
                leastOddsRatio(hits, count, share),
                guesses.controls.empty() ? HUGE_VAL : leastOddsRatioOverControl(hits, count, controlHits));
            // The allowance is not given twice: an estimate beyond it need only be proven to exceed a smooth
            // leak.
            surest.overUpTo =
                limitAllowingOdds(needsProof ? least : std::min(surest.oddsRatio(), surestAllowance * least));
        }
        if (surest.isGraverThan(finding.surest)) {
            finding.surest = surest;
            finding.detail.exposed = take(guesses.people, attack.right);
            finding.detail.exposed.resize(std::min(exposedListed, attack.right.size()));
        }
    }
}

/// The mean over the draws of the folds. It is folded only then, as a guess is turned round in all or in
/// none.
Measured meanAuc(const Predictions& attacker, const Classes& classes, int label) {
    ClassAuc sum = classAuc(columnOf(attacker.ranks, label), classes, label);
    for (const Matrix& ranks : attacker.redrawn) {
        const ClassAuc again = classAuc(columnOf(ranks, label), classes, label);
        sum.auc += again.auc;
        sum.influence += again.influence;
    }
    const auto draws = static_cast<double>(1 + attacker.redrawn.size());
    return foldedAuc(attacker.attacker, {sum.auc / draws, sum.influence / draws});
}

std::vector<Measured> aucsOf(const std::vector<Predictions>& attackers, const Classes& classes, int label) {
    std::vector<Measured> aucs;
    aucs.reserve(attackers.size());
    for (const Predictions& attacker : attackers)
        aucs.push_back(meanAuc(attacker, classes, label));
    return aucs;
}

double widestMargin(double limit) {
    return limit / 2 / crossValidationSpread;
}

bool isSlight(const ClassFinding& part, double limit) {
    return part.further && !(part.margin <= widestMargin(limit));
}

/// How gravely a part speaks at some limit. The members are compared in this order.
struct Gravity {
    bool over = false;
    bool overOnAverage = false;
    bool counts = false;
    Outcome outcome = Outcome::WithinLimits;
    bool estimateOver = false;
    double figure = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it has no pointer
    auto operator<=>(const Gravity&) const = default;
};

Gravity gravityOf(const ClassFinding& part, double limit) {
    const Outcome outcome = part.finding.outcomeAt(limit);
    const Estimate& risk = part.finding.risk;
    const bool over = outcome == Outcome::OverLimits;
    // Where every part is slight, the best measured one speaks for them.
    if (isSlight(part, limit) && !over)
        return {.figure = -std::fmin(1.0, risk.high - risk.value)};
    return {over,
            over && risk.value > limit,
            true,
            outcome,
            risk.value > limit,
            std::fmax(0.0, outcome == Outcome::CannotTell ? risk.high : risk.value)};
}

Finding gravestAt(std::vector<ClassFinding> parts, double limit) {
    // If only a search's correction makes a part slight, no release could meet that bound. It is held to the
    // one without.
    for (ClassFinding& part : parts)
        if (Estimate& risk = part.finding.risk; part.further && risk.high - risk.value > widestMargin(limit))
            risk.high = std::fmin(risk.high, risk.value + part.margin);
    Finding gravest = std::max_element(parts.begin(), parts.end(), [&](const auto& a, const auto& b) {
                          return gravityOf(a, limit) < gravityOf(b, limit);
                      })->finding;
    for (const ClassFinding& part : parts) {
        const Finding& finding = part.finding;
        gravest.inAll = graverOf(gravest.inAll, finding.inAll);
        if (!isSlight(part, limit) && finding.risk.high > gravest.risk.high)
            gravest.risk.high = finding.risk.high;
        if (finding.surest.beyondChance && finding.surest.isGraverThan(gravest.surest))
            std::tie(gravest.surest, gravest.detail.exposed) =
                std::tie(finding.surest, finding.detail.exposed);
    }
    return gravest;
}

struct Scoring {
    double z;
    Scope scope;
    bool surestNeedsProof;
};

std::vector<ClassFinding> scored(const Aspect& aspect, const Guesses& guesses, const Scoring& scoring,
                                 const Progress& progress) {
    const Classes classes = aspect.labels.classes.subset(guesses.people);
    const auto people = static_cast<int>(classes.of.size());
    const std::vector<int> sizes = classes.sizes(allRows(people));
    const bool binary = classes.count == 2;
    const double z = scoring.z;
    const Scope scope = scoring.scope;
    const bool part = guesses.group != Victims::Everyone || guesses.pooling == Pooling::OfFew;
    std::vector<ClassFinding> found(classes.count);
    parallelFor(classes.count, [&](Index place) {
        progress.throwIfStopped();
        const auto label = static_cast<int>(place);
        const int fewer = std::min(sizes[label], people - sizes[label]);
        Finding& finding = found[label].finding;
        // No one is exposed through a class that no one here is in.
        found[label].further = aspect.derived || part || (sizes[label] == 0 && people > 0);
        finding.detail.aspect = aspect.labels.classNames[label] + victimsSuffix(guesses);
        finding.detail.scored = people;
        finding.scope = scope;
        if (fewer < smallestJudgedClass || guesses.attacks.empty()) {
            finding.doubt = Doubt::TooFew;
            return;
        }
        addSurest(finding, guesses, classes, label, sizes[label], scoring.surestNeedsProof);
        if (binary && label == 0)
            return;
        std::vector<Measured> controls = aucsOf(guesses.controls, classes, label);
        if (controls.empty())
            controls.push_back({{}, 0.5, {}});
        compare(finding, aucsOf(guesses.attacks, classes, label), controls,
                {.z = z,
                 .alarmRate = alarmRate / (binary ? 1 : classes.count),
                 .spread = std::sqrt(designEffect(classes.groups)),
                 .spreadWithoutSignal = crossValidationSpread,
                 .leastError = 0.5 / fewer,
                 .chanceError =
                     guesses.controls.empty() ? chanceDeviation(sizes[label], people - sizes[label]) : 0,
                 // A check on few people needs the power, and must be beyond chance too.
                 .tries = scope != Scope::Everyone ? 0.0 : (binary ? 1.0 : classes.count)});
        // A search widens the bounds, which must not excuse more parts.
        constexpr double widestZ = 1.96;
        found[label].margin = (finding.risk.high - finding.risk.value) * std::min(1.0, widestZ / z);
    });
    if (binary) {
        Finding& kept = found[1].finding;
        if (const Finding& other = found[0].finding; other.surest.isGraverThan(kept.surest))
            std::tie(kept.surest, kept.detail.exposed) = std::tie(other.surest, other.detail.exposed);
        found[1].further = found[0].further && found[1].further;
        if (!aspect.derived && victimsSuffix(guesses).isEmpty())
            kept.detail.aspect.clear();
        found.erase(found.begin());
    }
    return found;
}

} // namespace

QString victimsSuffix(const Guesses& guesses) {
    QStringList parts;
    if (guesses.group != Victims::Everyone)
        parts << victimsLabel(guesses.group);
    if (guesses.pooling != Pooling::None)
        parts << Text::tr("from all of a person's rows");
    return parts.isEmpty() ? QString() : " (" + parts.join(", ") + ')';
}

std::vector<ClassFinding> scoreClasses(const Aspect& aspect, const Guesses& guesses, const AuditInput& input,
                                       Scope scope, const Progress& progress) {
    // A map that has passed is looked at again and again, and must not fail by luck.
    const bool needsProof = scope != Scope::Everyone || input.hasBatch();
    std::vector<ClassFinding> found = scored(aspect, guesses, {input.z(), scope, needsProof}, progress);
    if (!guesses.plainControls)
        return found;
    // The earlier releases' surest guesses have passed too.
    const auto againstNone = [&](const std::vector<Predictions>& attacks) {
        return scored(aspect, {guesses.people, attacks, *guesses.plainControls}, {input.z(), scope, true},
                      progress);
    };
    std::vector<Predictions> all = guesses.attacks;
    std::ranges::copy(guesses.controls, std::back_inserter(all));
    const std::vector<ClassFinding> together = againstNone(all);
    const std::vector<ClassFinding> before = againstNone(guesses.controls);
    for (std::size_t place = 0; place < found.size(); ++place) {
        ClassFinding& part = found[place];
        const Proof usual = part.further ? Proof::BeyondChance : Proof::ByEstimate;
        part.finding.inAll = totalOf({part.finding, together[place].finding, before[place].finding},
                                     needsProof ? Proof::ByBound : usual);
    }
    return found;
}

Finding gravestOf(const std::vector<ClassFinding>& parts, double limit) {
    Finding gravest = gravestAt(parts, limit);
    gravest.partsPassFrom = HUGE_VAL;
    // A higher limit makes more parts count, so each limit is tried.
    for (int hundredths = 100;
         hundredths >= 0 &&
         gravestAt(parts, hundredths / 100.0).outcomeAt(hundredths / 100.0) == Outcome::WithinLimits;
         --hundredths)
        gravest.partsPassFrom = hundredths / 100.0;
    return gravest;
}

} // namespace gv
