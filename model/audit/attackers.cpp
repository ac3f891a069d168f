#include "model/audit/attackers.h"

#include "model/learn/gcn.h"
#include "model/learn/logistic.h"
#include "model/learn/metrics.h"
#include "model/learn/neighbours.h"
#include "model/learn/perceptron.h"
#include "model/learn/propagation.h"
#include "model/learn/quadratic.h"
#include "model/learn/trees.h"

namespace gv {
namespace {

constexpr Index widestQuadratic = 128;
constexpr Index widestWithGraph = 64;
constexpr Index widestUnscreened = 128;
constexpr TreeOptions quickTrees{.rounds = 20, .depth = 4, .rate = 0.3F};
constexpr TreeOptions voteTrees{.rounds = 40, .depth = 3, .rate = 0.2F};
constexpr TreeOptions releaseAndVoteTrees{.rounds = 50, .depth = 5, .rate = 0.2F};

Matrix firstColumns(const Matrix& matrix, Index most) {
    return matrix.leftCols(std::min(most, matrix.cols()));
}

Attacker logisticAttacker(const PreparedRelease& release) {
    return {"logistic",
            [&](const FitRequest& request) { return fitPredictLogistic(release.scaled, request); }};
}

Attacker quadraticAttacker(const PreparedRelease& release) {
    return {"quadratic", [input = firstColumns(release.whitened, widestQuadratic)](
                             const FitRequest& request) { return fitPredictQuadratic(input, request); }};
}

Attacker neighbourAttacker(const PreparedRelease& release) {
    return {"knn", [&](const FitRequest& request) { return fitPredictNeighbours(release.scaled, request); }};
}

} // namespace

PreparedRelease::PreparedRelease(const Matrix& vectors, const Progress& progress)
    : scaled(standardised(vectors)), original(vectors) {
    // The floor is just above float's rounding.
    whitened = principalAxes(scaled, scaled.cols(), 1e-6, progress).whiten(scaled);
}

std::vector<Attacker> quickAttackers(const PreparedRelease& release) {
    // Without trees, a method that only flattens linear leaks would seem to work.
    return {
        {"trees",
         [&](const FitRequest& request) { return fitPredictTrees(release.original, request, quickTrees); }},
        neighbourAttacker(release),
        logisticAttacker(release),
        quadraticAttacker(release)};
}

std::vector<Attacker> releaseAttackers(const PreparedRelease& release) {
    Matrix both =
        release.scaled.cols() <= widestQuadratic ? sideBySide({release.scaled, release.whitened}) : Matrix();
    return {
        {"mlp",
         [&, input = std::move(both)](const FitRequest& request) {
             return fitPredictPerceptron(input.size() > 0 ? input : release.scaled, request);
         }},
        {"long-mlp",
         [&](const FitRequest& request) { return fitPredictLongPerceptron(release.scaled, request); }},
        {"trees",
         [&](const FitRequest& request) {
             return fitPredictTrees(release.original, request,
                                    {.screensColumns = release.original.cols() > widestUnscreened});
         }},
        neighbourAttacker(release),
        logisticAttacker(release),
        {"whitened-logistic",
         [&](const FitRequest& request) { return fitPredictLogistic(release.whitened, request); }},
        quadraticAttacker(release),
    };
}

std::vector<Attacker> graphAttackers(const Network& network, const Memo& votes) {
    return {
        {"graph-trees",
         [&](const FitRequest& request) {
             return fitPredictTrees(*sharedVotes(network, votes, request), request, voteTrees);
         }},
        {"contacts", [&](const FitRequest& request) { return fitPredictContacts(network, request); }},
        {"label-propagation",
         [&](const FitRequest& request) { return fitPredictPropagation(network, request); }},
    };
}

std::vector<Attacker> releaseAndGraphAttackers(const PreparedRelease& release, const Network& network,
                                               const Memo& votes) {
    const Matrix own = release.scaled.cols() <= widestWithGraph
                           ? release.scaled
                           : firstColumns(release.whitened, widestWithGraph);
    const Matrix around = standardised(network.spread(own));
    const auto both = std::make_shared<const Matrix>(sideBySide({own, around}));
    const auto withVotes = [&, both](const FitRequest& request) {
        return sideBySide({*both, *sharedVotes(network, votes, request)});
    };
    return {
        {"gcn", [&, both](const FitRequest& request) { return fitPredictGcn(network, *both, request); }},
        {"trees-with-graph",
         [=](const FitRequest& request) {
             return fitPredictTrees(withVotes(request), request, releaseAndVoteTrees);
         }},
        {"logistic-with-graph",
         [=](const FitRequest& request) { return fitPredictLogistic(withVotes(request), request); }},
    };
}

} // namespace gv
