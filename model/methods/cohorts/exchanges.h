#pragma once

#include "model/methods/cohorts/cohort_tree.h"

namespace gv {

/// Which node's vector each of some people gets.
struct Seating {
    /// Their rows of Placed.
    Rows rows;
    Rows places;
};

/// What becomes of a cohort's vector when its members change. One that may have been sent must stay.
enum class OnExchange : std::uint8_t { VectorFollows, VectorStays };

/// A cut never undoes an earlier one, so the tree leaves many people nearer to another cohort than to their
/// own. Pairs of them change places. Each cohort keeps its size, and about the sum of η that steering gave
/// it. Where the vectors stay, the people are new, and that sum is brought nearer to chance. Returns how far
/// each node's vector moves.
Matrix exchangeMembers(Seating& seating, const CohortTree& tree, const Placed& placed, double stiffness,
                       OnExchange onExchange, const Progress& progress);

} // namespace gv
