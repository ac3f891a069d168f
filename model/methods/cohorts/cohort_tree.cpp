#include "model/methods/cohorts/cohort_tree.h"

#include "model/base/text.h"
#include "model/learn/classes.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/packing.h"
#include "model/numeric/random.h"
#include "model/numeric/threads.h"
#include <Eigen/LU>
#include <numbers>
#include <numeric>

namespace gv {
namespace {

using Node = CohortTree::Node;

constexpr int powerSteps = 8;
constexpr int refinements = 5;
constexpr int balancingSteps = 14;
constexpr double tieWeight = 1e-9;

double scoreOf(const Node& node, const Placed& placed, int row) {
    return node.direction.head(placed.base.cols()).cast<double>().dot(placed.base.row(row).cast<double>()) +
           (placed.steered[row] ? node.direction.tail(placed.eta.cols())
                                      .cast<double>()
                                      .dot(placed.eta.row(row).cast<double>())
                                : node.unsteered) +
           tieWeight * placed.tieBreaks[row];
}

/// A value with exactly `count` of the scores below it. There are some on each side.
double cutAfter(Eigen::VectorXd scores, Index count) {
    std::nth_element(scores.begin(), scores.begin() + count, scores.end());
    return std::midpoint(scores.head(count).maxCoeff(), scores[count]);
}

struct Cell {
    int place = 0;
    Rows rows;
};

class CellSplitter {
public:
    CellSplitter(const Placed& placed, const CohortOptions& options, const Cell& cell, Index cohorts)
        : _placed(placed), _rows(cell.rows), _cohorts(cohorts), _random(options.seed, "cell", cell.place),
          _residuals(centred(takeRows(placed.base, cell.rows))),
          _eta(centred(takeRows(placed.eta, cell.rows))),
          _slopes(Matrix::Zero(_eta.cols(), placed.base.cols())), _ties(std::ssize(cell.rows)) {
        for (Index i = 0; i < _ties.size(); ++i)
            _ties[i] = tieWeight * placed.tieBreaks[_rows[i]];
        _lever = _eta;
        for (Index i = 0; i < _ties.size(); ++i)
            if (!placed.steered[_rows[i]])
                _lever.row(i).setZero();
        if (_eta.cols() == 0)
            return;
        _give = static_cast<double>(_eta.rows()) / options.stiffness;
        _slopes = fitRidge(_eta, _residuals, _give).weights;
        for (Index first = 0; first < _eta.rows(); first += 4096) {
            const Index count = std::min<Index>(4096, _eta.rows() - first);
            _residuals.middleRows(first, count) -= product(_eta.middleRows(first, count), _slopes);
        }
        _squares = columnSums(_eta.cwiseAbs2()).transpose();
        _precision = (transposedProduct(_eta, _eta).cast<double>() +
                      _give * Eigen::MatrixXd::Identity(_eta.cols(), _eta.cols()))
                         .inverse();
        _shuffled = _random.shuffled(allRows(_eta.rows()));
    }

    /// Sets the node's split, and returns each person's side.
    Classes split(Node& node) {
        Matrix direction = _random.normal(_residuals.cols(), 1);
        for (int step = 0; step < powerSteps; ++step)
            direction = transposedProduct(_residuals, product(_residuals, direction)).normalized();
        Eigen::VectorXd prices = Eigen::VectorXd::Zero(_eta.cols());
        for (int step = 0;; ++step) {
            const Eigen::VectorXd along =
                (product(_residuals, direction) + (_eta - _lever) * (_slopes * direction)).cast<double>() +
                _ties;
            chooseCut(along - _lever.cast<double>() * prices);
            prices = balancingPrices(along, prices);
            if (step == refinements)
                break;
            // As in k-means, the line between the two halves is a better direction than the widest.
            const Matrix means = shifts(sidesOf(along - _lever.cast<double>() * prices).first);
            direction = (means.row(1) - means.row(0)).normalized().transpose();
        }
        node.direction = RowVector::Zero(direction.size() + _placed.eta.cols());
        node.direction.head(direction.size()) = direction.transpose();
        node.direction.segment(direction.size(), _eta.cols()) =
            -(_slopes * direction + prices.cast<float>()).transpose();
        node.unsteered = node.direction.tail(_placed.eta.cols())
                             .cast<double>()
                             .dot(columnSums(takeRows(_placed.eta, _rows))) /
                         static_cast<double>(_rows.size());
        // The very scores that will place people later.
        Eigen::VectorXd scores(_ties.size());
        for (Index i = 0; i < scores.size(); ++i)
            scores[i] = scoreOf(node, _placed, _rows[i]);
        Classes sides;
        std::tie(sides, node.threshold) = sidesOf(scores);
        return sides;
    }

