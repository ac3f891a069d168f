#pragma once

#include <algorithm>

// Gaussian differential privacy (Dong, Roth and Su 2022) for sums over neighbours. One link moves two sums,
// each by at most a unit vector, so one sum at noise σ is μ-GDP with μ = √2 / σ. The squares of μ add up over
// hops and releases, and μ-GDP is (ε, δ)-private for δ = Φ(−ε/μ + μ/2) − e^ε · Φ(−ε/μ − μ/2).
namespace gv {

constexpr double lowestLinkEpsilon = 0.01;
constexpr double highestLinkEpsilon = 100;
constexpr double lowestLinkDelta = 1e-15;
constexpr double highestLinkDelta = 0.01;

/// The largest power of ten that is at most 1 / (100 · people). It must not follow from the links' count.
double defaultLinkDelta(int people);

/// μ² of one sum over neighbours at this noise.
double muSquaredAt(double sigma);
/// The least ε that holds at this δ, from above. It is infinite if μ is.
double gdpEpsilon(double muSquared, double delta);
/// The least noise at which one sum is (ε, δ)-private, from above.
double sigmaFor(double epsilon, double delta);

/// To three digits, so that a bound which is shown still holds.
double roundedUp(double bound);

/// What a project's sendings have spent on any one link, and what its owner allows.
struct LinkTotal {
    /// Infinite if one of them used the links with no noise.
    double epsilon = 0;
    double delta = 0;
    double limit = 0;

    bool isOver() const { return epsilon > limit; }
    double shown() const { return isOver() ? roundedUp(epsilon) : std::min(roundedUp(epsilon), limit); }
};

} // namespace gv
