#pragma once

#include <cstdint>
#include <cstring>

// A function marked so is compiled twice; the loader picks the AVX2 and FMA copy where the processor has
// them.
#if defined(__x86_64__) && defined(__clang__)
// Clang 14 can ask for only one feature in a copy, so this one has no FMA.
#define GV_VECTORISED __attribute__((target_clones("avx2", "default")))
#elif defined(__x86_64__) && defined(__GNUC__)
#define GV_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define GV_VECTORISED
#endif

// A function marked so uses AVX-512. Call it only if hasWideLanes().
#ifdef __x86_64__
#define GV_WIDE __attribute__((target("avx512f,fma")))
#else
#define GV_WIDE
#endif

namespace gv {

constexpr int laneCount = 8;
using Lanes = float __attribute__((vector_size(laneCount * sizeof(float))));
constexpr int wideLaneCount = 16;
using WideLanes = float __attribute__((vector_size(wideLaneCount * sizeof(float))));

inline bool hasWideLanes() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f");
#else
    return false;
#endif
}

/// 24 random bits from a position. A loop that draws so needs no state, and can be vectorised.
[[gnu::always_inline]] inline std::int32_t hashedBits(std::uint32_t position) {
    std::uint32_t hash = position * 0x9e3779b1U;
    hash = (hash ^ (hash >> 15)) * 0x85ebca6bU;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35U;
    return static_cast<std::int32_t>(hash >> 8);
}

/// sum += factor * values, from any alignment.
template <typename Vector, typename Scalar>
[[gnu::always_inline]] inline void addScaled(Vector& sum, Scalar factor, const Scalar* values) {
    Vector loaded;
    std::memcpy(&loaded, values, sizeof loaded);
    sum += factor * loaded;
}

} // namespace gv
