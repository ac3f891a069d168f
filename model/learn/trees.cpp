#include "model/learn/trees.h"

#include "model/learn/binning.h"
#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/numeric/packing.h"

#include <numeric>

namespace gv {
namespace {

/// A loss's first and second derivative, as one value that adds in one instruction.
using Slopes = float __attribute__((vector_size(2 * sizeof(float))));

/// The L2 penalty on a leaf's value.
constexpr float leafPenalty = 1;

GV_VECTORISED void fillHistogram(Slopes* __restrict histogram, const std::uint8_t* __restrict bins,
                                 const int* __restrict rows, const Slopes* __restrict slopes, Index count) {
    for (Index i = 0; i < count; ++i) {
        const std::uint8_t* own = bins + Index{rows[i]} * laneCount;
        const Slopes slope = slopes[i];
        for (Index lane = 0; lane < laneCount; ++lane)
            reinterpret_cast<Slopes(*)[laneCount]>(histogram)[Index{own[lane]}][lane] += slope;
    }
}

/// The same for a block whose columns have two values, such as a category's. Its sums stay in registers.
GV_VECTORISED void fillTwoBins(Slopes* __restrict histogram, const std::uint8_t* __restrict bins,
                               const int* __restrict rows, const Slopes* __restrict slopes, Index count) {
    using Whole = std::int32_t __attribute__((vector_size(sizeof(Lanes))));
    Lanes gradient = {};
    Lanes weight = {};
    Slopes total = {};
    for (Index i = 0; i < count; ++i) {
        const std::uint8_t* own = bins + Index{rows[i]} * laneCount;
        const Lanes upper = __builtin_convertvector(
            Whole{own[0], own[1], own[2], own[3], own[4], own[5], own[6], own[7]}, Lanes);
        gradient += slopes[i][0] * upper;
        weight += slopes[i][1] * upper;
        total += slopes[i];
    }
    for (int lane = 0; lane < laneCount; ++lane) {
        histogram[laneCount + lane] = Slopes{gradient[lane], weight[lane]};
        histogram[lane] = total - histogram[laneCount + lane];
    }
}

struct TreeSplit {
    float score = 0;
    int column = -1;
    int bin = 0;
};

/// Improves on `best` with a block's columns, which are scanned side by side.
GV_VECTORISED void findSplit(TreeSplit& best, const Slopes* histogram, int binCount, int firstColumn,
                             const Slopes& total, float leafWeight) {
    Lanes gradient = {};
    Lanes weight = {};
    Lanes bestScore = {};
    Lanes bestBin = {};
    for (int bin = 0; bin + 1 < binCount; ++bin) {
        Lanes low;
        Lanes high;
        std::memcpy(&low, histogram + Index{bin} * laneCount, sizeof low);
        std::memcpy(&high, histogram + Index{bin} * laneCount + laneCount / 2, sizeof high);
        gradient += __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
        weight += __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
        const Lanes restGradient = total[0] - gradient;
        const Lanes restWeight = total[1] - weight;
        // Over a common denominator, as dividing takes longer than all the rest.
        const Lanes left = weight + leafPenalty;
        const Lanes right = restWeight + leafPenalty;
        const Lanes score =
            (gradient * gradient * right + restGradient * restGradient * left) / (left * right);
        const auto better = (score > bestScore) & (weight >= leafWeight) & (restWeight >= leafWeight);
        bestScore = better ? score : bestScore;
        bestBin = better ? Lanes{} + static_cast<float>(bin) : bestBin;
    }
    for (int lane = 0; lane < laneCount; ++lane)
        if (bestScore[lane] > best.score)
            best = {bestScore[lane], firstColumn + lane, static_cast<int>(bestBin[lane])};
}

DecisionTree blankTree(int depth) {
    const std::size_t inner = (std::size_t{1} << depth) - 1;
    return {depth, std::vector(inner, 0), std::vector(inner, HUGE_VALF), std::vector(2 * inner + 2, 0.0F)};
}

GV_VECTORISED void subtractHistogram(Slopes* __restrict from, const Slopes* __restrict part, Index size) {
    for (Index i = 0; i < size; i += laneCount / 2) {
        Lanes left;
        std::memcpy(&left, from + i, sizeof left);
        addScaled(left, -1.0F, reinterpret_cast<const float*>(part + i));
        std::memcpy(from + i, &left, sizeof left);
    }
}

class TreeGrower {
public:
    TreeGrower(const BinnedRows& data, const TreeOptions& options, Index marginCount)
        : _data(data), _options(options), _gains(Matrix::Zero(marginCount, data.blockCount())),
          _rows(data.rows), _spareRows(data.rows), _spareSlopes(data.rows) {
        for (const int count : data.binCounts)
            _starts.push_back(_starts.back() + Index{count} * laneCount);
        _histograms.assign(options.depth, std::vector<Slopes>(_starts.back()));
    }

