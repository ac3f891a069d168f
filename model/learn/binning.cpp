#include "model/learn/binning.h"

#include "model/numeric/random.h"

#include <array>
#include <bit>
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

std::vector<float> quantileEdges(const std::vector<float>& unsorted, int mostBins) {
    const std::vector<float> values = sortedValues(unsorted);
    const Index count = std::ssize(values);
    Index steps = 0;
    for (Index i = 1; i < count; ++i)
        steps += values[i] > values[i - 1] ? 1 : 0;
    std::vector<float> edges;
    for (Index i = 1, begun = 0; i < count && std::ssize(edges) + 1 < mostBins; ++i) {
        // The bins that are left share the rows that are left, so that one common value uses up only one.
        if (values[i] == values[i - 1] ||
            (steps >= mostBins && (i - begun) * (mostBins - std::ssize(edges)) < count - begun))
            continue;
        const float middle = std::midpoint(values[i - 1], values[i]);
        edges.push_back(middle < values[i] ? middle : values[i - 1]);
        begun = i;
    }
    return edges;
}

} // namespace

BinnedRows::BinnedRows(const Matrix& x, const Rows& chosen, int mostBins)
    : rows(std::ssize(chosen)), edges(x.cols()), bins(blockCount() * rows * laneCount, 0) {
    const Rows sample = Random(0, "bins").sample(chosen, 10'000);
    for (Index first = 0; first < x.cols(); first += laneCount) {
        const Index width = std::min<Index>(laneCount, x.cols() - first);
        Matrix padded = Matrix::Constant(laneCount, 256, HUGE_VALF);
        std::vector<std::vector<float>> values(width, std::vector<float>(sample.size()));
        for (std::size_t i = 0; i < sample.size(); ++i)
            for (Index lane = 0; lane < width; ++lane)
                values[lane][i] = x(sample[i], first + lane);
        std::size_t mostEdges = 0;
        for (Index lane = 0; lane < width; ++lane) {
            edges[first + lane] = quantileEdges(values[lane], mostBins);
            std::copy(edges[first + lane].begin(), edges[first + lane].end(), &padded(lane, 0));
            mostEdges = std::max(mostEdges, edges[first + lane].size());
        }
        binCounts.push_back(static_cast<int>(mostEdges) + 1);
        for (Index row = 0; row < rows; ++row) {
            // Binary searches side by side, with no branch to mispredict.
            std::array<float, laneCount> own{};
            std::copy_n(&x(chosen[row], first), width, own.begin());
            std::array<int, laneCount> bin{};
            for (int step = static_cast<int>(std::bit_floor(mostEdges)); step > 0; step /= 2)
                for (int lane = 0; lane < laneCount; ++lane)
                    bin[lane] += step * static_cast<int>(own[lane] > padded(lane, bin[lane] + step - 1));
            for (int lane = 0; lane < laneCount; ++lane)
                bins[first * rows + row * laneCount + lane] = static_cast<std::uint8_t>(bin[lane]);
        }
    }
}

} // namespace gv
