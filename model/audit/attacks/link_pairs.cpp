#include "model/audit/attacks/link_pairs.h"

#include "model/numeric/sparse.h"

namespace gv {
namespace {

/// A text stands at the mean of its people, less the person whose link is in question.
RowVector placeOfText(const Graph& graph, const Matrix& vectors, const Matrix& sums, Edge pair) {
    const int own = graph.linked(pair.first, pair.second) ? 1 : 0;
    const auto others = static_cast<float>(std::max(1, graph.degree(pair.second) - own));
    return (sums.row(pair.second) - static_cast<float>(own) * vectors.row(pair.first)) / others;
}

SparseMatrix unweighted(SparseMatrix links) {
    links.values.assign(links.values.size(), 1);
    return links;
}

} // namespace

LinkPairs::LinkPairs(const Network& network, Index mostEdges, Random& random) {
    const std::vector<Edge> edges = network.graph().edges();
    pairs = take(edges, random.sample(allRows(std::ssize(edges)), mostEdges));
    std::vector<int> marks(pairs.size(), 1);
    const std::size_t wanted = 2 * pairs.size();
    for (std::size_t tries = 0; pairs.size() < wanted && tries < 20 * wanted; ++tries) {
        if (const auto pair = network.drawUnlinkedPair(random)) {
            pairs.push_back(*pair);
            marks.push_back(0);
        }
    }
    const Rows order = random.shuffled(allRows(std::ssize(pairs)));
    pairs = take(pairs, order);
    linked = {take(marks, order), 2};
}

std::pair<Matrix, Matrix> LinkPairs::ends(const Network& network, const RowsOf& vectorsOf) const {
    Rows first;
    Rows second;
    for (const Edge& pair : pairs) {
        first.push_back(pair.first);
        second.push_back(pair.second);
    }
    if (!network.hasTexts())
        return {vectorsOf(first), vectorsOf(second)};
    const Matrix vectors = vectorsOf(allRows(network.people()));
    const Matrix sums = product(unweighted(adjacency(network.graph())), network.padded(vectors));
    Matrix texts(std::ssize(pairs), vectors.cols());
    for (Index row = 0; row < texts.rows(); ++row)
        texts.row(row) = placeOfText(network.graph(), vectors, sums, pairs[row]);
    return {takeRows(vectors, first), texts};
}

} // namespace gv
