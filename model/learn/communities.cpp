#include "model/learn/communities.h"

#include <map>
#include <numeric>

#include "model/numeric/random.h"

namespace gv {

namespace {

/// Moves each node to the neighbouring community that raises the modularity most, until few move.
Rows movedGreedily(const Graph& graph, const std::vector<double>& strengths) {
    constexpr int mostPasses = 12;
    const double total = std::accumulate(strengths.begin(), strengths.end(), 0.0);
    Rows community = allRows(graph.nodeCount());
    std::vector<double> held = strengths;
    std::vector<double> ties(strengths.size(), 0);
    const Rows order = Random(0, "communities").shuffled(community);
    Rows near;
    for (int pass = 0, moved = graph.nodeCount(); pass < mostPasses && moved > graph.nodeCount() / 500;
         ++pass) {
        moved = 0;
        for (const int node : order) {
            near = {community[node]};
            for (int place = 0; place < graph.degree(node); ++place) {
                const int other = community[graph.neighbours(node)[place]];
                if (ties[other] == 0)
                    near.push_back(other);
                ties[other] += graph.weight(node, place);
            }
            held[community[node]] -= strengths[node];
            const int best = *std::ranges::max_element(
                near, {}, [&](int each) { return ties[each] - strengths[node] * held[each] / total; });
            moved += static_cast<int>(best != community[node]);
            community[node] = best;
            held[best] += strengths[node];
            for (const int each : near)
                ties[each] = 0;
        }
    }
    return community;
}

Classes numberedBySize(const Rows& community) {
    const Classes given{community, static_cast<int>(community.size())};
    const std::vector<int> sizes = given.sizes(given.known());
    Rows order = rowsWhere(allRows(given.count), [&](int each) { return sizes[each] > 0; });
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return sizes[a] > sizes[b]; });
    Rows numbers(community.size());
    for (int place = 0; place < std::ssize(order); ++place)
        numbers[order[place]] = place;
    return {take(numbers, community), static_cast<int>(order.size())};
}

/// A node for each community, with the weights between them summed.
Graph mergedBy(const Graph& graph, const Classes& communities) {
    std::map<Edge, float> sums;
    for (int node = 0; node < graph.nodeCount(); ++node)
        for (int place = 0; place < graph.degree(node); ++place)
            if (const Edge edge(communities.of[node], communities.of[graph.neighbours(node)[place]]);
                edge.first < edge.second)
                sums[edge] += graph.weight(node, place);
    std::vector<Edge> edges;
    std::vector<float> weights;
    for (const auto& [edge, weight] : sums) {
        edges.push_back(edge);
        weights.push_back(weight);
    }
    return {communities.count, edges, weights};
}

} // namespace

Classes communitiesOf(const Graph& graph) {
    Rows community = allRows(graph.nodeCount());
    // A merged node's strength counts the links within it, which its graph has lost.
    std::vector<double> strengths(community.size());
    std::ranges::transform(community, strengths.begin(), [&](int node) { return graph.strength(node); });
    Graph merged;
    for (const Graph* level = &graph; level->edgeCount() > 0; level = &merged) {
        const Classes found = numberedBySize(movedGreedily(*level, strengths));
        if (found.count == level->nodeCount())
            break;
        community = take(found.of, community);
        std::vector<double> summed(found.count, 0);
        for (int node = 0; node < level->nodeCount(); ++node)
            summed[found.of[node]] += strengths[node];
        strengths = std::move(summed);
        merged = mergedBy(*level, found);
    }
    return numberedBySize(community);
}

} // namespace gv
