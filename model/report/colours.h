#pragma once

#include "model/audit/findings.h"
#include "model/data/labels.h"

#include <QColor>

namespace gv {

/// Okabe and Ito's colours, which stay apart for colour-blind readers; further classes get spread hues.
QColor classColour(int label);
/// Ranges of a number run from dark to light; other classes get distinct hues.
QColor colourOfClass(const Labels& labels, int label);
QColor unknownColour();
/// From dark blue (0) through green to yellow (1), steadily lighter.
QColor orderedColour(double share);
/// From pale (0) to dark red (1).
QColor exposureColour(double exposure);
/// Grey for what is not judged.
QColor outcomeColour(std::optional<Outcome> outcome);

/// The colour, lightened if it would vanish on this dark ground.
QColor legibleOn(const QColor& ground, QColor colour);
/// As WCAG 2 defines it, from 1 to 21.
double contrastOf(const QColor& a, const QColor& b);

} // namespace gv