    /// Fits a tree to `slopes`, which it reorders, and adds its values to one column of `margins`.
    DecisionTree grow(std::vector<Slopes>& slopes, Matrix& margins, Index column, int round) {
        DecisionTree tree = blankTree(_options.depth);
        chooseBlocks(column, round);
        std::iota(_rows.begin(), _rows.end(), 0);
        Eigen::Array2d total = Eigen::Array2d::Zero();
        for (const Slopes& slope : slopes)
            total += Eigen::Array2d(slope[0], slope[1]);
        Node root{0, 0, 0, _data.rows, Slopes{static_cast<float>(total[0]), static_cast<float>(total[1])}};
        root.best = noSplit(root);
        for (const Index block : _blocks)
            search(root, fill(0, block, root, slopes), block);
        split({tree, slopes, margins, column}, root, 0);
        return tree;
    }

private:
    struct Node {
        int place;
        int level;
        Index begin;
        Index count;
        Slopes total;
        TreeSplit best;
    };
    struct Growth {
        DecisionTree& tree;
        std::vector<Slopes>& slopes;
        Matrix& margins;
        Index column;
    };

    void chooseBlocks(Index column, int round) {
        constexpr int firstRounds = 2;
        constexpr int turns = 3;
        _blocks = allRows(_data.blockCount());
        _gains.row(column) *= 0.8F;
        if (!_options.screensColumns || round < firstRounds || _data.blockCount() < 5)
            return;
        const Rows order = risingOrder({_gains.row(column).begin(), _gains.row(column).end()});
        const float leading = _gains(column, order[order.size() * 4 / 5]);
        std::erase_if(_blocks, [&](int block) {
            return _gains(column, block) < leading && (block + round) % turns != 0;
        });
    }

    static TreeSplit noSplit(const Node& node) {
        return {node.total[0] * node.total[0] / (node.total[1] + leafPenalty) * (1 + 1e-5F) + 1e-6F};
    }

    const Slopes* fill(int slot, Index block, const Node& node, const std::vector<Slopes>& slopes) {
        Slopes* histogram = &_histograms[slot][_starts[block]];
        std::fill_n(histogram, _starts[block + 1] - _starts[block], Slopes{});
        (_data.binCounts[block] == 2 ? fillTwoBins : fillHistogram)(
            histogram, _data.block(block), _rows.data() + node.begin, slopes.data() + node.begin, node.count);
        return histogram;
    }

    bool maySplit(const Node& node) const {
        return node.level < _options.depth && node.total[1] >= 2 * _options.leafWeight;
    }

    void search(Node& node, const Slopes* histogram, Index block) const {
        if (maySplit(node))
            findSplit(node.best, histogram, _data.binCounts[block], static_cast<int>(block * laneCount),
                      node.total, _options.leafWeight);
    }

