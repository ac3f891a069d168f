#include "model/study/links/discrete_gaussian.h"

#include <QRandomGenerator>

#include <array>
#include <bit>
#include <stdexcept>

namespace gv {
namespace {

/// Coins whose chances are exact fractions, or exponentials of such.
class ExactCoins {
public:
    bool fair() {
        if (_bitsUsed == 32 * _words.size()) {
            QRandomGenerator::system()->fillRange(_words.data(), std::ssize(_words));
            _bitsUsed = 0;
        }
        const std::size_t place = _bitsUsed++;
        return (_words[place / 32] >> (place % 32) & 1) != 0;
    }

    /// Uniform in [0, count).
    std::uint64_t below(std::uint64_t count) {
        for (;;) {
            std::uint64_t value = 0;
            for (auto left = std::bit_width(count - 1); left > 0; --left)
                value = 2 * value + static_cast<std::uint64_t>(fair());
            if (value < count)
                return value;
        }
    }

    /// True with the chance part / whole, where whole is at most 2⁶³. A uniform number is compared with the
    /// fraction digit by digit, which takes two bits on average.
    bool fraction(std::uint64_t part, std::uint64_t whole) {
        if (part >= whole)
            return true;
        while (part > 0) {
            const bool digit = 2 * part >= whole;
            part = 2 * part - (digit ? whole : 0);
            if (fair() != digit)
                return digit;
        }
        return false;
    }

    /// True with the chance exp(−part / whole).
    bool decay(std::uint64_t part, std::uint64_t whole) {
        for (; part > whole; part -= whole)
            if (!smallDecay(1, 1))
                return false;
        return smallDecay(part, whole);
    }

private:
    /// For an exponent x of at most 1. The first k at which a coin of x / k fails is odd with that chance.
    bool smallDecay(std::uint64_t part, std::uint64_t whole) {
        std::uint64_t k = 1;
        while (fraction(part, whole) && fraction(1, k))
            ++k;
        return k % 2 == 1;
    }

    std::array<quint32, 256> _words{};
    std::size_t _bitsUsed = 32 * _words.size();
};

/// With a chance in proportion to exp(−|z| / scale).
std::int64_t discreteLaplace(ExactCoins& coins, std::uint64_t scale) {
    for (;;) {
        std::uint64_t size = coins.below(scale);
        if (!coins.decay(size, scale))
            continue;
        while (coins.decay(1, 1))
            size += scale;
        // Zero has one sign only.
        if (const bool negative = coins.fair(); size > 0 || !negative)
            return negative ? -static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
    }
}

std::int64_t discreteGaussian(ExactCoins& coins, std::int64_t scale) {
    const auto s = static_cast<std::uint64_t>(scale);
    for (;;) {
        const std::int64_t proposal = discreteLaplace(coins, s);
        // It is kept with the chance exp(−d² / 2s²). With d = q·s + r that has three small factors.
        const auto d = static_cast<std::uint64_t>(std::abs(std::abs(proposal) - scale));
        const std::uint64_t q = d / s;
        const std::uint64_t r = d % s;
        if (coins.decay(q * q, 2) && coins.decay(q * r, s) && coins.decay(r * r, 2 * s * s))
            return proposal;
    }
}

} // namespace

void addDiscreteGaussian(std::span<std::int64_t> values, std::int64_t scale) {
    if (scale < 1 || scale > widestDiscreteGaussian)
        throw std::logic_error("the discrete Gaussian's scale is out of range");
    ExactCoins coins;
    for (std::int64_t& value : values)
        value += discreteGaussian(coins, scale);
}

} // namespace gv
