#include "model/learn/stacking.h"

#include "model/base/memo.h"
#include "model/learn/blending.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/learn/propagation.h"
#include "model/learn/trees.h"

namespace gv {

constexpr TreeOptions featureTrees{.rounds = 60, .depth = 4, .rate = 0.12F, .leafWeight = 2};
constexpr TreeOptions graphTrees{.rounds = 40, .depth = 3, .rate = 0.15F, .leafWeight = 2};
constexpr float featurePenalty = 3;
constexpr float graphPenalty = 30;

ClassEstimate estimateClasses(const Matrix& features, const Network& network, const Classes& known,
                              std::uint64_t seed, const Progress& progress, const QString& stage) {
    Classes classes{std::vector<int>(known.of.size(), unknownClass), known.count};
    for (const int row : Random(seed, "teachers").sample(known.known(), mostEstimateTeachers))
        classes.of[row] = known.of[row];
    constexpr int foldCount = 6;
    constexpr Index widestSpread = 32;
    const bool linked = network.graph().edgeCount() > 0;
    Matrix around;
    if (linked) {
        const Matrix once =
            network.spread(features.cols() <= widestSpread
                               ? features
                               : principalAxes(features, widestSpread, 1e-4, progress).project(features));
        around = standardised(sideBySide({once, network.spread(once)}));
    }
    const Memo votes;
    const auto everything = [&](const FitRequest& request) {
        if (!linked)
            return features;
        return sideBySide({features, around, *sharedVotes(network, votes, request)});
    };
    std::vector<Classifier> models{
        [&](const FitRequest& request) { return fitPredictLogistic(features, request, featurePenalty); },
        [&](const FitRequest& request) { return fitPredictTrees(features, request, featureTrees); },
    };
    if (linked) {
        models.emplace_back([&](const FitRequest& request) {
            return fitPredictLogistic(everything(request), request, graphPenalty);
        });
        models.emplace_back([&](const FitRequest& request) {
            return fitPredictTrees(everything(request), request, graphTrees);
        });
        models.emplace_back([&](const FitRequest& request) { return fitPredictContacts(network, request); });
    }

    std::vector<Matrix> logits;
    for (const Classifier& model : models) {
        progress.report(stage, static_cast<double>(logits.size()) / static_cast<double>(models.size()));
        logits.push_back(logitsOf(crossFit(model, classes, foldCount, seed, progress)));
    }
    ClassEstimate estimate{softmax(blendLogits(logits, classes, progress))};
    for (const Matrix& opinion : logits)
        estimate.opinions.push_back(softmax(opinion));
    return estimate;
}

} // namespace gv
