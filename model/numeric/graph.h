#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gv {

using Edge = std::pair<int, int>;

/// An undirected graph with no self-loops or repeated edges, in compressed rows.
class Graph {
public:
    Graph() = default;
    /// Merges repeated and reversed edges, and drops self-loops.
    Graph(int nodeCount, const std::vector<Edge>& edges);

    int nodeCount() const { return static_cast<int>(_offsets.size()) - 1; }
    std::int64_t edgeCount() const { return std::ssize(_neighbours) / 2; }
    /// In rising order.
    std::span<const int> neighbours(int node) const {
        return {_neighbours.data() + _offsets[node], _neighbours.data() + _offsets[node + 1]};
    }
    int degree(int node) const { return static_cast<int>(_offsets[node + 1] - _offsets[node]); }
    bool linked(int a, int b) const;
    /// Each edge once, with the smaller end first.
    std::vector<Edge> edges() const;

private:
    std::vector<std::int64_t> _offsets{0};
    std::vector<int> _neighbours;
};

} // namespace gv
