#pragma once

#include <algorithm>
#include <cmath>

namespace gv {

/// What an encoder pays for one attacker's gain. It rises while the attacker's risk is over its budget, as a
/// Lagrange multiplier does.
struct Price {
    /// At this price an attacker only watches.
    static constexpr float idle = 0.02F;
    /// A budget that is out of reach, or missed only by noise, must not ruin the release.
    static constexpr float usualHighest = 8;
    /// A task that is tied to the secret is worth far more to the encoder than that.
    static constexpr float highest = 200;

    float charged() const { return value > idle ? value : 0; }
    /// A new attacker and its control need a few rounds before their risk means anything.
    bool isSettled() const { return age > 2; }

    void update(float latestRisk, float pace) {
        risk = std::lerp(risk, latestRisk, 0.5F);
        ++age;
        const auto towards = [&](float aim) {
            return value * std::exp(pace * std::clamp(risk / aim - 1, -1.0F, 1.5F));
        };
        if (isSettled())
            value =
                std::clamp(std::max(std::min(towards(budget), usualHighest), towards(alarm)), idle, highest);
    }

    float budget = 0;
    float value = 0;
    /// Over this risk the budget is clearly missed, so the price may pass the usual highest.
    float alarm = HUGE_VALF;
    float risk = 0;
    /// How often it has been updated.
    int age = 0;
};

} // namespace gv
