#include "views/style/colours.h"

namespace gv {

QColor classColour(int label) {
    constexpr std::array<QRgb, 7> colours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                          0x56B4E9, 0xD55E00, 0x7F6A00};
    return label < std::ssize(colours) ? QColor(colours[label])
                                       : QColor::fromHsv(label * 137 % 360, 170, 150 + label % 3 * 40);
}

QColor unknownColour() {
    return {170, 170, 170};
}

QColor orderedColour(double share) {
    const double along = std::clamp(share, 0.0, 1.0);
    const auto channel = [&](int low, int middle, int high) {
        return static_cast<int>(along < 0.5 ? std::lerp(low, middle, 2 * along)
                                            : std::lerp(middle, high, 2 * along - 1));
    };
    return {channel(62, 33, 240), channel(50, 145, 215), channel(135, 140, 50)};
}

QColor exposureColour(double exposure) {
    const double along = std::clamp(exposure, 0.0, 1.0);
    const auto between = [&](int from, int to) { return static_cast<int>(from + along * (to - from)); };
    return {between(250, 140), between(215, 10), between(140, 30)};
}

QColor outcomeColour(Outcome outcome) {
    // No green: the audit never says "safe".
    if (outcome == Outcome::OverLimits)
        return {0xD55E00};
    return outcome == Outcome::WithinLimits ? QColor(0x0072B2) : QColor(0x777777);
}

QColor outcomeColour(LeakOutcome outcome) {
    // That the release alone shows nothing decides nothing.
    return outcomeColour(outcome == LeakOutcome::Leaks ? Outcome::OverLimits : Outcome::CannotTell);
}

} // namespace gv
