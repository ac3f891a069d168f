#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace gv {

using Edge = std::pair<int, int>;

/// An undirected graph with no self-loops or repeated edges, in compressed rows.
class Graph {
public:
    Graph() = default;
    /// Merges repeated and reversed edges, which keep their greatest weight, and drops self-loops. `weights`
    /// is empty, or
    /// has a positive one for each edge.
    Graph(int nodeCount, const std::vector<Edge>& edges, const std::vector<float>& weights = {});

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

    bool isWeighted() const { return !_weights.empty(); }
    /// Of the edge to neighbours(node)[place].
    float weight(int node, int place) const { return isWeighted() ? _weights[_offsets[node] + place] : 1; }
    /// The sum of a node's weights.
    float strength(int node) const;
    /// In the order of edges(); empty if the graph has none.
    std::vector<float> weights() const;

    /// A graph of `nodeCount` nodes that has each edge, with its weight, where `place` puts it, if anywhere.
    Graph mapped(int nodeCount, const std::function<std::optional<Edge>(Edge)>& place) const;
    /// The edges of both.
    Graph unitedWith(const Graph& other) const;
    bool operator==(const Graph&) const = default;

private:
    std::vector<std::int64_t> _offsets{0};
    std::vector<int> _neighbours;
    std::vector<float> _weights;
};

} // namespace gv
