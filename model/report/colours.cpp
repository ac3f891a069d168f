#include "model/report/colours.h"

#include <QColorSpace>
#include <QColorTransform>

namespace gv {

QColor classColour(int label) {
    constexpr std::array<QRgb, 7> colours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                          0x56B4E9, 0xD55E00, 0x7F6A00};
    return label < std::ssize(colours) ? QColor(colours[label])
                                       : QColor::fromHsv(label * 137 % 360, 170, 150 + label % 3 * 40);
}

QColor colourOfClass(const Labels& labels, int label) {
    return labels.binned ? orderedColour(label / std::max(1.0, labels.classes.count - 1.0))
                         : classColour(label);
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

QColor outcomeColour(std::optional<Outcome> outcome) {
    // No green: the audit never says "safe".
    constexpr std::array<QRgb, 3> colours{0x0072B2, 0x9A6FB0, 0xD55E00};
    return outcome ? colours[static_cast<std::size_t>(*outcome)] : 0x777777;
}

double contrastOf(const QColor& a, const QColor& b) {
    static const QColorTransform toLinear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear);
    const auto luminance = [](const QColor& colour) {
        const QColor linear = toLinear.map(colour);
        return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF() + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QColor legibleOn(const QColor& ground, QColor colour) {
    constexpr double leastContrast = 3.5;
    while (ground.lightness() < 128 && colour.lightness() < 240 && contrastOf(ground, colour) < leastContrast)
        colour.setHsl(colour.hslHue(), colour.hslSaturation(), colour.lightness() + 8, colour.alpha());
    return colour;
}

} // namespace gv
