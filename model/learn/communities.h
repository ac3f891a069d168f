#pragma once

#include "model/learn/classes.h"
#include "model/numeric/graph.h"

namespace gv {

/// Each node's community, by the Louvain method (Blondel et al. 2008). The largest is 0. The same graph gives
/// the same result.
Classes communitiesOf(const Graph& graph);

} // namespace gv
