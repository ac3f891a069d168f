#include "model/learn/tree_grower.h"

#include <numeric>

namespace gv {
namespace {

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

/// What a split must beat.
TreeSplit noSplit(const Slopes& total) {
    return {total[0] * total[0] / (total[1] + leafPenalty) * (1 + 1e-5F) + 1e-6F};
}

/// Sets each row's weight in a sample of about `wanted` rows, or 0. Its chance goes with the size of its
/// slopes, which makes the sums vary least (Ibragimov and Gusev 2019). So a rare class is always drawn.
GV_VECTORISED void drawWeights(float* __restrict weights, const float* __restrict slopes, int count,
                               float wanted, std::uint32_t key) {
    float total = 0;
#pragma omp simd reduction(+ : total) simdlen(8)
    for (Index row = 0; row < count; ++row) {
        weights[row] = std::abs(slopes[2 * row]) + 0.25F * slopes[2 * row + 1];
        total += weights[row];
    }
    const float scale = wanted / std::max(total, 1e-20F);
    for (int row = 0; row < count; ++row) {
        const float chance = std::min(1.0F, scale * weights[row]);
        weights[row] =
            static_cast<float>(hashedBits(key + static_cast<std::uint32_t>(row))) + 0.5F < 0x1p24F * chance
                ? 1 / chance
                : 0;
    }
}

} // namespace

Index rowsForSplits(Index rows) {
    return std::min(rows, std::max<Index>(2000, std::lround(28 * std::sqrt(static_cast<double>(rows)))));
}

TreeGrower::TreeGrower(const BinnedRows& data, const TreeOptions& options, Index marginCount,
                       std::uint64_t seed)
    : _data(data), _options(options), _random(seed, "trees"),
      _gains(Matrix::Zero(marginCount, data.blockCount())), _rows(data.rows), _slopes(data.rows),
      _spareRows(data.rows), _spareSlopes(data.rows), _leaves(data.rows) {
    for (const int count : data.binCounts)
        _starts.push_back(_starts.back() + Index{count} * laneCount);
    _histograms.assign(options.depth, std::vector<Slopes>(_starts.back()));
}

DecisionTree TreeGrower::grow(const std::vector<Slopes>& slopes, Matrix& margins, Index column, int round) {
    DecisionTree tree = blankTree(_options.depth);
    _forks.assign(tree.columns.size(), {});
    chooseBlocks(column, round);
    Node root = drawRoot(slopes);
    for (const Index block : _blocks)
        search(root, fill(0, block, root), block);
    split(tree, column, root, 0);

    // Every row has a say in the leaves' values.
    findLeaves();
    std::vector<Slopes> sums(tree.values.size());
    for (Index row = 0; row < _data.rows; ++row)
        sums[_leaves[row]] += slopes[row];
    for (std::size_t leaf = 0; leaf < sums.size(); ++leaf)
        tree.values[leaf] = -_options.rate * sums[leaf][0] / (sums[leaf][1] + leafPenalty);
    for (Index row = 0; row < _data.rows; ++row)
        margins(row, column) += tree.values[_leaves[row]];
    return tree;
}

void TreeGrower::chooseBlocks(Index column, int round) {
    constexpr int firstRounds = 2;
    constexpr int turns = 3;
    _blocks = allRows(_data.blockCount());
    _gains.row(column) *= 0.8F;
    if (!_options.screensColumns || round < firstRounds || _data.blockCount() < 5)
        return;
    const Rows order = risingOrder({_gains.row(column).begin(), _gains.row(column).end()});
    const float leading = _gains(column, order[order.size() * 4 / 5]);
    std::erase_if(_blocks,
                  [&](int block) { return _gains(column, block) < leading && (block + round) % turns != 0; });
}

TreeGrower::Node TreeGrower::drawRoot(const std::vector<Slopes>& slopes) {
    std::vector<float> weights(_data.rows, 1);
    if (const Index wanted = rowsForSplits(_data.rows); wanted < _data.rows)
        drawWeights(weights.data(), reinterpret_cast<const float*>(slopes.data()),
                    static_cast<int>(_data.rows), static_cast<float>(wanted),
                    static_cast<std::uint32_t>(_random.next()));
    Index count = 0;
    for (int row = 0; row < _data.rows; ++row) {
        _rows[count] = row;
        _slopes[count] = weights[row] * slopes[row];
        count += static_cast<Index>(weights[row] > 0);
    }
    Eigen::Array2d sum = Eigen::Array2d::Zero();
    for (Index i = 0; i < count; ++i)
        sum += Eigen::Array2d(_slopes[i][0], _slopes[i][1]);
    const Slopes total{static_cast<float>(sum[0]), static_cast<float>(sum[1])};
    return {0, 0, 0, count, total, noSplit(total)};
}

const Slopes* TreeGrower::fill(int slot, Index block, const Node& node) {
    Slopes* histogram = &_histograms[slot][_starts[block]];
    std::fill_n(histogram, _starts[block + 1] - _starts[block], Slopes{});
    (_data.binCounts[block] == 2 ? fillTwoBins : fillHistogram)(
        histogram, _data.block(block), _rows.data() + node.begin, _slopes.data() + node.begin, node.count);
    return histogram;
}

bool TreeGrower::maySplit(const Node& node) const {
    return node.level < _options.depth && node.total[1] >= 2 * _options.leafWeight;
}

void TreeGrower::search(Node& node, const Slopes* histogram, Index block) const {
    if (maySplit(node))
        findSplit(node.best, histogram, _data.binCounts[block], static_cast<int>(block * laneCount),
                  node.total, _options.leafWeight);
}

/// Keeps the rows in order on each side, and returns how many go left.
Index TreeGrower::partition(const Node& node) {
    const Fork fork = _forks[node.place];
    const std::uint8_t* bins = _data.bins.data() + fork.offset;
    Index left = node.begin;
    Index right = 0;
    for (Index i = node.begin; i < node.begin + node.count; ++i) {
        const int row = _rows[i];
        const Slopes slope = _slopes[i];
        const auto goesRight = static_cast<Index>(bins[Index{row} * laneCount] > fork.bin);
        _rows[left] = _spareRows[right] = row;
        _slopes[left] = _spareSlopes[right] = slope;
        left += 1 - goesRight;
        right += goesRight;
    }
    std::copy_n(_spareRows.begin(), right, _rows.begin() + left);
    std::copy_n(_spareSlopes.begin(), right, _slopes.begin() + left);
    return left - node.begin;
}

/// The node's histogram is in `slot`, and later slots are free.
void TreeGrower::split(DecisionTree& tree, Index column, const Node& node, int slot) {
    const TreeSplit& best = node.best;
    if (best.column < 0 || best.column >= std::ssize(_data.edges) ||
        best.bin >= std::ssize(_data.edges[best.column]))
        return;
    const Index ownBlock = best.column / laneCount;
    const Index lane = best.column % laneCount;
    _gains(column, ownBlock) += best.score - noSplit(node.total).score;
    tree.columns[node.place] = best.column;
    tree.edges[node.place] = _data.edges[best.column][best.bin];
    _forks[node.place] = {_data.block(ownBlock) + lane - _data.bins.data(), best.bin};
    if (node.level + 1 == _options.depth)
        return;
    const Index leftCount = partition(node);
    const Slopes* sums = &_histograms[slot][_starts[ownBlock] + lane];
    Slopes left = {};
    for (Index bin = 0; bin <= best.bin; ++bin)
        left += sums[bin * laneCount];
    const Slopes right = node.total - left;
    Node smaller{2 * node.place + 1, node.level + 1, node.begin, leftCount, left, noSplit(left)};
    Node larger{2 * node.place + 2,     node.level + 1, node.begin + leftCount,
                node.count - leftCount, right,          noSplit(right)};
    if (smaller.count > larger.count)
        std::swap(smaller, larger);
    if (!maySplit(smaller) && !maySplit(larger))
        return;
    // Block by block, so that each is searched while it is in the cache.
    for (const Index block : _blocks) {
        const Slopes* part = fill(slot + 1, block, smaller);
        search(smaller, part, block);
        // The larger child's histogram is what the smaller leaves of its parent's.
        Slopes* rest = &_histograms[slot][_starts[block]];
        subtractHistogram(rest, part, _starts[block + 1] - _starts[block]);
        search(larger, rest, block);
    }
    split(tree, column, smaller, slot + 1);
    split(tree, column, larger, slot);
}

void TreeGrower::findLeaves() {
    // Several rows at once, so that no step waits for the last one.
    constexpr Index together = 8;
    for (Index next = 0; next < _data.rows; next += together) {
        std::array<const std::uint8_t*, together> own{};
        for (Index row = 0; row < together; ++row)
            own[row] = _data.bins.data() + std::min(next + row, _data.rows - 1) * laneCount;
        std::array<Index, together> nodes{};
        for (int level = 0; level < _options.depth; ++level)
#pragma GCC unroll 8
            for (Index row = 0; row < together; ++row)
                nodes[row] = 2 * nodes[row] + 1 +
                             static_cast<Index>(own[row][_forks[nodes[row]].offset] > _forks[nodes[row]].bin);
        for (Index row = 0; row < std::min(together, _data.rows - next); ++row)
            _leaves[next + row] = static_cast<int>(nodes[row]);
    }
}

} // namespace gv
