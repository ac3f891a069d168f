#pragma once

#include "model/learn/classes.h"
#include "model/learn/network.h"

namespace gv {

/// Edges and as many unlinked pairs, in random order. In health records a pair is a person and a text.
struct LinkPairs {
    LinkPairs(const Network& network, Index mostEdges, Random& random);

    /// The vectors at the pairs' first and second ends.
    std::pair<Matrix, Matrix> ends(const Network& network, const RowsOf& vectorsOf) const;

    std::vector<Edge> pairs;
    Classes linked;
};

constexpr std::size_t fewestLinkPairs = 40;

} // namespace gv
