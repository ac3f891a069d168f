#include "views/plots/colouring.h"

#include "model/base/text.h"
#include "model/report/colours.h"

namespace gv {

Colouring colourByClass(const Labels& labels) {
    constexpr int mostNamed = 10;
    constexpr int mostShades = 100;
    Colouring colouring{labels.classes.of, {unknownColour()}, {}};
    for (int& shade : colouring.shade)
        shade = shade % mostShades + 1;
    for (int label = 0; label < std::min(labels.classes.count, mostShades); ++label) {
        colouring.shades << colourOfClass(labels, label);
        if (label <= mostNamed)
            colouring.key << KeyEntry{colouring.shades.last(),
                                      label < mostNamed ? labels.classNames[label] : QStringLiteral("…")};
    }
    if (labels.classes.known().size() < labels.classes.of.size())
        colouring.key << KeyEntry{unknownColour(), Text::tr("unknown")};
    return colouring;
}

Colouring colourByExposure(const std::vector<float>& exposure) {
    constexpr int steps = 16;
    Colouring colouring{
        {},
        {unknownColour()},
        {{exposureColour(0), Text::tr("not exposed")}, {exposureColour(1), Text::tr("fully exposed")}}};
    for (int step = 0; step <= steps; ++step)
        colouring.shades << exposureColour(1.0 * step / steps);
    for (const float value : exposure)
        colouring.shade.push_back(
            std::isnan(value) ? 0 : 1 + static_cast<int>(std::clamp(value, 0.0F, 1.0F) * steps));
    return colouring;
}

} // namespace gv
