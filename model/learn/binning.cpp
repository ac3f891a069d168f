#include "model/learn/binning.h"

#include "model/numeric/random.h"

#include <array>
#include <numeric>

namespace gv {
namespace {

std::vector<float> quantileEdges(const std::vector<float>& unsorted, int mostBins) {
    const std::vector<float> values = take(unsorted, risingOrder(unsorted));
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
    : rows(std::ssize(chosen)), binCount(mostBins), edges(x.cols()),
      bins(blockCount() * rows * laneCount, 0) {
    const Rows sample = Random(0, "bins").sample(chosen, 10'000);
    for (Index first = 0; first < x.cols(); first += laneCount) {
        const Index width = std::min<Index>(laneCount, x.cols() - first);
        Matrix padded = Matrix::Constant(laneCount, 256, HUGE_VALF);
        for (Index lane = 0; lane < width; ++lane) {
            std::vector<float> values(sample.size());
            for (std::size_t i = 0; i < sample.size(); ++i)
                values[i] = x(sample[i], first + lane);
            edges[first + lane] = quantileEdges(values, mostBins);
            std::copy(edges[first + lane].begin(), edges[first + lane].end(), &padded(lane, 0));
        }
        for (Index row = 0; row < rows; ++row) {
            // Binary searches side by side, with no branch to mispredict.
            std::array<float, laneCount> own{};
            std::copy_n(&x(chosen[row], first), width, own.begin());
            std::array<int, laneCount> bin{};
            for (int step = 128; step > 0; step /= 2)
                for (int lane = 0; lane < laneCount; ++lane)
                    bin[lane] += step * static_cast<int>(own[lane] > padded(lane, bin[lane] + step - 1));
            for (int lane = 0; lane < laneCount; ++lane)
                bins[first * rows + row * laneCount + lane] = static_cast<std::uint8_t>(bin[lane]);
        }
    }
}

} // namespace gv
