#include "model/learn/network.h"

#include <numeric>

namespace gv {

Network::Network(Graph graph, int people)
    : Network(std::make_shared<const Graph>(std::move(graph)), people) {}

Network::Network(std::shared_ptr<const Graph> graph, int people)
    : _graph(std::move(graph)),
      _normalised(std::make_shared<const SparseMatrix>(normalisedAdjacency(*_graph))), _people(people) {}

void Network::spread(Matrix& out, const Matrix& x) const {
    if (hasTexts())
        out = 0.5F * (x + product(*_normalised, product(*_normalised, padded(x))).topRows(_people));
    else
        multiply(out, *_normalised, x);
}

Matrix Network::spread(const Matrix& x) const {
    Matrix out;
    spread(out, x);
    return out;
}

Network Network::around(const Rows& people) const {
    Network part = *this;
    // Through texts, a step takes two links.
    if (!hasTexts() && 2 * std::ssize(people) < _people)
        part._normalised = std::make_shared<const SparseMatrix>(entriesTouching(*_normalised, people));
    return part;
}

Network::Stars Network::starsOf(const Rows& people) const {
    const SparseMatrix& all = *_normalised;
    SparseMatrix links;
    Stars stars{{Graph(), 0}};
    for (const int person : people) {
        // A row of Ã starts with the node itself.
        const int centre = stars.centres.emplace_back(static_cast<int>(stars.sources.size()));
        const std::int64_t first = all.offsets[person];
        const std::int64_t count = all.offsets[person + 1] - first;
        const auto values = all.values.begin() + first;
        stars.sources.insert(stars.sources.end(), all.columns.begin() + first,
                             all.columns.begin() + first + count);
        // The centre's row, and then one for each neighbour, which holds only the centre.
        const Index begin = std::ssize(links.columns);
        links.columns.resize(begin + 2 * count - 1, centre);
        std::iota(links.columns.begin() + begin, links.columns.begin() + begin + count, centre);
        links.values.insert(links.values.end(), values, values + count);
        links.values.insert(links.values.end(), values + 1, values + count);
        links.offsets.resize(links.offsets.size() + count);
        std::iota(links.offsets.end() - count, links.offsets.end(), begin + count);
    }
    stars.network._people = static_cast<int>(stars.sources.size());
    stars.network._normalised = std::make_shared<const SparseMatrix>(std::move(links));
    return stars;
}

Matrix Network::padded(const Matrix& x) const {
    Matrix all = Matrix::Zero(_graph->nodeCount(), x.cols());
    all.topRows(_people) = x;
    return all;
}

std::optional<Edge> Network::drawUnlinkedPair(Random& random) const {
    const int firstEnd = hasTexts() ? _people : 0;
    const Edge pair{random.below(_people), firstEnd + random.below(_graph->nodeCount() - firstEnd)};
    return pair.first == pair.second || _graph->linked(pair.first, pair.second) ? std::nullopt
                                                                                : std::optional(pair);
}

Matrix Network::logDegrees() const {
    Matrix degrees(_people, 1);
    for (int person = 0; person < _people; ++person)
        degrees(person, 0) = std::log1p(static_cast<float>(_graph->degree(person)));
    return degrees;
}

} // namespace gv
