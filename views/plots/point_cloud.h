#pragma once

#include "model/run/shown_run.h"
#include "views/plots/colouring.h"

namespace gv {

/// More points than this in view only cover each other, so the rest are left out until the user zooms in.
constexpr Index mostPointsDrawn = 200'000;

/// Blends a round dot for each point straight into an image, which is many times faster than QPainter.
/// `toImage` scales and shifts points to pixels. Points that are not `lit` are faded, unless that is empty.
QImage paintCloud(const Picture& picture, const Colouring& colouring, const std::vector<bool>& lit,
                  const QTransform& toImage, QSize size, int dotSize);

} // namespace gv
