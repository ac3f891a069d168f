#include "model/learn/binning.h"

#include "model/numeric/random.h"
#include "model/numeric/threads.h"

#include <numbers>
#include <numeric>

namespace gv {
namespace {

/// Sorted, except that a column of two values, as most are in wide tables, is cut down to those two.
std::vector<float> sortedValues(const std::vector<float>& values) {
    if (values.empty())
        return {};
    const auto other = std::ranges::find_if(values, [&](float value) { return value != values[0]; });
    if (other == values.end())
        return {values[0]};
    if (std::all_of(other, values.end(), [&](float value) { return value == values[0] || value == *other; }))
        return {std::min(values[0], *other), std::max(values[0], *other)};
    return take(values, risingOrder(values));
}

Index stepsIn(const std::vector<float>& sorted) {
    Index steps = 0;
    for (std::size_t i = 1; i < sorted.size(); ++i)
        steps += sorted[i] > sorted[i - 1] ? 1 : 0;
    return steps;
}

/// `unsorted` is in random order.
std::vector<float> quantileEdges(const std::vector<float>& unsorted, int mostBins) {
    // A few values for each bin place its edges, unless they repeat: then a rare one may be missing.
    constexpr Index fewForEach = 12;
    const Index few = std::min(std::ssize(unsorted), fewForEach * mostBins);
    std::vector<float> values = sortedValues({unsorted.begin(), unsorted.begin() + few});
    if (few < std::ssize(unsorted) && stepsIn(values) < few / 2)
        values = sortedValues(unsorted);
    const Index count = std::ssize(values);
    const Index steps = stepsIn(values);
    std::vector<float> edges;
    // Bins are even in the arcsine of the rank, so that they are fine in the tails, where a few people may
    // stand out. Those that are left share what is left, so that one common value uses up only one.
    const auto endOfBinFrom = [&](Index begin) {
        const double angle = std::acos(1 - 2 * static_cast<double>(begin) / static_cast<double>(count));
        const double width = (std::numbers::pi - angle) / static_cast<double>(mostBins - std::ssize(edges));
        return steps < mostBins ? 0
                                : std::lround(static_cast<double>(count) * (1 - std::cos(angle + width)) / 2);
    };
    for (Index i = 1, end = endOfBinFrom(0); i < count && std::ssize(edges) + 1 < mostBins; ++i) {
        if (values[i] == values[i - 1] || i < end)
            continue;
        const float middle = std::midpoint(values[i - 1], values[i]);
        edges.push_back(middle < values[i] ? middle : values[i - 1]);
        end = endOfBinFrom(i);
    }
    return edges;
}

/// Counts the edges that each value exceeds. `edges` has a row for each edge and a column for each lane. That
/// is quicker than a binary search, which takes one lane at a time.
GV_VECTORISED void searchBins(std::uint8_t* bins, const MatrixView& x, const Rows& chosen,
                              const Matrix& edges, int count) {
    using Whole = std::int32_t __attribute__((vector_size(sizeof(Lanes))));
    using Bytes = std::uint8_t __attribute__((vector_size(laneCount)));
    constexpr std::size_t together = 4;
    for (std::size_t first = 0; first < chosen.size(); first += together) {
        const std::size_t rows = std::min(together, chosen.size() - first);
        Lanes values[together] = {};
        for (std::size_t row = 0; row < rows; ++row) {
            const float* own = x.row(chosen[first + row]).data();
            if (x.cols() == laneCount)
                std::memcpy(&values[row], own, sizeof(Lanes));
            else
                std::memcpy(&values[row], own, x.cols() * sizeof(float));
        }
        Whole found[together] = {};
        for (int place = 0; place < count; ++place) {
            Lanes edge;
            std::memcpy(&edge, edges.row(place).data(), sizeof edge);
            for (std::size_t row = 0; row < together; ++row)
                found[row] -= values[row] > edge;
        }
        for (std::size_t row = 0; row < rows; ++row) {
            const Bytes narrow = __builtin_convertvector(found[row], Bytes);
            std::memcpy(bins + (first + row) * laneCount, &narrow, sizeof narrow);
        }
    }
}

} // namespace

BinnedRows::BinnedRows(const Matrix& x, const Rows& chosen, int mostBins)
    : rows(std::ssize(chosen)), edges(x.cols()), bins(blockCount() * rows * laneCount, 0) {
    Rows sample = Random(0, "bins").shuffled(chosen);
    sample.resize(std::min<std::size_t>(sample.size(), 10'000));
    binCounts.resize(blockCount());
    parallelFor(blockCount(), [&](Index place) {
        const Index first = place * laneCount;
        const Index width = std::min<Index>(laneCount, x.cols() - first);
        Matrix padded = Matrix::Constant(256, laneCount, HUGE_VALF);
        std::vector<std::vector<float>> values(width, std::vector<float>(sample.size()));
        for (std::size_t i = 0; i < sample.size(); ++i)
            for (Index lane = 0; lane < width; ++lane)
                values[lane][i] = x(sample[i], first + lane);
        std::size_t mostEdges = 0;
        for (Index lane = 0; lane < width; ++lane) {
            edges[first + lane] = quantileEdges(values[lane], mostBins);
            std::ranges::copy(edges[first + lane], padded.col(lane).begin());
            mostEdges = std::max(mostEdges, edges[first + lane].size());
        }
        binCounts[place] = static_cast<int>(mostEdges) + 1;
        searchBins(bins.data() + first * rows, x.middleCols(first, width), chosen, padded,
                   static_cast<int>(mostEdges));
    });
}

BinnedRows::BinnedRows(const BinnedRows& all, const Rows& chosen)
    : rows(std::ssize(chosen)), binCounts(all.binCounts), edges(all.edges),
      bins(blockCount() * rows * laneCount) {
    std::uint8_t* next = bins.data();
    for (Index place = 0; place < blockCount(); ++place)
        for (const int row : chosen)
            next = std::copy_n(all.block(place) + Index{row} * laneCount, laneCount, next);
}

} // namespace gv
