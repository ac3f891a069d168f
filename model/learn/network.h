#pragma once

#include "model/numeric/random.h"
#include "model/numeric/sparse.h"

#include <memory>
#include <optional>

namespace gv {

/// A graph made ready for message passing. Its first nodes are people; in health records the rest are texts.
class Network {
public:
    Network(Graph graph, int people);
    Network(std::shared_ptr<const Graph> graph, int people);

    const Graph& graph() const { return *_graph; }
    /// Ã, over all nodes.
    const SparseMatrix& normalised() const { return *_normalised; }
    int people() const { return _people; }
    bool hasTexts() const { return _graph->nodeCount() > _people; }

    /// One step of message passing among people: Ã·x. People who meet only through texts get the mean of
    /// their own row and Ã²·x. Both maps are symmetric, so this also carries gradients back.
    void spread(Matrix& out, const Matrix& x) const;
    Matrix spread(const Matrix& x) const;
    /// A network for a model that is scored on these people alone. Its spread() is right in their rows, and
    /// in all rows if the input is 0 in the others. If they are few, its Ã leaves out the links among the
    /// rest.
    Network around(const Rows& people) const;
    struct Stars;
    /// For a mini-batch: these people, each with copies of their neighbours that are linked to them alone.
    /// Only for a network with no texts. Its spread() is as around()'s, and its graph() is not of use.
    Stars starsOf(const Rows& people) const;
    /// Adds a row of zeros for each text.
    Matrix padded(const Matrix& x) const;
    /// log(1 + degree) of each person, as one column.
    Matrix logDegrees() const;
    /// A random person with another or, in health records, with a text. Empty if the two are linked or the
    /// same.
    std::optional<Edge> drawUnlinkedPair(Random& random) const;

private:
    std::shared_ptr<const Graph> _graph;
    std::shared_ptr<const SparseMatrix> _normalised;
    int _people;
};

struct Network::Stars {
    Network network;
    /// For each of its nodes, the person whom it copies.
    Rows sources;
    /// The nodes of the people themselves.
    Rows centres;
};

} // namespace gv
