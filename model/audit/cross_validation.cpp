#include "model/audit/cross_validation.h"

#include "model/audit/chance.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

/// Enough points to draw, closer together where false positives are few.
std::vector<RocPoint> thinned(const std::vector<RocPoint>& curve) {
    constexpr int steps = 60;
    std::vector<RocPoint> points{{0, 0}};
    for (int step = 0; step <= steps; ++step) {
        const double falseRate = std::pow(1.0 * step / steps, 2);
        points.push_back({falseRate, trueRateAt(curve, falseRate)});
    }
    return points;
}

} // namespace

Guesses Guesses::among(const std::function<bool(int person)>& wanted) const {
    const Rows rows = rowsWhere(allRows(std::ssize(people)), [&](int row) { return wanted(people[row]); });
    return {take(people, rows),
            takeRows(attacks, rows),
            takeRows(controls, rows),
            group,
            withGraph,
            pooling,
            plainControls ? std::optional(takeRows(*plainControls, rows)) : std::nullopt};
}

std::vector<Predictions> CrossValidation::run(const std::vector<Attacker>& attackers,
                                              const Progress& progress,
                                              const std::function<void()>& onFit) const {
    const std::vector<Fold> folds = stratifiedFolds(classes, victims, foldCount, Random(seed, "audit folds"));
    const Matrix blank = Matrix::Zero(std::ssize(victims), classes.count);
    std::vector<Predictions> all;
    all.reserve(attackers.size());
    for (const Attacker& attacker : attackers)
        all.push_back({attacker.key, blank, blank});
    parallelFor(std::ssize(attackers) * foldCount, [&](Index task) {
        const Fold& fold = folds[task % foldCount];
        const Attacker& attacker = attackers[task / foldCount];
        const Matrix guessed =
            attacker.fitPredict({classes, fold.train, fold.held,
                                 Random(seed, "fold", task % foldCount).next(), progress.silent()});
        // A failed attacker must never pass for one that found nothing.
        if (!guessed.allFinite())
            throw InputError(fill(Text::tr("The audit failed: the %1 attacker gave no usable guesses."),
                                  attackerLabel(attacker.key)));
        const Rows places = placesIn(victims, fold.held);
        putRows(all[task / foldCount].probabilities, places, guessed);
        putRows(all[task / foldCount].ranks, places, unitRanks(guessed));
        onFit();
    });
    return all;
}

Predictions meanOf(const std::vector<Predictions>& members, const QString& attacker) {
    Predictions mean{attacker, 0 * members[0].probabilities, 0 * members[0].ranks};
    for (const Predictions& member : members) {
        mean.probabilities += member.probabilities / static_cast<float>(members.size());
        mean.ranks += member.ranks / static_cast<float>(members.size());
    }
    return mean;
}

Attack scoreAttack(const Predictions& predictions, const Classes& victims) {
    // Shuffled, so that ties do not follow a file that is sorted by class.
    const Rows rows = Random(0, "ties").shuffled(allRows(std::ssize(victims.of)));
    const Classes truth = victims.subset(rows);
    const Matrix ranks = takeRows(predictions.ranks, rows);
    const Matrix probabilities = takeRows(predictions.probabilities, rows);
    Attack attack{.attacker = predictions.attacker,
                  .measured = estimateAuc(ranks, truth, smallestJudgedClass),
                  .accuracy = scorePredictions(likeliestClasses(probabilities), truth).accuracy,
                  .surest = surestGuesses(probabilities, truth)};
    for (int label = 0; label < victims.count; ++label) {
        const double auc = attack.measured.perClass[label];
        if (std::isnan(auc))
            continue;
        const auto curve = rocCurve((auc < 0.5 ? -1.0F : 1.0F) * ranks.col(label), truth, label);
        if (const double rate = trueRateAt(curve, 0.01);
            attack.roc.empty() || rate > attack.trueRateAtOnePercent) {
            attack.exposedClass = label;
            attack.trueRateAtOnePercent = rate;
            attack.roc = thinned(curve);
        }
    }
    return attack;
}

std::vector<Predictions> takeRows(std::vector<Predictions> all, const Rows& rows) {
    for (Predictions& each : all) {
        each.probabilities = takeRows(each.probabilities, rows);
        each.ranks = takeRows(each.ranks, rows);
        for (Matrix& ranks : each.redrawn)
            ranks = takeRows(ranks, rows);
    }
    return all;
}

} // namespace gv
