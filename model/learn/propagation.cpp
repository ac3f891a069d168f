#include "model/learn/propagation.h"

#include "model/learn/losses.h"
#include "model/numeric/linear.h"

namespace gv {
namespace {

/// By the fold's seed.
using VotesKey = MemoKey<struct VotesTag, Matrix, std::uint64_t>;

constexpr std::array votingHops{1, 2, 3, 6};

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

/// The shares sum to 0, so the first adds nothing.
Matrix votingShares(const Matrix& arrived) {
    return arrivedShares(arrived, 0.1F).rightCols(arrived.cols() - 2);
}

Matrix contactLogits(const Network& network, const Matrix& weights, const RowVector& priors) {
    return product(network.normalised(), weights).rowwise() + RowVector(priors.array().log());
}

} // namespace

Matrix votesFrom(const Network& network, const Classes& classes, const Rows& rows, const Progress& progress) {
    Matrix arrived = classSources(classes, rows);
    Matrix votes(arrived.rows(), 0);
    for (int hop = 1; hop <= votingHops.back(); ++hop) {
        progress.throwIfStopped();
        arrived = network.spread(arrived);
        if (std::ranges::count(votingHops, hop) > 0)
            votes = sideBySide({votes, votingShares(arrived)});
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
    // Each fold's votes travel in a column of their own, and a person hears all but their own fold's.
    constexpr int foldCount = 8;
    const Classes& classes = request.classes;
    Rows foldOf(network.people(), -1);
    for (int index = 0; const Fold& fold :
                        stratifiedFolds(classes, request.train, foldCount, Random(request.seed, "votes"))) {
        for (const int row : fold.held)
            foldOf[row] = index;
        ++index;
    }
    std::vector heard(votingHops.size(), Matrix(network.people(), classes.count + 1));
    Matrix arrived;
    Matrix next;
    for (int label = 0; label < classes.count; ++label) {
        arrived.setZero(network.people(), foldCount);
        for (const int row : request.train)
            arrived(row, foldOf[row]) = classes.of[row] == label ? 1 : 0;
        for (int hop = 1, place = 0; hop <= votingHops.back(); ++hop) {
            request.progress.throwIfStopped();
            network.spread(next, arrived);
            arrived.swap(next);
            if (hop != votingHops[place])
                continue;
            for (int row = 0; row < network.people(); ++row) {
                Eigen::Matrix<float, 1, foldCount> others = arrived.row(row);
                if (foldOf[row] >= 0)
                    others[foldOf[row]] = 0;
                heard[place](row, label) = others.sum();
            }
            ++place;
        }
    }
    Matrix votes(network.people(), 0);
    for (Matrix& sums : heard) {
        sums.col(classes.count) = sums.leftCols(classes.count).rowwise().sum();
        sums.leftCols(classes.count) -=
            sums.col(classes.count).lazyProduct(classes.priors(request.train)).eval();
        votes = sideBySide({votes, votingShares(sums)});
    }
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
