#include "model/audit/attacks/class_findings.h"

#include "model/audit/attacks/surest_guesses.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/totals.h"
#include "model/base/text.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// Shared among the scenarios, so that noise raises a false alarm in under 5% of assessments.
constexpr double alarmRate = 0.008;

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
    const std::vector<bool>& searched;
};

std::vector<ClassFinding> scored(const Aspect& aspect, const Guesses& all, const Scoring& scoring,
                                 const Progress& progress) {
    const Guesses guesses =
        all.among([&](int person) { return scoring.searched.empty() || !scoring.searched[person]; });
    const Classes allClasses = aspect.labels.classes.subset(all.people);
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
        addSurest(finding, all, allClasses, label, scoring.surestNeedsProof);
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
                                       Scope scope, const std::vector<bool>& searched,
                                       const Progress& progress) {
    // A map that has passed is looked at again and again, and must not fail by luck.
    const bool needsProof = scope != Scope::Everyone || input.hasBatch();
    std::vector<ClassFinding> found =
        scored(aspect, guesses, {input.z(), scope, needsProof, searched}, progress);
    if (!guesses.plainControls)
        return found;
    // The earlier releases' surest guesses have passed too.
    const auto againstNone = [&](const std::vector<Predictions>& attacks) {
        return scored(aspect, {guesses.people, attacks, *guesses.plainControls},
                      {input.z(), scope, true, searched}, progress);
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
