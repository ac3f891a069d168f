#include "model/study/links/link_accounting.h"

#include <cmath>
#include <cstdint>
#include <functional>
#include <numbers>

namespace gv {
namespace {

/// In long double, as its two terms nearly cancel. If the second underflows, δ errs upwards.
long double gdpDelta(long double muSquared, long double epsilon) {
    const auto normalBelow = [](long double x) {
        return std::erfc(-x / std::numbers::sqrt2_v<long double>) / 2;
    };
    const long double mu = std::sqrt(muSquared);
    return normalBelow(mu / 2 - epsilon / mu) -
           std::exp(epsilon + std::log(normalBelow(-mu / 2 - epsilon / mu)));
}

/// The least positive number from which on `holds` does, by bisection.
double leastThatHolds(const std::function<bool(double)>& holds) {
    double low = 0;
    double high = 1;
    while (!holds(high) && std::isfinite(high))
        high *= 2;
    for (int step = 0; step < 64; ++step) {
        const double middle = (low + high) / 2;
        (holds(middle) ? high : low) = middle;
    }
    return high;
}

} // namespace

double roundedUp(double bound) {
    if (bound == 0 || std::isinf(bound))
        return bound;
    const double scale = std::pow(10, 2 - std::floor(std::log10(bound)));
    return std::ceil(bound * scale) / scale;
}

double defaultLinkDelta(int people) {
    std::int64_t inverse = 100;
    while (inverse < std::int64_t{100} * people)
        inverse *= 10;
    return 1 / static_cast<double>(inverse);
}

double muSquaredAt(double sigma) {
    return 2 / (sigma * sigma);
}

double gdpEpsilon(double muSquared, double delta) {
    if (muSquared == 0 || std::isinf(muSquared))
        return muSquared;
    return leastThatHolds([&](double epsilon) { return gdpDelta(muSquared, epsilon) <= delta; });
}

double sigmaFor(double epsilon, double delta) {
    // Far more than the rounding of these formulas, and than the discrete sampler's share of ε and δ.
    constexpr double margin = 1 + 1e-9;
    return margin *
           leastThatHolds([&](double sigma) { return gdpDelta(muSquaredAt(sigma), epsilon) <= delta; });
}

} // namespace gv
