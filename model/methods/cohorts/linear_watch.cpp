#include "model/methods/cohorts/linear_watch.h"

#include "model/numeric/dense.h"
#include "model/numeric/threads.h"

#include <Eigen/Cholesky>

namespace gv {
namespace {

/// The latest batch's share of the moments.
constexpr float latestShare = 0.15F;
constexpr int stepsBetweenSolutions = 4;
/// Stands for the variance that grouping will add. Without it, the encoder would pay for faint directions
/// that no cohort keeps.
constexpr float groupingNoise = 0.03F;
constexpr float firstWatchPrice = 0.1F;
constexpr int scouts = 3;

} // namespace

LinearWatch::LinearWatch(const Knowable& knowable, const Questions& questions, Index decodedWidth)
    : _knowable(knowable), _questions(questions),
      _moments(Matrix::Zero(knowable.values.cols() + decodedWidth,
                            knowable.values.cols() + decodedWidth + questions.count())),
      _weights(0, _moments.rows()) {}

void LinearWatch::follow(const std::vector<Attempt>& attempts, const LinearRisks& risks) {
    for (const Attempt& attempt : attempts) {
        if (std::ranges::count(_attempts, attempt) > 0)
            continue;
        const auto [columns, controlWidth] = _knowable.columnsOf(attempt.known, _moments.rows());
        _attempts.push_back(attempt);
        _watchers.push_back({columns, controlWidth, {risks.budgetOf(attempt), firstWatchPrice}});
        _weights.conservativeResizeLike(Matrix::Zero(2 * std::ssize(_watchers), _weights.cols()));
        solve(std::ssize(_watchers) - 1);
    }
}

void LinearWatch::scout(const LinearRisks& risks, Random& random) {
    for (int turn = 0; turn < scouts && !_knowable.recipient.isDeclared && _knowable.parts() > 0; ++turn) {
        // In turn from one column, and from a set that is watched.
        KnownSet start(_knowable.parts(), false);
        if (turn % 2 == 0)
            start[random.below(_knowable.parts())] = true;
        else
            start = _attempts[random.below(std::ssize(_attempts))].known;
        if (const Attempt found = risks.worstNear(start, 2, _attempts);
            risks.of(found.known)[found.question] > risks.budgetOf(found))
            follow({found}, risks);
    }
}

void LinearWatch::solve(Index place) {
    Watcher& watcher = _watchers[place];
    const Rows& columns = watcher.columns;
    Eigen::MatrixXf covariance = _moments(columns, columns);
    covariance.diagonal().array() = 1.01F * covariance.diagonal().array() + 1e-3F;
    covariance.diagonal().tail(_moments.rows() - _knowable.values.cols()).array() += groupingNoise;
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>> factor(covariance);
    const Eigen::VectorXf gaps = _moments(columns, _moments.rows() + _attempts[place].question);
    // With the control's columns first, one factorisation serves it and the attacker.
    Eigen::MatrixXf directions = factor.matrixL().solve(gaps).replicate(1, 2);
    directions.col(0).tail(directions.rows() - watcher.controlWidth).setZero();
    for (const int side : {0, 1})
        watcher.scales[side] = 2 / std::max(1e-6F, directions.col(side).norm());
    factor.matrixU().solveInPlace(directions);
    _weights(Eigen::seqN(2 * place, 2), columns) = directions.transpose();
}

Matrix LinearWatch::play(const WeightedRows& batch, const MatrixView& decoded) {
    const Eigen::ArrayXf shares = batch.weights / batch.weights.sum();
    const Matrix yes = takeRows(_questions.yes, batch.rows);
    const Matrix no = takeRows(_questions.no, batch.rows);
    Matrix all = sideBySide({takeRows(_knowable.values, batch.rows), decoded, Matrix(yes - no)});
    all.rowwise() -= RowVector(transposedProduct(Matrix(shares.matrix()), all));
    const auto evidence = all.leftCols(_moments.rows());
    const Matrix scores = productWithTransposed(_weights, evidence);
    const Matrix slopes = _weights(Eigen::seqN(1, std::ssize(_watchers), 2), Eigen::lastN(decoded.cols()));
    ++_steps;
    _moments += std::max(latestShare, 1 / static_cast<float>(_steps)) *
                (transposedProduct(Matrix(shares.matrix().asDiagonal() * evidence), all) - _moments);
    Matrix misses(std::ssize(_watchers), all.rows());
    parallelFor(std::ssize(_watchers), [&](Index place) {
        Watcher& watcher = _watchers[place];
        const Index question = _attempts[place].question;
        for (const int side : {0, 1})
            watcher.tallies[side].add(watcher.scales[side] * scores.row(2 * place + side).transpose().array(),
                                      shares * yes.col(question).array(), shares * no.col(question).array());
        // The gain is an eighth of the variance that the fit explains: about its worth in nats. The weights
        // are at their best, so only the evidence moves it.
        misses.row(place) =
            watcher.price.charged() / 4 * shares.transpose() *
            (all.col(_moments.rows() + question).transpose() - scores.row(2 * place + 1)).array();
        if ((_steps + place) % stepsBetweenSolutions == 0)
            solve(place);
    });
    return transposedProduct(misses, slopes);
}

void LinearWatch::reprice(float pace) {
    // They do not lag behind the encoder as networks do, so their prices may move faster.
    for (Watcher& watcher : _watchers)
        watcher.price.update(takeRiskOf(watcher.tallies[1], watcher.tallies[0]), 1.5F * pace);
}

} // namespace gv
