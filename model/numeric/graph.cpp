#include "model/numeric/graph.h"

#include <algorithm>
#include <numeric>

namespace gv {

Graph::Graph(int nodeCount, const std::vector<Edge>& edges, const std::vector<float>& weights)
    : _offsets(nodeCount + 1, 0) {
    for (const auto& [a, b] : edges) {
        if (a != b) {
            ++_offsets[a + 1];
            ++_offsets[b + 1];
        }
    }
    std::partial_sum(_offsets.begin(), _offsets.end(), _offsets.begin());
    _neighbours.resize(_offsets.back());
    _weights.resize(weights.empty() ? 0 : _neighbours.size());
    std::vector<std::int64_t> next = _offsets;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const auto [a, b] = edges[edge];
        if (a == b)
            continue;
        if (isWeighted())
            _weights[next[a]] = _weights[next[b]] = weights[edge];
        _neighbours[next[a]++] = b;
        _neighbours[next[b]++] = a;
    }
    // Each list is sorted, and moved up over the repeats of earlier ones.
    std::int64_t kept = 0;
    std::vector<std::pair<int, float>> own;
    for (int node = 0; node < nodeCount; ++node) {
        own.clear();
        for (std::int64_t entry = std::exchange(_offsets[node], kept); entry < next[node]; ++entry)
            own.emplace_back(_neighbours[entry], isWeighted() ? _weights[entry] : 1);
        std::ranges::sort(own);
        for (const auto& [other, weight] : own) {
            if (kept == _offsets[node] || _neighbours[kept - 1] != other)
                _neighbours[kept++] = other;
            if (isWeighted())
                _weights[kept - 1] = weight;
        }
    }
    _offsets.back() = kept;
    // Shrinking copies, which a few repeats are not worth.
    const bool shrinks = 10 * kept < 9 * std::ssize(_neighbours);
    _neighbours.resize(kept);
    _weights.resize(isWeighted() ? kept : 0);
    if (shrinks) {
        _neighbours.shrink_to_fit();
        _weights.shrink_to_fit();
    }
}

bool Graph::linked(int a, int b) const {
    const auto around = neighbours(a);
    return std::binary_search(around.begin(), around.end(), b);
}

std::vector<Edge> Graph::edges() const {
    std::vector<Edge> list;
    list.reserve(edgeCount());
    for (int node = 0; node < nodeCount(); ++node)
        for (const int other : neighbours(node))
            if (node < other)
                list.emplace_back(node, other);
    return list;
}

float Graph::strength(int node) const {
    return isWeighted() ? std::accumulate(_weights.begin() + _offsets[node],
                                          _weights.begin() + _offsets[node + 1], 0.0F)
                        : static_cast<float>(degree(node));
}

std::vector<float> Graph::weights() const {
    std::vector<float> list;
    for (int node = 0; node < nodeCount() && isWeighted(); ++node)
        for (int place = 0; place < degree(node); ++place)
            if (node < neighbours(node)[place])
                list.push_back(weight(node, place));
    return list;
}

Graph Graph::mapped(int nodeCount, const std::function<std::optional<Edge>(Edge)>& place) const {
    std::vector<Edge> list = edges();
    std::vector<float> listWeights = weights();
    std::size_t kept = 0;
    for (std::size_t edge = 0; edge < list.size(); ++edge) {
        if (const std::optional<Edge> placed = place(list[edge])) {
            if (isWeighted())
                listWeights[kept] = listWeights[edge];
            list[kept++] = *placed;
        }
    }
    list.resize(kept);
    listWeights.resize(isWeighted() ? kept : 0);
    return {nodeCount, list, listWeights};
}

Graph Graph::unitedWith(const Graph& other) const {
    std::vector<Edge> list;
    std::vector<float> listWeights;
    for (const Graph* part : {this, &other}) {
        std::ranges::copy(part->edges(), std::back_inserter(list));
        std::ranges::copy(part->weights(), std::back_inserter(listWeights));
        listWeights.resize(isWeighted() || other.isWeighted() ? list.size() : 0, 1);
    }
    return {std::max(nodeCount(), other.nodeCount()), list, listWeights};
}

} // namespace gv
