#pragma once

#include "model/audit/assessment.h"

// Releases with noise of their own add up, so the limits hold for all of them together.
namespace gv {

/// How firmly a total must be shown to be over.
enum class Proof : std::uint8_t {
    ByEstimate,
    /// For a question about few people.
    BeyondChance,
    /// For a map that has passed, and must not fail by luck.
    ByBound,
};

/// One attack, scored three times.
struct ScoredThrice {
    /// All the releases against the earlier ones.
    const Finding& added;
    /// All the releases against none.
    const Finding& together;
    /// The earlier ones against none.
    const Finding& before;
};

Total totalOf(const ScoredThrice& scored, Proof proof);

/// The graver in each respect, of two classes or groups of people.
Total graverOf(const Total& a, const Total& b);

/// Holds the totals to their limits. Where the earlier releases alone are proven to be over,
/// which nothing can undo, a total counts only if this release is proven to add to it.
void settleTotals(std::vector<Finding>& findings);

} // namespace gv
