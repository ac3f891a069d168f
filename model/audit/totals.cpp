#include "model/audit/totals.h"

namespace gv {
namespace {

double overUpTo(const Finding& finding, Proof proof) {
    const double surest = finding.surest.beyondChance ? finding.surest.overUpTo : 0;
    if (proof != Proof::ByEstimate && !finding.beyondChance)
        return surest;
    return std::fmax(surest, proof == Proof::ByBound ? finding.risk.low : finding.risk.value);
}

} // namespace

Total totalOf(const ScoredThrice& scored, Proof proof) {
    const double over = overUpTo(scored.together, proof);
    const bool adds = scored.added.risk.low > 0 || scored.added.surest.beyondChance;
    return {.risk = scored.together.risk,
            .overUpTo = adds ? over : 0,
            .togetherOverUpTo = over,
            .beforeOverUpTo = overUpTo(scored.before, Proof::ByBound)};
}

Total graverOf(const Total& a, const Total& b) {
    const auto gravity = [](const Total& total) {
        return std::pair(total.togetherOverUpTo, std::fmax(-1.0, total.risk.low));
    };
    return {.risk = gravity(b) > gravity(a) ? b.risk : a.risk,
            .overUpTo = std::max(a.overUpTo, b.overUpTo),
            .togetherOverUpTo = std::max(a.togetherOverUpTo, b.togetherOverUpTo),
            .beforeOverUpTo = std::max(a.beforeOverUpTo, b.beforeOverUpTo)};
}

void settleTotals(std::vector<Finding>& findings) {
    for (Finding& finding : findings) {
        const auto wasOver = [&](const Finding& each) {
            return each.threat == finding.threat && each.target == finding.target && each.limit &&
                   each.inAll.beforeOverUpTo > *each.limit;
        };
        if (std::ranges::none_of(findings, wasOver))
            finding.inAll.overUpTo = finding.inAll.togetherOverUpTo;
    }
}

} // namespace gv
