#include "model/numeric/graph.h"

#include <algorithm>
#include <numeric>

namespace gv {

Graph::Graph(int nodeCount, const std::vector<Edge>& edges) : _offsets(nodeCount + 1, 0) {
    std::vector<std::int64_t> starts(nodeCount + 1, 0);
    for (const auto& [a, b] : edges) {
        if (a != b) {
            ++starts[a + 1];
            ++starts[b + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> ends(starts.back());
    std::vector<std::int64_t> next = starts;
    for (const auto& [a, b] : edges) {
        if (a != b) {
            ends[next[a]++] = b;
            ends[next[b]++] = a;
        }
    }
    _neighbours.reserve(ends.size());
    for (int node = 0; node < nodeCount; ++node) {
        const auto first = ends.begin() + starts[node];
        const auto last = ends.begin() + starts[node + 1];
        std::sort(first, last);
        std::unique_copy(first, last, std::back_inserter(_neighbours));
        _offsets[node + 1] = std::ssize(_neighbours);
    }
    _neighbours.shrink_to_fit();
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

} // namespace gv
