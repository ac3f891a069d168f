#pragma once

#include "model/data/dataset.h"

// Which rows of two tables are of the same people, where no id says so.
namespace gv {

constexpr int noRow = -1;

struct RowMatch {
    /// For each row of the later table, its row in the earlier one, or noRow. Empty unless the two have more
    /// rows in common than tables of different people would.
    Rows earlier;
    /// An erased row may be among those that have no match.
    bool mayHoldErased = false;
};

/// By their values. The `erased` rows of `before` have none, and are found by their place among the others.
RowMatch matchByValues(const Dataset& before, const Dataset& later, const Rows& erased);

/// Each later row's earlier one by their ids. Empty unless the values bear that out, as every export may
/// number its rows anew.
Rows matchByNumbers(const Dataset& before, const Dataset& later);

} // namespace gv