    Matrix shifts(const Classes& sides) const { return meansBy(sides, _residuals); }
    Index leftCohorts() const { return _leftCohorts; }

private:
    /// The number of whole cohorts on the left that parts the scores best.
    void chooseCut(Eigen::VectorXd scores) {
        const Index people = scores.size();
        std::sort(scores.begin(), scores.end());
        scores.array() -= scores.mean();
        const double density =
            1 / std::sqrt(2 * std::numbers::pi * scores.squaredNorm() / static_cast<double>(people) + 1e-30);
        std::partial_sum(scores.begin(), scores.end(), scores.begin());
        // A cut near the end of a large cell would make the tree deep.
        const Index fewest = 1 + _cohorts / 100;
        double best = -1;
        for (Index left = fewest; left <= _cohorts - fewest; ++left) {
            const Index count = people * left / _cohorts;
            if (const double between =
                    std::pow(scores[count - 1], 2) / static_cast<double>(count * (people - count));
                between > best)
                std::tie(best, _leftCohorts, _leftCount) = std::tuple(between, left, count);
        }
        if (_eta.cols() > 0)
            _chanceExcess = columnSums(takeRows(_eta, {_shuffled.begin() + _leftCount, _shuffled.end()}))
                                .transpose()
                                .array() *
                            chanceFactors(density);
    }

    /// Gentle steering ends between the cut's own excess and the random one. The mean of two draws varies
    /// less than one does, and cohorts that are more even than chance leak too. These factors on the random
    /// one restore the variance, for normal scores of this density at the cut.
    Eigen::ArrayXd chanceFactors(double density) const {
        const Eigen::ArrayXd ownShare = (_give / (_give + density * _squares)).min(0.999);
        // The regression has shrunk the part of the own excess that is linear in the scores.
        const Eigen::ArrayXd ownVariance =
            1 - 2 / std::numbers::pi * (1 - (_give / (_give + _squares)).square());
        return (1 - ownShare.square() * ownVariance).sqrt() / (1 - ownShare);
    }

    std::pair<Classes, double> sidesOf(const Eigen::VectorXd& scores) const {
        std::pair<Classes, double> cut{{{}, 2}, cutAfter(scores, _leftCount)};
        for (const double score : scores)
            cut.first.of.push_back(score > cut.second ? 1 : 0);
        return cut;
    }

    /// The sum of η on the right, above the cell's mean.
    Eigen::VectorXd excessAt(const Eigen::VectorXd& along, const Eigen::VectorXd& prices) const {
        Eigen::VectorXd scores = along;
        for (Index row = 0; row < _eta.rows(); ++row)
            for (Index axis = 0; axis < _eta.cols(); ++axis)
                scores[row] -= _lever(row, axis) * prices[axis];
        const double cut = cutAfter(scores, _leftCount);
        Eigen::VectorXd excess = Eigen::VectorXd::Zero(_eta.cols());
        for (Index row = 0; row < _eta.rows(); ++row)
            for (Index axis = 0; axis < _eta.cols() && scores[row] > cut; ++axis)
                excess[axis] += _eta(row, axis);
        return excess;
    }

