#pragma once

#include "model/run/shown_run.h"

#include <QImage>

namespace gv {

struct PaintedLinks {
    QImage image;
    /// The share of the links that was looked at.
    double share = 1;
};

/// Paints a network's links, darker where they cross. It stops after `mostPixels`, which bounds the time of a
/// frame; since the links are in a random order, those painted are a fair sample.
PaintedLinks paintLinks(const Picture& picture, const QTransform& toImage, QSize size, QColor ink,
                        Index mostPixels);

} // namespace gv
