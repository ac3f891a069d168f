#pragma once

#include "model/numeric/matrix.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace gv {

/// A xoshiro256** stream (Blackman and Vigna). The standard distributions differ between libraries,
/// so the ones that results depend on are defined here.
class Random {
public:
    using State = std::array<std::uint64_t, 4>;

    /// One seed gives an independent stream for each purpose and index.
    Random(std::uint64_t seed, std::string_view purpose, std::uint64_t index = 0);
    explicit Random(const State& state) : _state(state) {}

    std::uint64_t next();
    /// Uniform in [0, 1).
    double uniform();
    /// Uniform in [0, count).
    int below(Index count);
    float normal();
    Matrix normal(Index rows, Index columns, float deviation = 1);
    Rows shuffled(Rows rows);
    /// At most `most` of the rows, in rising order.
    Rows sample(Rows rows, Index most);

private:
    State _state{};
};

} // namespace gv
