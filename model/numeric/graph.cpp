#include "model/numeric/graph.h"

#include <algorithm>
#include <numeric>

namespace gv {

Graph::Graph(int nodeCount, const std::vector<Edge>& edges, const std::vector<float>& weights)
    : _offsets(nodeCount + 1, 0) {
    std::vector<std::int64_t> starts(nodeCount + 1, 0);
    for (const auto& [a, b] : edges) {
        if (a != b) {
            ++starts[a + 1];
            ++starts[b + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> ends(starts.back());
    std::vector<float> endWeights(weights.empty() ? 0 : ends.size());
    std::vector<std::int64_t> next = starts;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const auto [a, b] = edges[edge];
        if (a == b)
            continue;
        if (!weights.empty())
            endWeights[next[a]] = endWeights[next[b]] = weights[edge];
        ends[next[a]++] = b;
        ends[next[b]++] = a;
    }
    _neighbours.reserve(ends.size());
    _weights.reserve(endWeights.size());
    // Where each neighbour of the present node is in its list.
    std::vector<int> places(weights.empty() ? 0 : nodeCount);
    for (int node = 0; node < nodeCount; ++node) {
        _neighbours.insert(_neighbours.end(), ends.begin() + starts[node], ends.begin() + starts[node + 1]);
        const auto first = _neighbours.begin() + _offsets[node];
        std::sort(first, _neighbours.end());
        _neighbours.erase(std::unique(first, _neighbours.end()), _neighbours.end());
        _offsets[node + 1] = std::ssize(_neighbours);
        if (weights.empty())
            continue;
        _weights.resize(_neighbours.size());
        for (int place = 0; place < degree(node); ++place)
            places[neighbours(node)[place]] = place;
        for (std::int64_t entry = starts[node]; entry < starts[node + 1]; ++entry) {
            float& kept = _weights[_offsets[node] + places[ends[entry]]];
            kept = std::max(kept, endWeights[entry]);
        }
    }
    _neighbours.shrink_to_fit();
    _weights.shrink_to_fit();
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