    /// Keeps the rows in order on each side, and returns how many go left.
    Index partition(const Node& node, const TreeSplit& at, std::vector<Slopes>& slopes) {
        const std::uint8_t* bins = _data.block(at.column / laneCount) + at.column % laneCount;
        Index left = node.begin;
        Index right = 0;
        for (Index i = node.begin; i < node.begin + node.count; ++i) {
            const int row = _rows[i];
            const Slopes slope = slopes[i];
            const auto goesRight = static_cast<Index>(bins[Index{row} * laneCount] > at.bin);
            _rows[left] = _spareRows[right] = row;
            slopes[left] = _spareSlopes[right] = slope;
            left += 1 - goesRight;
            right += goesRight;
        }
        std::copy_n(_spareRows.begin(), right, _rows.begin() + left);
        std::copy_n(_spareSlopes.begin(), right, slopes.begin() + left);
        return left - node.begin;
    }

    /// The node's histogram is in `slot`, and later slots are free.
    void split(const Growth& growth, const Node& node, int slot) {
        const Slopes& total = node.total;
        const TreeSplit& best = node.best;
        if (best.column < 0 || best.column >= std::ssize(_data.edges) ||
            best.bin >= std::ssize(_data.edges[best.column])) {
            const float value = -_options.rate * total[0] / (total[1] + leafPenalty);
            growth.tree.values[((node.place + 1) << (_options.depth - node.level)) - 1] = value;
            for (Index i = node.begin; i < node.begin + node.count; ++i)
                growth.margins(_rows[i], growth.column) += value;
            return;
        }
        _gains(growth.column, best.column / laneCount) += best.score - noSplit(node).score;
        growth.tree.columns[node.place] = best.column;
        growth.tree.edges[node.place] = _data.edges[best.column][best.bin];
        const Index leftCount = partition(node, best, growth.slopes);
        const Slopes* sums = &_histograms[slot][_starts[best.column / laneCount] + best.column % laneCount];
        Slopes left = {};
        for (Index bin = 0; bin <= best.bin; ++bin)
            left += sums[bin * laneCount];
        Node smaller{2 * node.place + 1, node.level + 1, node.begin, leftCount, left};
        Node larger{2 * node.place + 2, node.level + 1, node.begin + leftCount, node.count - leftCount,
                    total - left};
        if (smaller.count > larger.count)
            std::swap(smaller, larger);
        smaller.best = noSplit(smaller);
        larger.best = noSplit(larger);
        // Block by block, so that each is searched while it is in the cache.
        for (const Index block : _blocks) {
            if (!maySplit(smaller) && !maySplit(larger))
                break;
            const Slopes* part = fill(slot + 1, block, smaller, growth.slopes);
            search(smaller, part, block);
            // The larger child's histogram is what the smaller leaves of its parent's.
            Slopes* rest = &_histograms[slot][_starts[block]];
            subtractHistogram(rest, part, _starts[block + 1] - _starts[block]);
            search(larger, rest, block);
        }
        split(growth, smaller, slot + 1);
        split(growth, larger, slot);
    }

