#pragma once

#include "model/learn/classes.h"
#include "model/numeric/random.h"

namespace gv {

/// Made-up people, whose inputs the swapped take. Each is drawn from the mean of a small group.
struct Donors {
    /// A group's traits, with each that is a yes or a no drawn by its share there. A blur of levels is like
    /// no one, so the swapped would gather in cohorts of their own, whose short vectors give them away.
    RowVector drawnTraits(Index group, const Rows& partEnds, Random& random) const;
    std::size_t bytes() const { return bytesOf(inputs, traits); }

    /// The means of each group.
    Matrix inputs;
    Matrix traits;
    /// The inputs' deviation within the groups, but for what drawnTraits() adds.
    RowVector spread;
    /// The two values of a trait that has only two, such as a level's indicator. For any other both are 0.
    RowVector noes;
    RowVector yeses;
};

/// The map stores no mean of fewer people.
constexpr int donorGroupSize = 12;

/// From the people's inputs and traits, and how the one moves with the other.
Donors donorsOf(const Classes& groups, const Matrix& inputs, const Matrix& traits, const Matrix& slopes);

/// They lie among a swapping's own.
void fields(Fields& f, Donors& donors);

} // namespace gv
