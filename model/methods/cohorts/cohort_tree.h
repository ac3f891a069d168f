#pragma once

#include "model/base/progress.h"
#include "model/numeric/matrix.h"

namespace gv {

/// What places people in the tree, with a row for each.
struct Placed {
    Matrix base;
    Matrix eta;
    /// In [0, 1). It parts people who are otherwise equal.
    std::vector<double> tieBreaks;
    /// Whether η moves each person. The others are placed by their base alone, and those who are moved make
    /// up for them.
    std::vector<bool> steered;
};

/// Each split regresses η out of a cell's base, and cuts along the widest direction w of what is left: by the
/// score w·base − λ·η. λ is set so that the halves differ in their mean η as much as in one random split. So
/// a cohort's share of each secret class is what chance would give, whatever its vector.
struct CohortTree {
    struct Node {
        /// The vector of those who stop here: the parent's, plus the mean of what was left of their base. So
        /// it does not show the cell's own mix.
        RowVector mean;
        /// Over the base and then η.
        RowVector direction;
        /// The score above which a person goes right.
        double threshold = 0;
        /// Stands in for η's part of the score of someone who is not steered.
        double unsteered = 0;
        /// The place of the right child; the left one is the next node. It is 0 in a leaf.
        int right = 0;
    };

    /// For each row, the node whose vector it gets. People stop higher, or join the nearest group below the
    /// same node, until each vector has `size` holders among these rows. There must be at least that many.
    Rows nodesOf(const Placed& placed, const Rows& rows) const;
    Matrix vectorsOf(const Rows& places) const;

    int size = 0;
    std::vector<Node> nodes;
};

void fields(Fields& f, CohortTree& tree);

/// More people make larger cohorts, not more of them. Rehearsals, which use a sample, could not try finer
/// ones.
constexpr Index mostFinelyGrouped = 100'000;

struct CohortOptions {
    int size = 12;
    /// How much a difference in mean η weighs against distance in the base. At a finite value a small
    /// difference is left where only moving people far could remove it.
    double stiffness = 150;
    std::uint64_t seed = 0;
};

/// Fails clearly if there are too few people.
void requireOneCohort(Index people, int size);

CohortTree growCohorts(const Placed& placed, const CohortOptions& options, const Progress& progress);

} // namespace gv