    const BinnedRows& _data;
    const TreeOptions& _options;
    /// For each margin, what each block's splits have gained of late.
    Matrix _gains;
    /// Those that the present tree reads.
    Rows _blocks;
    /// Where each block begins in a histogram, and last its size.
    std::vector<Index> _starts{0};
    std::vector<std::vector<Slopes>> _histograms;
    Rows _rows;
    Rows _spareRows;
    std::vector<Slopes> _spareSlopes;
};

/// Two classes have one margin, that of the second.
Matrix marginProbabilities(const Matrix& margins) {
    return margins.cols() == 1 ? Matrix((1 + (-margins.array()).min(80).exp()).inverse()) : softmax(margins);
}

int binsFor(Index people, const TreeOptions& options) {
    const Index perBin = options.screensColumns ? 64 : 16;
    return static_cast<int>(std::clamp<Index>(people / perBin, 32, 256));
}

/// `all` has the bins of every row of `x`, if it is set.
BoostedTrees boost(const Matrix& x, const BinnedRows* all, const FitRequest& request,
                   const TreeOptions& options) {
    const RowVector priors = request.classes.priors(request.train);
    if (x.cols() == 0 || request.train.empty() || request.classes.count < 2)
        return {priors};
    const bool binary = request.classes.count == 2;
    // Starting at the class shares saves the rounds that would only learn them.
    const RowVector start =
        binary ? RowVector::Constant(1, std::log(priors[1] / priors[0])) : RowVector(priors.array().log());
    const MergedRows merged(x, request.classes, request.train);
    const Eigen::VectorXf people = merged.counts.rowwise().sum();
    const BinnedRows data = all != nullptr
                                ? BinnedRows(*all, merged.rows)
                                : BinnedRows(x, merged.rows, binsFor(std::ssize(request.train), options));
    TreeGrower grower(data, options, start.size());
    Matrix margins = start.replicate(data.rows, 1);
    std::vector<Slopes> slopes(data.rows);
    std::vector<DecisionTree> trees;
    for (int round = 0; round < options.rounds; ++round) {
        const Matrix probabilities = marginProbabilities(margins);
        for (Index column = 0; column < margins.cols(); ++column) {
            request.progress.throwIfStopped();
            const int label = binary ? 1 : static_cast<int>(column);
            const float curvature = binary ? 1 : 2;
            for (Index row = 0; row < data.rows; ++row) {
                const float chance = probabilities(row, column);
                const float expected = people[row] * chance;
                slopes[row] =
                    Slopes{expected - merged.counts(row, label), curvature * expected * (1 - chance)};
            }
            trees.push_back(grower.grow(slopes, margins, column, round));
        }
    }
    return {priors, start, std::move(trees)};
}

} // namespace

BoostedTrees fitTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options) {
    return boost(x, nullptr, request, options);
}

Classifier treesOn(const Matrix& x, const TreeOptions& options) {
    // A fit learns from about two thirds of the rows.
    const auto all =
        std::make_shared<const BinnedRows>(x, allRows(x.rows()), binsFor(x.rows() * 2 / 3, options));
    return [&x, all, options](const FitRequest& request) {
        return boost(x, all.get(), request, options).predict(x, request.query, request.progress);
    };
}

Matrix BoostedTrees::predict(const Matrix& x, const Rows& rows, const Progress& progress) const {
    constexpr Index block = 64;
    const Index queries = std::ssize(rows);
    if (trees.empty())
        return priors.replicate(queries, 1);
    Matrix margins = start.replicate(queries, 1);
    for (Index first = 0; first < queries; first += block) {
        progress.throwIfStopped();
        const Index count = std::min(block, queries - first);
        std::array<const float*, block> own{};
        for (Index row = 0; row < count; ++row)
            own[row] = &x(rows[first + row], 0);
        for (Index place = 0; place < std::ssize(trees); ++place) {
            const DecisionTree& tree = trees[place];
            // Level by level, so that no row's step waits for its last one.
            std::array<int, block> nodes{};
            for (int level = 0; level < tree.depth; ++level)
                for (Index row = 0; row < count; ++row)
                    nodes[row] =
                        2 * nodes[row] + 1 +
                        static_cast<int>(own[row][tree.columns[nodes[row]]] > tree.edges[nodes[row]]);
            for (Index row = 0, column = place % margins.cols(); row < count; ++row)
                margins(first + row, column) += tree.values[nodes[row]];
        }
    }
    return margins.cols() == 1 ? sideBySide({marginProbabilities(-margins), marginProbabilities(margins)})
                               : softmax(margins);
}

Matrix fitPredictTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options) {
    return fitTrees(x, request, options).predict(x, request.query, request.progress);
}

void fields(Fields& f, DecisionTree& tree) {
    constexpr int deepest = 20;
    f("depth", tree.depth)("columns", tree.columns)("edges", tree.edges)("values", tree.values);
    expectPacked(tree.depth >= 0 && tree.depth <= deepest &&
                 std::ssize(tree.columns) == (1 << tree.depth) - 1 &&
                 tree.edges.size() == tree.columns.size() && std::ssize(tree.values) == 2 << tree.depth);
}

void fields(Fields& f, BoostedTrees& model) {
    f("priors", model.priors)("start", model.start)("trees", model.trees);
}

} // namespace gv
