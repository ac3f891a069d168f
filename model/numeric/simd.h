#pragma once

#include <cstring>

// A function marked so is compiled twice; the loader picks the AVX2 and FMA copy where the processor has
// them.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__clang__)
#define GV_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define GV_VECTORISED
#endif

namespace gv {

constexpr int laneCount = 8;
using Lanes = float __attribute__((vector_size(laneCount * sizeof(float))));

/// sum += factor * values[0..8), from any alignment.
[[gnu::always_inline]] inline void addScaled(Lanes& sum, float factor, const float* values) {
    Lanes loaded;
    std::memcpy(&loaded, values, sizeof loaded);
    sum += factor * loaded;
}

} // namespace gv
