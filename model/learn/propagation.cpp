#include "model/learn/propagation.h"

#include "model/learn/losses.h"
#include "model/numeric/linear.h"

namespace gv {
namespace {

/// By the fold's seed.
using VotesKey = MemoKey<struct VotesTag, Matrix, std::uint64_t>;

/// Per class, the indicator less its prior on `rows`; and last a column that marks those rows.
Matrix classSources(const Classes& classes, const Rows& rows) {
    const RowVector priors = classes.priors(rows);
    Matrix sources = Matrix::Zero(std::ssize(classes.of), classes.count + 1);
    for (const int row : rows) {
        sources.row(row) << -priors, 1;
        sources(row, classes.of[row]) += 1;
    }
    return sources;
}

/// How far each class is above its prior, among what has arrived at each node.
Matrix arrivedShares(const Matrix& arrived, float smoothing) {
    const Index count = arrived.cols() - 1;
    const float floor = smoothing * arrived.col(count).mean() + 1e-12F;
    return arrived.leftCols(count).array().colwise() / (arrived.col(count).array() + floor);
}

Matrix contactLogits(const Network& network, const Matrix& weights, const RowVector& priors) {
    return product(network.normalised(), weights).rowwise() + RowVector(priors.array().log());
}

} // namespace

Matrix votesFrom(const Network& network, const Classes& classes, const Rows& rows, const Progress& progress) {
    Matrix arrived = classSources(classes, rows);
    Matrix votes(arrived.rows(), 0);
    for (int hop = 1; hop <= 6; ++hop) {
        progress.throwIfStopped();
        arrived = network.spread(arrived);
        // The shares sum to 0, so the first adds nothing.
        if (hop <= 3 || hop == 6)
            votes = sideBySide({votes, Matrix(arrivedShares(arrived, 0.1F).rightCols(classes.count - 1))});
    }
    return votes;
}

Matrix fitPredictPropagation(const Network& network, const FitRequest& request) {
    const Matrix sources = classSources(request.classes, request.train);
    Matrix arrived = sources;
    for (int step = 0; step < 15; ++step) {
        request.progress.throwIfStopped();
        arrived = sources + 0.8F * network.spread(arrived);
    }
    return takeRows(arrivedShares(arrived, 0.02F), request.query).rowwise() +
           request.classes.priors(request.train);
}

Matrix neighbourhoodVotes(const Network& network, const FitRequest& request) {
    Matrix votes = votesFrom(network, request.classes, request.train, request.progress);
    for (const Fold& fold : stratifiedFolds(request.classes, request.train, 6, Random(request.seed, "votes")))
        putRows(votes, fold.held,
                takeRows(votesFrom(network, request.classes, fold.train, request.progress), fold.held));
    return standardised(sideBySide({votes, network.logDegrees()}));
}

std::shared_ptr<const Matrix> sharedVotes(const Network& network, const Memo& votes,
                                          const FitRequest& request) {
    return votes.get(VotesKey(request.seed), [&] { return neighbourhoodVotes(network, request); });
}

Objective contactObjective(const Network& network, const FitRequest& request) {
    // Rows of Ã are short where degrees are high; the penalty follows, so that it acts alike on every graph.
    const SparseMatrix& links = network.normalised();
    double squares = 0;
    for (std::int64_t entry = 0; entry < links.offsets[network.people()]; ++entry)
        squares += links.values[entry] * links.values[entry];
    const auto penalty =
        static_cast<float>(squares / network.people() / static_cast<double>(request.train.size() + 1));
    return [near = network.around(request.train), &request, penalty,
            priors = request.classes.priors(request.train)](const Matrix& point, Matrix& gradient) {
        Matrix slope;
        const double loss =
            crossEntropy(contactLogits(near, point, priors), request.classes.of, request.train, &slope);
        gradient = product(near.normalised(), slope) + penalty * point;
        return loss + 0.5 * penalty * point.squaredNorm();
    };
}

Matrix fitPredictContacts(const Network& network, const FitRequest& request) {
    const Matrix weights =
        minimise(contactObjective(network, request),
                 Matrix::Zero(network.graph().nodeCount(), request.classes.count), 30, request.progress);
    return softmax(
        takeRows(contactLogits(network, weights, request.classes.priors(request.train)), request.query));
}

} // namespace gv
