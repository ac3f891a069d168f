#pragma once

#include "model/run/shown_run.h"
#include "views/plots/colouring.h"

namespace gv {

/// Draws each cohort as a pie of its people's colours, whose area follows its size. Where pies would cover
/// each other, only the first is drawn until the user zooms in. Returns how many were drawn.
int drawCohorts(QPainter& painter, const Picture& picture, const Colouring& colouring,
                const std::vector<bool>& lit, const QTransform& toPixels, const QRectF& area);

/// The cohort's size and its mix of colours, for hovering.
QString describeCohort(const Rows& members, const Colouring& colouring);

} // namespace gv
