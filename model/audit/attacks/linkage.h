#pragma once

#include "model/numeric/linear.h"
#include "model/numeric/random.h"

namespace gv {

/// Puts people and rows in one space, in which a person should lie near their own row.
struct Linker {
    QString key;
    Matrix people;
    /// Applied when needed, as the placed rows of all linkers would be five copies of the release.
    LinearMap placeRows;
};

/// What is known of some people, beside their rows.
struct Pairs {
    Matrix known;
    Matrix rows;
};

/// Learns from the seeds, by regressions in both directions, and places the `known` people.
std::vector<Linker> fitLinkers(const Pairs& seeds, const Matrix& known, const Progress& progress);

/// The attacker knows the rows of this share of the people, and learns from at most so many of them.
constexpr double seedShare = 0.1;
constexpr Index mostSeeds = 5000;
/// With fewer people than this, matching is not tried.
constexpr int fewestToMatch = 40;
/// Wider rows are cut to their main components.
constexpr Index widestLinked = 256;

} // namespace gv