    /// The Lagrange multipliers λ at which the cut along `along` − λ·η leaves the excess of chance, plus what
    /// is let through. The miss is the slope of a convex function of λ, so damped Newton steps find them.
    Eigen::VectorXd balancingPrices(const Eigen::VectorXd& along, Eigen::VectorXd prices) const {
        if (_eta.cols() == 0)
            return prices;
        const auto people = static_cast<double>(along.size());
        // For normal scores, the inverse of their density at the cut.
        double stride = std::sqrt(2 * std::numbers::pi * along.squaredNorm() / people);
        Eigen::VectorXd best = prices;
        Eigen::VectorXd lastMiss = 0 * prices;
        double least = HUGE_VAL;
        for (int step = 0; step < balancingSteps; ++step) {
            const Eigen::VectorXd miss = excessAt(along, prices) - _chanceExcess - _give * prices;
            const Eigen::VectorXd move = _precision * miss;
            if (miss.dot(move) < least)
                std::tie(least, best) = std::pair(miss.dot(move), prices);
            // Chance alone gives 1/4 for each axis.
            if (constexpr double closeEnough = 0.004; least < closeEnough)
                break;
            stride *= step == 0 ? 1 : (lastMiss.dot(move) < 0 ? 0.45 : 1.4);
            prices += stride * move;
            lastMiss = miss;
        }
        return best;
    }

    const Placed& _placed;
    const Rows& _rows;
    Index _cohorts;
    Index _leftCohorts = 1;
    Index _leftCount = 0;
    Random _random;
    /// The base, less its fit to η.
    Matrix _residuals;
    Matrix _eta;
    /// η for those whom it steers, and 0 for the rest.
    Matrix _lever;
    Matrix _slopes;
    /// Of each axis of η.
    Eigen::ArrayXd _squares;
    Eigen::VectorXd _ties;
    Eigen::MatrixXd _precision;
    Rows _shuffled;
    /// What excessAt() is in one random split.
    Eigen::VectorXd _chanceExcess;
    /// The excess that is let through for each unit of λ.
    double _give = 0;
};

/// Sends people down a tree, and gathers them on the way back.
class Router {
public:
    Router(const CohortTree& tree, const Placed& placed)
        : places(placed.base.rows()), _tree(tree), _leaves(places.size(), 0) {
        parallelBlocks(placed.base.rows(), 1024, [&](Index begin, Index end) {
            for (const int row : rowsBetween(begin, end))
                for (int& place = _leaves[row]; tree.nodes[place].right > 0;)
                    place = scoreOf(tree.nodes[place], placed, row) > tree.nodes[place].threshold
                                ? tree.nodes[place].right
                                : place + 1;
        });
    }

    /// Returns the nodes below this one whose vectors are held. If there are none, the rows are still
    /// waiting.
    Rows route(int place, const Rows& rows) {
        const Node& node = _tree.nodes[place];
        if (std::ssize(rows) < _tree.size)
            return {};
        Rows held;
        Rows waiting;
        if (node.right > 0) {
            std::array<Rows, 2> sides;
            for (const int row : rows)
                sides[_leaves[row] >= node.right ? 1 : 0].push_back(row);
            for (const int side : {0, 1}) {
                const Rows below = route(side == 0 ? place + 1 : node.right, sides[side]);
                held.insert(held.end(), below.begin(), below.end());
                if (below.empty())
                    waiting.insert(waiting.end(), sides[side].begin(), sides[side].end());
            }
            if (!held.empty() && !waiting.empty())
                join(waiting, _tree.nodes[sides[0].size() == waiting.size() ? place + 1 : node.right].mean,
                     held);
        }
        if (!held.empty())
            return held;
        for (const int row : rows)
            places[row] = place;
        return {place};
    }

    Rows places;

private:
    void join(const Rows& rows, const RowVector& own, const Rows& held) {
        const auto distance = [&](int place) { return (_tree.nodes[place].mean - own).squaredNorm(); };
        const int nearest = *std::min_element(held.begin(), held.end(),
                                              [&](int a, int b) { return distance(a) < distance(b); });
        for (const int row : rows)
            places[row] = nearest;
    }

