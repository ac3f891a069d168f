#pragma once

#include <algorithm>
#include <cmath>

namespace gv {

/// What an encoder pays for one attacker's gain. It rises while the attacker's risk is over its budget, as a
/// Lagrange multiplier does.
struct Price {
    /// At this price an attacker only watches.
    static constexpr float idle = 0.02F;
    /// One budget that cannot be met must not ruin the release.
    static constexpr float highest = 8;

    float charged() const { return value > idle ? value : 0; }
    /// A new attacker and its control need a few rounds before their risk means anything.
    bool isSettled() const { return age > 2; }

    void update(float latestRisk, float pace) {
        risk = std::lerp(risk, latestRisk, 0.5F);
        ++age;
        if (isSettled())
            value = std::clamp(value * std::exp(pace * std::clamp(risk / budget - 1, -1.0F, 1.5F)), idle,
                               highest);
    }

    float budget = 0;
    float value = 0;
    float risk = 0;
    /// How often it has been updated.
    int age = 0;
};

} // namespace gv
