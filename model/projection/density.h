#pragma once

#include "model/learn/classes.h"

#include <QLineF>
#include <QList>
#include <QRectF>

namespace gv {

/// The box that holds all but the farthest outliers, with a margin.
QRectF frameOf(const Matrix& points);

/// Closed curves around the densest part of a class, as loose segments.
struct Contour {
    int label = 0;
    /// The share of the class that lies inside.
    double share = 0;
    QList<QLineF> segments;
};

/// A class needs this many people for a contour, and no curve is drawn round fewer than `fewestInContour`.
constexpr int smallestOutlinedClass = 20;
constexpr int fewestInContour = 4;

/// For each of the ten largest classes, the contours of a Gaussian kernel density that hold 50% and 85%.
std::vector<Contour> densityContours(const Matrix& points, const Classes& classes, const QRectF& frame);

} // namespace gv
