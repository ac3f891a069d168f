#pragma once

#include <cstdint>
#include <span>

namespace gv {

/// The sampler's integers cannot overflow up to this scale.
constexpr std::int64_t widestDiscreteGaussian = std::int64_t{1} << 31;

/// Adds to each value an integer z, drawn with a chance in proportion to exp(−z² / (2·scale²)). The sampler
/// is that of Canonne, Kamath and Steinke (2020). It uses integers alone, so it is exact, and its bits come
/// from the system's cryptographic source, so no seed can repeat it.
void addDiscreteGaussian(std::span<std::int64_t> values, std::int64_t scale);

} // namespace gv
