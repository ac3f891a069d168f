#include "model/audit/attackers.h"

#include "model/learn/gcn.h"
#include "model/learn/logistic.h"
#include "model/learn/metrics.h"
#include "model/learn/neighbours.h"
#include "model/learn/perceptron.h"
#include "model/learn/propagation.h"
#include "model/learn/quadratic.h"
#include "model/learn/trees.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

constexpr Index widestQuadratic = 128;
constexpr Index widestWithGraph = 64;
constexpr Index widestUnscreened = 128;
constexpr TreeOptions quickTrees{.rounds = 20, .depth = 4, .rate = 0.3F};
constexpr TreeOptions voteTrees{.rounds = 40, .depth = 3, .rate = 0.2F};
constexpr TreeOptions releaseAndVoteTrees{.rounds = 50, .depth = 5, .rate = 0.2F};

using SharedMatrix = std::shared_ptr<const Matrix>;

SharedMatrix shared(Matrix matrix) {
    return std::make_shared<const Matrix>(std::move(matrix));
}

/// Row i of `evidence` is of victims[i].
template <typename Fit>
Attacker attackerOn(const QString& key, const SharedMatrix& evidence, const Rows& victims, Fit fit) {
    return {key, [evidence, &victims, fit](const FitRequest& request) {
                return fitPredictAmong(victims, request,
                                       [&](const FitRequest& own) { return fit(*evidence, own); });
            }};
}

Matrix plainLogistic(const Matrix& evidence, const FitRequest& request) {
    return fitPredictLogistic(evidence, request);
}

/// Everyone's own row, beside the standardised sum of their neighbours'.
Matrix withNeighbours(const PreparedRelease& release, const Network& network) {
    constexpr Index strip = 8;
    const Index width = release.narrow({0}, widestWithGraph).cols();
    Matrix both(network.people(), 2 * width);
    // In parts, as on a large graph further copies would be the peak of memory.
    parallelBlocks(both.rows(), 4096, [&](Index begin, Index end) {
        both.block(begin, 0, end - begin, width) = release.narrow(rowsBetween(begin, end), widestWithGraph);
    });
    for (Index first = 0; first < width; first += strip) {
        const Index count = std::min(strip, width - first);
        both.middleCols(width + first, count) = standardised(network.spread(both.middleCols(first, count)));
    }
    return both;
}

} // namespace

Rows scalingSample(Index people) {
    return Random(0, "scaling").sample(allRows(people), 40'000);
}

PreparedRelease::PreparedRelease(const Matrix& vectors, const Progress& progress)
    : original(vectors), _scaler(fitScaler(vectors)),
      // The floor is just above float's rounding.
      _axes(principalAxes(scaled(scalingSample(vectors.rows())), vectors.cols(), 1e-6, progress)) {}

Matrix PreparedRelease::scaled(const Rows& people) const {
    return _scaler(takeRows(original, people));
}

Matrix PreparedRelease::whitened(const Rows& people, Index most) const {
    const Index count = std::min(most, _axes.axes.cols());
    return PrincipalAxes{_axes.mean, _axes.axes.leftCols(count), _axes.deviations.head(count)}.whiten(
        scaled(people));
}

Matrix PreparedRelease::narrow(const Rows& people, Index most) const {
    return original.cols() <= most ? scaled(people) : whitened(people, most);
}

std::vector<Attacker> quickAttackers(const PreparedRelease& release, const Rows& victims) {
    const SharedMatrix scaled = shared(release.scaled(victims));
    // Without trees, a method that only flattens linear leaks would seem to work.
    return {
        {"trees",
         [&](const FitRequest& request) { return fitPredictTrees(release.original, request, quickTrees); }},
        attackerOn("knn", scaled, victims, fitPredictNeighbours),
        attackerOn("logistic", scaled, victims, plainLogistic),
        attackerOn("quadratic", shared(release.whitened(victims, widestQuadratic)), victims,
                   fitPredictQuadratic)};
}

std::vector<Attacker> releaseAttackers(const PreparedRelease& release, const Rows& victims) {
    const SharedMatrix scaled = shared(release.scaled(victims));
    const SharedMatrix whitened = shared(release.whitened(victims));
    return {
        attackerOn("mlp",
                   scaled->cols() <= widestQuadratic ? shared(sideBySide({*scaled, *whitened})) : scaled,
                   victims, fitPredictPerceptron),
        attackerOn("long-mlp", scaled, victims, fitPredictLongPerceptron),
        {"trees",
         [&](const FitRequest& request) {
             return fitPredictTrees(release.original, request,
                                    {.screensColumns = release.original.cols() > widestUnscreened});
         }},
        attackerOn("knn", scaled, victims, fitPredictNeighbours),
        attackerOn("logistic", scaled, victims, plainLogistic),
        attackerOn("whitened-logistic", whitened, victims, plainLogistic),
        attackerOn("quadratic",
                   whitened->cols() <= widestQuadratic ? whitened
                                                       : shared(whitened->leftCols(widestQuadratic)),
                   victims, fitPredictQuadratic),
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

std::vector<Attacker> releaseAndGraphAttackers(const PreparedRelease& release, const Rows& victims,
                                               const Network& network, const Memo& votes) {
    const SharedMatrix both = shared(withNeighbours(release, network));
    const auto withVotes = [&, both](const QString& key, auto fit) {
        return Attacker{
            key, [&, both, fit](const FitRequest& request) {
                const Matrix evidence = sideBySide({*both, *sharedVotes(network, votes, request)}, victims);
                return fitPredictAmong(victims, request,
                                       [&](const FitRequest& own) { return fit(evidence, own); });
            }};
    };
    return {
        {"gcn", [&, both](const FitRequest& request) { return fitPredictGcn(network, *both, request); }},
        withVotes("trees-with-graph",
                  [](const Matrix& evidence, const FitRequest& request) {
                      return fitPredictTrees(evidence, request, releaseAndVoteTrees);
                  }),
        withVotes("logistic-with-graph", plainLogistic),
    };
}

} // namespace gv
