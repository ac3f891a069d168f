#include "model/numeric/assignment.h"

#include "model/numeric/dense.h"
#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <algorithm>
#include <span>

namespace gv {
namespace {

constexpr Index solvedAtOnce = 256;
constexpr float unreached = std::numeric_limits<float>::infinity();

/// Shortens the paths to the open columns by way of one row, and returns the nearest open column.
/// A column is closed by an infinite `barrier`.
GV_VECTORISED int relaxColumns(const float* __restrict cost, const float* __restrict barrier,
                               float* __restrict distance, int* __restrict via, int count, float offset,
                               int row) {
    float least = unreached;
#pragma omp simd reduction(min : least)
    for (int column = 0; column < count; ++column) {
        const float through = offset + cost[column] + barrier[column];
        via[column] = through < distance[column] ? row : via[column];
        distance[column] = through < distance[column] ? through : distance[column];
        least = distance[column] < least ? distance[column] : least;
    }
    return static_cast<int>(std::find(distance, distance + count, least) - distance);
}

/// Orders `rows` so that their first half lies lower along `direction`.
void halve(std::span<int> rows, const Matrix& points, const RowVector& direction) {
    std::vector<std::pair<float, int>> keyed;
    keyed.reserve(rows.size());
    for (const int row : rows)
        keyed.emplace_back(points.row(row).dot(direction), row);
    std::nth_element(keyed.begin(), keyed.begin() + std::ssize(keyed) / 2, keyed.end());
    std::transform(keyed.begin(), keyed.end(), rows.begin(), [](const auto& key) { return key.second; });
}

/// A random direction, turned toward those in which the rows spread most.
RowVector spreadDirection(std::span<const int> rows, const Matrix& points, Random& random) {
    Rows sample(24);
    std::generate(sample.begin(), sample.end(), [&] { return rows[random.below(std::ssize(rows))]; });
    Matrix offsets = takeRows(points, sample);
    offsets.rowwise() -= RowVector(offsets.colwise().mean());
    const Matrix along =
        productWithTransposed(random.normal(1, offsets.rows()).lazyProduct(offsets).eval(), offsets);
    return product(along, offsets).row(0).normalized();
}

struct Block {
    Index begin;
    Index count;
};

/// Halves [0, count) again and again; `split` arranges each block before it is cut.
std::vector<Block> cutIntoBlocks(Index count, const std::function<void(Block)>& split) {
    std::vector<Block> blocks;
    for (std::vector<Block> open{{0, count}}; !open.empty();) {
        const Block block = open.back();
        open.pop_back();
        if (block.count <= solvedAtOnce) {
            blocks.push_back(block);
            continue;
        }
        split(block);
        open.push_back({block.begin, block.count / 2});
        open.push_back({block.begin + block.count / 2, block.count - block.count / 2});
    }
    return blocks;
}

} // namespace

Rows cheapestAssignment(const Matrix& cost) {
    // Shortest augmenting paths with column prices (Jonker and Volgenant 1987).
    const auto count = static_cast<int>(cost.rows());
    Rows columnOfRow(count, -1);
    Rows rowOfColumn(count, -1);
    Rows via(count);
    std::vector<float> price(count, 0);
    std::vector<float> barrier(count);
    std::vector<float> distance(count);
    std::vector<std::pair<int, float>> closed;
    for (int start = 0; start < count; ++start) {
        barrier = price;
        std::fill(distance.begin(), distance.end(), unreached);
        closed.clear();
        float offset = 0;
        int column = 0;
        for (int row = start; row >= 0;) {
            column =
                relaxColumns(&cost(row, 0), barrier.data(), distance.data(), via.data(), count, offset, row);
            closed.emplace_back(column, distance[column]);
            row = rowOfColumn[column];
            if (row >= 0)
                offset = distance[column] - cost(row, column) - price[column];
            barrier[column] = distance[column] = unreached;
        }
        for (const auto& [visited, reached] : closed)
            price[visited] += closed.back().second - reached;
        while (column >= 0) {
            rowOfColumn[column] = via[column];
            std::swap(column, columnOfRow[via[column]]);
        }
    }
    return columnOfRow;
}

Rows matchPoints(const Matrix& sources, const Matrix& targets, int rounds, Random& random,
                 const Progress& progress) {
    // Source from[i] is matched to target to[i].
    Rows from = allRows(sources.rows());
    Rows to = from;
    const auto part = [](Rows& rows, Block block) {
        return std::span(rows).subspan(block.begin, block.count);
    };
    Rows matched(from.size());
    for (int round = 0; round < (sources.rows() <= solvedAtOnce ? 1 : rounds); ++round) {
        // The first pass cuts both sides alike, which carries any overall shift. Later ones keep pairs
        // together.
        const Matrix middles = round == 0 ? sources : Matrix(sources + takeRows(targets, matched));
        const std::vector<Block> blocks = cutIntoBlocks(sources.rows(), [&](Block block) {
            const RowVector direction = spreadDirection(part(from, block), middles, random);
            halve(part(from, block), middles, direction);
            if (round == 0)
                halve(part(to, block), targets, direction);
        });
        if (round > 0)
            to = take(matched, from);
        parallelFor(std::ssize(blocks), [&](Index index) {
            progress.throwIfStopped();
            const auto mine = part(from, blocks[index]);
            const auto theirs = part(to, blocks[index]);
            const Matrix offered = takeRows(targets, {theirs.begin(), theirs.end()});
            Matrix cost = -2 * productWithTransposed(takeRows(sources, {mine.begin(), mine.end()}), offered);
            cost.rowwise() += offered.rowwise().squaredNorm().transpose().eval();
            const Rows chosen = cheapestAssignment(cost);
            for (std::size_t i = 0; i < mine.size(); ++i)
                matched[mine[i]] = theirs[chosen[i]];
        });
    }
    return matched;
}

} // namespace gv
