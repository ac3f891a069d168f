#include "model/learn/communities.h"

#include <numeric>

#include "model/numeric/random.h"

namespace gv {

namespace {

/// Moves each node to the neighbouring community that raises the modularity most, until few move.
Rows movedGreedily(const Graph& graph, const std::vector<double>& strengths) {
    constexpr int mostPasses = 12;
    const double total = std::accumulate(strengths.begin(), strengths.end(), 0.0);
    Rows community = allRows(graph.nodeCount());
    struct Pull {
        /// The strengths of a community's members, and its links to the present node.
        double held = 0;
        double ties = 0;
    };
    std::vector<Pull> pulls(strengths.size());
    std::ranges::transform(strengths, pulls.begin(), [](double strength) { return Pull{strength}; });
    const Rows order = Random(0, "communities").shuffled(community);
    // A node is looked at again only once a neighbour has moved (Ozaki et al. 2016).
    std::vector<bool> unsettled(community.size(), true);
    Rows around;
    Rows near;
    for (int pass = 0, moved = graph.nodeCount(); pass < mostPasses && moved > graph.nodeCount() / 500;
         ++pass) {
        moved = 0;
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            const int node = order[turn];
            // On a large graph most of the time is spent waiting for memory.
            if (turn + 8 < order.size()) {
                __builtin_prefetch(graph.neighbours(order[turn + 8]).data());
                if (unsettled[order[turn + 3]])
                    for (const int other : graph.neighbours(order[turn + 3]))
                        __builtin_prefetch(&community[other]);
            }
            if (!unsettled[node])
                continue;
            unsettled[node] = false;
            // A loop of its own, so that on a large graph the reads from memory overlap.
            around.clear();
            for (const int other : graph.neighbours(node))
                __builtin_prefetch(&pulls[around.emplace_back(community[other])]);
            near = {community[node]};
            for (int place = 0; place < std::ssize(around); ++place) {
                if (pulls[around[place]].ties == 0)
                    near.push_back(around[place]);
                pulls[around[place]].ties += graph.weight(node, place);
            }
            pulls[community[node]].held -= strengths[node];
            const int best = std::ranges::max(near, {}, [&](int each) {
                return pulls[each].ties - strengths[node] * pulls[each].held / total;
            });
            if (best != community[node]) {
                ++moved;
                for (int place = 0; place < std::ssize(around); ++place)
                    if (around[place] != best)
                        unsettled[graph.neighbours(node)[place]] = true;
            }
            community[node] = best;
            pulls[best].held += strengths[node];
            for (const int each : near)
                pulls[each].ties = 0;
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
    std::vector<Rows> members(communities.count);
    for (int node = 0; node < graph.nodeCount(); ++node)
        members[communities.of[node]].push_back(node);
    std::vector<Edge> edges;
    std::vector<float> weights;
    // For each community, the latest edge that ends there.
    std::vector<Index> latest(communities.count, -1);
    for (int from = 0; from < communities.count; ++from) {
        const Index first = std::ssize(edges);
        for (const int node : members[from]) {
            for (int place = 0; place < graph.degree(node); ++place) {
                const int to = communities.of[graph.neighbours(node)[place]];
                if (to <= from)
                    continue;
                if (latest[to] < first) {
                    latest[to] = std::ssize(edges);
                    edges.emplace_back(from, to);
                    weights.push_back(0);
                }
                weights[latest[to]] += graph.weight(node, place);
            }
        }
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
