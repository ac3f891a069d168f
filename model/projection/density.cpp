#include "model/projection/density.h"

#include "model/numeric/dense.h"

namespace gv {
namespace {

constexpr Index gridSide = 80;
constexpr std::size_t mostOutlinedClasses = 10;

/// In people: each adds a bump of height 1. The border is 0, so that every contour closes.
Matrix densityGrid(const Matrix& points, const Rows& rows, const QRectF& frame) {
    Matrix counts = Matrix::Zero(gridSide, gridSide);
    for (const int row : rows) {
        const double x = (points(row, 0) - frame.left()) / frame.width();
        const double y = (points(row, 1) - frame.top()) / frame.height();
        if (x >= 0 && x <= 1 && y >= 0 && y <= 1)
            ++counts(std::lround(y * (gridSide - 1)), std::lround(x * (gridSide - 1)));
    }
    // Scott's rule, for a frame of about seven deviations. Of a large study, only a sample lies within it.
    const double bandwidth = gridSide / 7.0 * std::pow(std::max<double>(1, counts.sum()), -1.0 / 6);
    Matrix blur(gridSide, gridSide);
    for (Index a = 0; a < gridSide; ++a)
        for (Index b = 0; b < gridSide; ++b)
            blur(a, b) = static_cast<float>(
                std::exp(-std::min(40.0, std::pow(static_cast<double>(a - b) / bandwidth, 2) / 2)));
    Matrix grid = Matrix::Zero(gridSide + 2, gridSide + 2);
    grid.block(1, 1, gridSide, gridSide) = product(blur, product(counts, blur));
    return grid;
}

float levelHolding(const Matrix& grid, double share) {
    std::vector<float> values(grid.data(), grid.data() + grid.size());
    std::sort(values.begin(), values.end(), std::greater());
    double left = share * grid.sum();
    for (const float value : values)
        if ((left -= value) <= 0)
            return value;
    return 0;
}

/// Marching squares.
QList<QLineF> segmentsAt(const Matrix& grid, float level, const QRectF& frame) {
    QList<QLineF> segments;
    for (int y = 0; y + 1 < grid.rows(); ++y) {
        for (int x = 0; x + 1 < grid.cols(); ++x) {
            const std::array<QPoint, 5> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}, {x, y}}};
            QList<QPointF> crossings;
            for (std::size_t side = 0; side < 4; ++side) {
                const float from = grid(corners[side].y(), corners[side].x()) - level;
                const float to = grid(corners[side + 1].y(), corners[side + 1].x()) - level;
                if ((from > 0) == (to > 0))
                    continue;
                const QPointF at =
                    (corners[side] + QPointF(corners[side + 1] - corners[side]) * (from / (from - to)) -
                     QPointF(1, 1)) /
                    (gridSide - 1);
                crossings << frame.topLeft() + QPointF(at.x() * frame.width(), at.y() * frame.height());
            }
            for (qsizetype i = 0; i + 1 < crossings.size(); i += 2)
                segments << QLineF(crossings[i], crossings[i + 1]);
        }
    }
    return segments;
}

std::pair<double, double> spanOf(const Matrix& points, Index axis) {
    std::vector<float> values = columnOf(points, axis);
    const auto at = [&](Index place) {
        std::nth_element(values.begin(), values.begin() + place, values.end());
        return static_cast<double>(values[place]);
    };
    const double low = at(points.rows() / 400);
    const double high = at(points.rows() - 1 - points.rows() / 400);
    const double margin = high > low ? 0.1 * (high - low) : 1;
    return {low - margin, high + margin};
}

} // namespace

QRectF frameOf(const Matrix& points) {
    const auto [left, right] = spanOf(points, 0);
    const auto [top, bottom] = spanOf(points, 1);
    return {QPointF(left, top), QPointF(right, bottom)};
}

std::vector<Contour> densityContours(const Matrix& points, const Classes& classes, const QRectF& frame) {
    std::vector<Rows> members(classes.count);
    for (const int row : classes.known())
        members[classes.of[row]].push_back(row);
    Rows labels = rowsWhere(allRows(classes.count),
                            [&](int label) { return std::ssize(members[label]) >= smallestOutlinedClass; });
    std::stable_sort(labels.begin(), labels.end(),
                     [&](int a, int b) { return members[a].size() > members[b].size(); });
    labels.resize(std::min(labels.size(), mostOutlinedClasses));
    std::vector<Contour> contours;
    for (const int label : labels) {
        const Matrix grid = densityGrid(points, members[label], frame);
        for (const double share : {0.85, 0.5})
            contours.push_back(
                {label, share,
                 segmentsAt(grid, std::max<float>(levelHolding(grid, share), fewestInContour - 1), frame)});
    }
    return contours;
}

} // namespace gv