    const CohortTree& _tree;
    /// Where each person's own scores lead.
    Rows _leaves;
};

} // namespace

void requireOneCohort(Index people, int size) {
    if (people < size)
        throw InputError(
            fill(Text::tr("There are only %1 people, fewer than one cohort of %2. Add people, or lower the "
                          "size: with %1 or more in a cohort, everyone gets the same vector."),
                 people, size));
}

CohortTree growCohorts(const Placed& placed, const CohortOptions& options, const Progress& progress) {
    const Index people = placed.base.rows();
    const Index leaves = std::min(people, mostFinelyGrouped) / options.size;
    CohortTree tree{options.size, std::vector<Node>(2 * leaves - 1)};
    tree.nodes[0].mean = RowVector::Zero(placed.base.cols());
    // A cell's subtree has a fixed span of nodes, so cells can be split side by side.
    std::vector<std::pair<Cell, Index>> level{{{0, allRows(people)}, leaves}};
    for (int depth = 0; !level.empty(); ++depth) {
        progress.report(Text::tr("Forming cohorts"),
                        std::min(1.0, depth / std::log2(2.0 * static_cast<double>(leaves))));
        std::erase_if(level, [](const auto& cell) { return cell.second < 2; });
        std::vector<std::pair<Cell, Index>> next(2 * level.size());
        parallelFor(std::ssize(level), [&](Index i) {
            progress.throwIfStopped();
            const auto& [cell, cohorts] = level[i];
            Node& node = tree.nodes[cell.place];
            CellSplitter splitter(placed, options, cell, cohorts);
            const Classes sides = splitter.split(node);
            const Index leftCohorts = splitter.leftCohorts();
            const Matrix shifts = splitter.shifts(sides);
            node.right = cell.place + static_cast<int>(2 * leftCohorts);
            next[2 * i] = {{cell.place + 1, {}}, leftCohorts};
            next[2 * i + 1] = {{node.right, {}}, cohorts - leftCohorts};
            for (std::size_t row = 0; row < cell.rows.size(); ++row)
                next[2 * i + sides.of[row]].first.rows.push_back(cell.rows[row]);
            for (const int side : {0, 1})
                tree.nodes[next[2 * i + side].first.place].mean = node.mean + shifts.row(side);
        });
        level = std::move(next);
    }
    return tree;
}

Rows CohortTree::nodesOf(const Placed& placed, const Rows& rows) const {
    expectPacked(
        nodes.at(0).mean.size() == placed.base.cols() &&
        (nodes[0].right == 0 || nodes[0].direction.size() == placed.base.cols() + placed.eta.cols()));
    Router router(*this, placed);
    router.route(0, rows);
    return take(router.places, rows);
}

Matrix CohortTree::vectorsOf(const Rows& places) const {
    Matrix vectors(std::ssize(places), nodes[0].mean.size());
    for (Index row = 0; row < vectors.rows(); ++row)
        vectors.row(row) = nodes[places[row]].mean;
    return vectors;
}

void fields(Fields& f, CohortTree::Node& node) {
    f("mean", node.mean)("right", node.right);
    if (node.right > 0)
        f("direction", node.direction)("threshold", node.threshold)("unsteered", node.unsteered);
}

void fields(Fields& f, CohortTree& tree) {
    f("size", tree.size)("nodes", tree.nodes);
    expectPacked(tree.size > 0 && !tree.nodes.empty());
    const Node& root = tree.nodes[0];
    for (const Node& node : tree.nodes)
        expectPacked(
            node.mean.size() == root.mean.size() &&
            (node.right == 0 || (node.right > &node - &root + 1 && node.right < std::ssize(tree.nodes) &&
                                 node.direction.size() == root.direction.size())));
}

} // namespace gv
