#include "model/audit/utility.h"

#include "model/audit/attacks/link_pairs.h"
#include "model/learn/logistic.h"
#include "model/learn/neighbours.h"
#include "model/learn/trees.h"
#include "model/numeric/threads.h"
#include "model/study/known_columns.h"

namespace gv {
namespace {

constexpr TreeOptions taskTrees{.rounds = 60, .depth = 4, .rate = 0.15F};

/// The most rows that a model learns from or is scored on: in a quick audit, and in any other.
struct SampleSize {
    Index quick;
    Index full;

    Index at(AuditDepth depth) const { return depth == AuditDepth::Quick ? quick : full; }
};
constexpr SampleSize taskSample{1000, 200'000};
constexpr SampleSize ridgeSample{1500, 50'000};
constexpr SampleSize ridgeScoringSample{1000, 50'000};

void measureTask(Utility& utility, const Study& study, const Classes& task, const PreparedRelease& release,
                 AuditDepth depth, const Progress& progress) {
    const bool quick = depth == AuditDepth::Quick;
    const Rows train = Random(study.plan.seed, "utility")
                           .sample(task.knownAmong(study.rowsIn(Part::Train)), taskSample.at(depth));
    const Rows validation = task.knownAmong(study.rowsIn(Part::Validation));
    const Rows scored =
        depth == AuditDepth::Selection ? validation : task.knownAmong(study.rowsIn(Part::Test));
    Rows query = validation;
    query.insert(query.end(), scored.begin(), scored.end());
    const FitRequest request{task, train, query, study.plan.seed, progress.silent()};

    // A strong penalty suits a small or wide release, and a weak one a sharp task.
    const std::array<float, 2> penalties{1, 100};
    std::vector<Matrix> predictions(quick ? 1 : 3);
    parallelFor(std::ssize(predictions), [&](Index model) {
        predictions[model] = model < 2 ? fitPredictLogistic(release.scaled, request, penalties[model])
                                       : fitPredictTrees(release.original, request, taskTrees);
    });
    std::size_t best = 0;
    double bestAuc = 0;
    for (std::size_t model = 0; model < predictions.size() && !quick; ++model) {
        if (const double auc =
                estimateAuc(predictions[model].topRows(std::ssize(validation)), task.subset(validation)).mean;
            auc > bestAuc) {
            best = model;
            bestAuc = auc;
        }
    }
    const Matrix scores = predictions[best].bottomRows(std::ssize(scored));
    utility.model = best < 2 ? "logistic" : "trees";
    utility.quality = scorePredictions(likeliestClasses(scores), task.subset(scored));
    const AucEstimate estimate = estimateAuc(scores, task.subset(scored));
    utility.auc = estimate.mean;
    utility.aucError = estimate.error;
    utility.scored = static_cast<int>(scored.size());
    utility.validationAuc = bestAuc > 0 ? bestAuc : notANumber;
    utility.majority = task.majorityShare(scored);
}

/// The share of the features' variance that a linear map recovers from the release.
void measureRetained(Utility& utility, const Study& study, const Matrix& whitened, AuditDepth depth,
                     const Progress& progress) {
    const Rows train =
        Random(study.plan.seed, "retained").sample(study.rowsIn(Part::Train), ridgeSample.at(depth));
    // For each feature: what the map misses of it, and its variance.
    using Squares = std::pair<Eigen::RowVectorXd, Eigen::RowVectorXd>;
    const auto squares = [&](const LinearMap& map, Part part) {
        const Rows rows =
            Random(study.plan.seed, "retained").sample(study.rowsIn(part), ridgeScoringSample.at(depth));
        const Matrix truth = takeRows(study.view.features, rows);
        return Squares(columnSums((map(takeRows(whitened, rows)) - truth).cwiseAbs2()),
                       columnSums(centred(truth).cwiseAbs2()));
    };
    const auto share = [](const Squares& sums, Index begin, Index width) {
        const double variance = sums.second.segment(begin, width).sum();
        return variance > 0 ? 1 - sums.first.segment(begin, width).sum() / variance : notANumber;
    };
    const Index width = study.view.features.cols();
    LinearMap best;
    double bestScore = notANumber;
    for (const double penalty :
         depth == AuditDepth::Quick ? std::vector{10.0} : std::vector{1.0, 20.0, 200.0}) {
        LinearMap map =
            fitRidge(takeRows(whitened, train), takeRows(study.view.features, train), penalty, progress);
        const double found = depth == AuditDepth::Quick ? 0 : share(squares(map, Part::Validation), 0, width);
        if (std::isnan(bestScore) || found > bestScore) {
            best = std::move(map);
            bestScore = found;
        }
    }
    const Squares sums = squares(best, depth == AuditDepth::Selection ? Part::Validation : Part::Test);
    utility.retainedR2 = std::max(share(sums, 0, width), 0.0);
    for (const FeatureBlock& block : featureBlocks(study))
        utility.columns.push_back({block.name, std::max(share(sums, block.begin, block.width), 0.0)});
}

double linkAuc(const Study& study, const PreparedRelease& release, const Progress& progress) {
    Random random(study.plan.seed, "links");
    const Network& network = study.network();
    const LinkPairs sample(network, 5000, random);
    const Classes& linked = sample.linked;
    if (sample.pairs.size() < fewestLinkPairs)
        return notANumber;
    const Matrix vectors =
        release.scaled.cols() <= 64
            ? release.scaled
            : Matrix(release.whitened.leftCols(std::min<Index>(64, release.whitened.cols())));
    const auto [a, b] = sample.ends(network, vectors);
    const Matrix described = sideBySide({Matrix((a - b).cwiseAbs()), Matrix(a.cwiseProduct(b))});
    const Fold split = stratifiedFolds(linked, allRows(described.rows()), 2, random).front();
    const Matrix scores =
        fitPredictLogistic(standardised(described), {linked, split.train, split.held, 0, progress.silent()});
    return estimateAuc(scores, linked.subset(split.held)).mean;
}

} // namespace

Utility measureUtility(const Study& study, const PreparedRelease& release, AuditDepth depth,
                       const Progress& progress) {
    Utility utility;
    if (study.task)
        measureTask(utility, study, study.task->classes, release, depth, progress);
    for (const Labels& task : study.furtherTasks) {
        Utility own;
        measureTask(own, study, task.classes, release, depth, progress);
        utility.furtherTasks.push_back({task.name, own.auc});
    }
    measureRetained(utility, study, release.whitened, depth, progress);
    if (depth == AuditDepth::Full)
        utility.linkAuc = linkAuc(study, release, progress);
    return utility;
}

PaperMeasure measureAsInPhine(const Matrix& vectors, const Classes& classes, std::uint64_t seed,
                              const Progress& progress) {
    constexpr int foldCount = 10;
    Random random(seed, "paper measure");
    const Rows rows = random.sample(classes.known(), 5000);
    if (std::ssize(rows) < foldCount)
        return {};
    const Matrix points = centred(vectors);
    std::vector<int> byNeighbours(classes.of.size());
    std::vector<int> byShares(classes.of.size());
    for (const Fold& fold : stratifiedFolds(classes, rows, foldCount, random)) {
        const Rows reference = random.shuffled(fold.train);
        const auto nearest =
            nearestNeighbours(takeRows(points, reference), takeRows(points, fold.held), 3, progress);
        for (std::size_t i = 0; i < fold.held.size(); ++i) {
            const std::vector<int> votes = take(classes.of, take(reference, nearest[i]));
            byNeighbours[fold.held[i]] = votes[1] == votes[2] ? votes[1] : votes[0];
            byShares[fold.held[i]] = classes.of[reference[random.below(std::ssize(reference))]];
        }
    }
    return {scorePredictions(take(byNeighbours, rows), classes.subset(rows)),
            scorePredictions(take(byShares, rows), classes.subset(rows))};
}

} // namespace gv
