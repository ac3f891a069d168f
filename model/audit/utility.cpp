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
constexpr Index mostTaskScored = 100'000;
constexpr SampleSize ridgeSample{1500, 50'000};
constexpr SampleSize ridgeScoringSample{1000, 50'000};

void measureTask(Utility& utility, const Study& study, const Classes& task, const PreparedRelease& release,
                 AuditDepth depth, const Progress& progress) {
    const bool quick = depth == AuditDepth::Quick;
    const Rows train = Random(study.plan.seed, "utility")
                           .sample(task.knownAmong(study.rowsIn(Part::Train)), taskSample.at(depth));
    const auto scoredIn = [&](Part part) {
        return Random(study.plan.seed, "scored").sample(task.knownAmong(study.rowsIn(part)), mostTaskScored);
    };
    const Rows validation = scoredIn(Part::Validation);
    const Rows scored = depth == AuditDepth::Selection ? validation : scoredIn(Part::Test);
    const Rows query = depth == AuditDepth::Selection ? validation : joined(validation, scored);
    const Rows people = joined(train, query);
    const Matrix scaled = release.scaled(people);
    const FitRequest request{task, train, query, study.plan.seed, progress.silent()};

    // A strong penalty suits a small or wide release, and a weak one a sharp task.
    const std::array<float, 2> penalties{1, 100};
    std::vector<Matrix> predictions(quick ? 1 : 3);
    parallelFor(std::ssize(predictions), [&](Index model) {
        const auto logistic = [&](const FitRequest& own) {
            return fitPredictLogistic(scaled, own, penalties[model]);
        };
        predictions[model] = model < 2 ? fitPredictAmong(people, request, logistic)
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
void measureRetained(Utility& utility, const Study& study, const PreparedRelease& release, AuditDepth depth,
                     const Progress& progress) {
    // Some people's whitened rows, and their features.
    using Sample = std::pair<Matrix, Matrix>;
    const auto sampleOf = [&](Part part, SampleSize size) {
        const Rows rows = Random(study.plan.seed, "retained").sample(study.rowsIn(part), size.at(depth));
        return Sample(release.whitened(rows), takeRows(study.view.features, rows));
    };
    // For each feature: what the map misses of it, and its variance.
    using Squares = std::pair<Eigen::RowVectorXd, Eigen::RowVectorXd>;
    const auto squares = [&](const LinearMap& map, const Sample& sample) {
        const auto& [rows, truth] = sample;
        return Squares(columnSums((map(rows) - truth).cwiseAbs2()), columnSums(centred(truth).cwiseAbs2()));
    };
    const auto share = [](const Squares& sums, Index begin, Index width) {
        const double variance = sums.second.segment(begin, width).sum();
        return variance > 0 ? 1 - sums.first.segment(begin, width).sum() / variance : notANumber;
    };
    const Index width = study.view.features.cols();
    const Sample train = sampleOf(Part::Train, ridgeSample);
    const std::vector<LinearMap> maps =
        fitRidges(train.first, train.second,
                  depth == AuditDepth::Quick ? std::vector{10.0} : std::vector{1.0, 20.0, 200.0}, progress);
    const Sample validation = maps.size() > 1 ? sampleOf(Part::Validation, ridgeScoringSample) : Sample();
    const LinearMap best = std::ranges::max(maps, {}, [&](const LinearMap& map) {
        return maps.size() > 1 ? share(squares(map, validation), 0, width) : 0;
    });
    const Squares sums =
        squares(best, depth == AuditDepth::Selection ? validation : sampleOf(Part::Test, ridgeScoringSample));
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
    const auto [a, b] = sample.ends(network, [&](const Rows& people) { return release.narrow(people, 64); });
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
    measureRetained(utility, study, release, depth, progress);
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
    const Matrix points = centred(takeRows(vectors, rows));
    const Classes truth = classes.subset(rows);
    std::vector<int> byNeighbours(rows.size());
    std::vector<int> byShares(rows.size());
    for (const Fold& fold : stratifiedFolds(truth, allRows(points.rows()), foldCount, random)) {
        const Rows reference = random.shuffled(fold.train);
        const auto nearest =
            nearestNeighbours(takeRows(points, reference), takeRows(points, fold.held), 3, progress);
        for (std::size_t i = 0; i < fold.held.size(); ++i) {
            const std::vector<int> votes = take(truth.of, take(reference, nearest[i]));
            byNeighbours[fold.held[i]] = votes[1] == votes[2] ? votes[1] : votes[0];
            byShares[fold.held[i]] = truth.of[reference[random.below(std::ssize(reference))]];
        }
    }
    return {scorePredictions(byNeighbours, truth), scorePredictions(byShares, truth)};
}

} // namespace gv
