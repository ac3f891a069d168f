#include "model/learn/trees.h"

#include "model/learn/binning.h"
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
        for (int lane = 0; lane < laneCount; ++lane)
            histogram[own[lane] * laneCount + lane] += slope;
    }
}

struct TreeSplit {
    float score = 0;
    int column = -1;
    int bin = 0;
    Slopes left = {};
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
        const Lanes score = gradient * gradient / (weight + leafPenalty) +
                            restGradient * restGradient / (restWeight + leafPenalty);
        const auto better = (score > bestScore) & (weight >= leafWeight) & (restWeight >= leafWeight);
        bestScore = better ? score : bestScore;
        bestBin = better ? Lanes{} + static_cast<float>(bin) : bestBin;
    }
    for (int lane = 0; lane < laneCount; ++lane) {
        if (!(bestScore[lane] > best.score))
            continue;
        best = {bestScore[lane], firstColumn + lane, static_cast<int>(bestBin[lane])};
        for (int bin = 0; bin <= best.bin; ++bin)
            best.left += histogram[bin * laneCount + lane];
    }
}

DecisionTree blankTree(int depth) {
    const std::size_t inner = (std::size_t{1} << depth) - 1;
    return {depth, std::vector(inner, 0), std::vector(inner, HUGE_VALF), std::vector(2 * inner + 2, 0.0F)};
}

class TreeGrower {
public:
    TreeGrower(const BinnedRows& data, const TreeOptions& options)
        : _data(data), _options(options), _blockSize(Index{data.binCount} * laneCount),
          _histograms(options.depth, std::vector<Slopes>(data.blockCount() * _blockSize)), _rows(data.rows),
          _spareRows(data.rows), _spareSlopes(data.rows) {}

    /// Fits a tree to `slopes`, which it reorders, and adds its values to one column of `margins`.
    DecisionTree grow(std::vector<Slopes>& slopes, Matrix& margins, Index column) {
        DecisionTree tree = blankTree(_options.depth);
        std::iota(_rows.begin(), _rows.end(), 0);
        Eigen::Array2d total = Eigen::Array2d::Zero();
        for (const Slopes& slope : slopes)
            total += Eigen::Array2d(slope[0], slope[1]);
        const Node root{0, 0, 0, _data.rows,
                        Slopes{static_cast<float>(total[0]), static_cast<float>(total[1])}};
        const Growth growth{tree, slopes, margins, column};
        fill(0, root, slopes);
        split(growth, root, 0);
        return tree;
    }

private:
    struct Node {
        int place;
        int level;
        Index begin;
        Index count;
        Slopes total;
    };
    struct Growth {
        DecisionTree& tree;
        std::vector<Slopes>& slopes;
        Matrix& margins;
        Index column;
    };

    void fill(int slot, const Node& node, const std::vector<Slopes>& slopes) {
        std::fill(_histograms[slot].begin(), _histograms[slot].end(), Slopes{});
        for (Index block = 0; block < _data.blockCount(); ++block)
            fillHistogram(&_histograms[slot][block * _blockSize], _data.block(block),
                          _rows.data() + node.begin, slopes.data() + node.begin, node.count);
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
        TreeSplit best{total[0] * total[0] / (total[1] + leafPenalty) * (1 + 1e-5F) + 1e-6F};
        for (Index block = 0;
             block < _data.blockCount() && node.level < _options.depth && total[1] >= 2 * _options.leafWeight;
             ++block)
            findSplit(best, &_histograms[slot][block * _blockSize], _data.binCount,
                      static_cast<int>(block * laneCount), total, _options.leafWeight);
        if (best.column < 0 || best.column >= std::ssize(_data.edges) ||
            best.bin >= std::ssize(_data.edges[best.column])) {
            const float value = -_options.rate * total[0] / (total[1] + leafPenalty);
            growth.tree.values[((node.place + 1) << (_options.depth - node.level)) - 1] = value;
            for (Index i = node.begin; i < node.begin + node.count; ++i)
                growth.margins(_rows[i], growth.column) += value;
            return;
        }
        growth.tree.columns[node.place] = best.column;
        growth.tree.edges[node.place] = _data.edges[best.column][best.bin];
        const Index leftCount = partition(node, best, growth.slopes);
        Node smaller{2 * node.place + 1, node.level + 1, node.begin, leftCount, best.left};
        Node larger{2 * node.place + 2, node.level + 1, node.begin + leftCount, node.count - leftCount,
                    total - best.left};
        if (smaller.count > larger.count)
            std::swap(smaller, larger);
        if (smaller.level < _options.depth) {
            // The larger child's histogram is what the smaller leaves of its parent's.
            fill(slot + 1, smaller, growth.slopes);
            std::transform(_histograms[slot].begin(), _histograms[slot].end(), _histograms[slot + 1].begin(),
                           _histograms[slot].begin(), std::minus());
        }
        split(growth, smaller, slot + 1);
        split(growth, larger, slot);
    }

    const BinnedRows& _data;
    const TreeOptions& _options;
    Index _blockSize;
    std::vector<std::vector<Slopes>> _histograms;
    Rows _rows;
    Rows _spareRows;
    std::vector<Slopes> _spareSlopes;
};

/// Two classes have one margin, that of the second.
Matrix marginProbabilities(const Matrix& margins) {
    return margins.cols() == 1 ? Matrix((1 + (-margins.array()).min(80).exp()).inverse()) : softmax(margins);
}

} // namespace

BoostedTrees fitTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options) {
    const RowVector priors = request.classes.priors(request.train);
    if (x.cols() == 0 || request.train.empty() || request.classes.count < 2)
        return {priors};
    const bool binary = request.classes.count == 2;
    // Starting at the class shares saves the rounds that would only learn them.
    const RowVector start =
        binary ? RowVector::Constant(1, std::log(priors[1] / priors[0])) : RowVector(priors.array().log());
    const BinnedRows data(x, request.train,
                          static_cast<int>(std::clamp<Index>(std::ssize(request.train) / 16, 32, 256)));
    const std::vector<int> classes = take(request.classes.of, request.train);
    TreeGrower grower(data, options);
    Matrix margins = start.replicate(data.rows, 1);
    std::vector<Slopes> slopes(data.rows);
    std::vector<DecisionTree> trees;
    for (int round = 0; round < options.rounds; ++round) {
        const Matrix probabilities = marginProbabilities(margins);
        for (Index column = 0; column < margins.cols(); ++column) {
            request.progress.throwIfStopped();
            for (Index row = 0; row < data.rows; ++row) {
                const float chance = probabilities(row, column);
                slopes[row] = Slopes{chance - static_cast<float>(classes[row] == (binary ? 1 : column)),
                                     (binary ? 1.0F : 2.0F) * chance * (1 - chance)};
            }
            trees.push_back(grower.grow(slopes, margins, column));
        }
    }
    return {priors, start, std::move(trees)};
}

Matrix BoostedTrees::predict(const Matrix& x, const Rows& rows, const Progress& progress) const {
    constexpr Index block = 64;
    const Index queries = std::ssize(rows);
    if (trees.empty())
        return priors.replicate(queries, 1);
    Matrix margins = start.replicate(queries, 1);
    for (Index first = 0; first < queries; first += block) {
        progress.throwIfStopped();
        for (Index tree = 0; tree < std::ssize(trees); ++tree)
            for (Index row = first, column = tree % margins.cols(); row < std::min(queries, first + block);
                 ++row)
                margins(row, column) += trees[tree].valueFor(&x(rows[row], 0));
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
