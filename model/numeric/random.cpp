#include "model/numeric/random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gv {
namespace {

std::uint64_t splitMix(std::uint64_t value) {
    value += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

} // namespace

Random::Random(std::uint64_t seed, std::string_view purpose, std::uint64_t index) {
    std::uint64_t key = splitMix(splitMix(seed) + index);
    for (const char letter : purpose)
        key = splitMix(key ^ static_cast<unsigned char>(letter));
    for (std::uint64_t& word : _state)
        word = key = splitMix(key);
}

std::uint64_t Random::next() {
    const std::uint64_t result = std::rotl(_state[1] * 5, 7) * 9;
    const std::uint64_t shifted = _state[1] << 17;
    _state[2] ^= _state[0];
    _state[3] ^= _state[1];
    _state[1] ^= _state[2];
    _state[0] ^= _state[3];
    _state[2] ^= shifted;
    _state[3] = std::rotl(_state[3], 45);
    return result;
}

double Random::uniform() {
    return static_cast<double>(next() >> 11) * 0x1p-53;
}

int Random::below(Index count) {
    return static_cast<int>(uniform() * static_cast<double>(count));
}

float Random::normal() {
    // Marsaglia's polar method.
    while (true) {
        const double x = 2 * uniform() - 1;
        const double y = 2 * uniform() - 1;
        const double radius = x * x + y * y;
        if (radius > 0 && radius < 1)
            return static_cast<float>(x * std::sqrt(-2 * std::log(radius) / radius));
    }
}

Matrix Random::normal(Index rows, Index columns, float deviation) {
    Matrix values(rows, columns);
    std::generate_n(values.data(), values.size(), [&] { return deviation * normal(); });
    return values;
}

Rows Random::shuffled(Rows rows) {
    for (Index count = std::ssize(rows); count > 1; --count)
        std::swap(rows[count - 1], rows[below(count)]);
    return rows;
}

Rows Random::sample(Rows rows, Index most) {
    if (std::ssize(rows) > most) {
        rows = shuffled(std::move(rows));
        rows.resize(most);
    }
    std::sort(rows.begin(), rows.end());
    return rows;
}

} // namespace gv
