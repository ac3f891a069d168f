#include "views/plots/projection_plot.h"

#include "views/plots/cohort_pies.h"
#include "views/plots/point_cloud.h"

namespace gv {

ProjectionPlot::ProjectionPlot(const QString& name) : Plot(name, {}, {}) {
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    axisRect()->setMinimumMargins({});
}

void ProjectionPlot::showScene(ProjectionScene scene) {
    const bool isNew = scene.picture != _scene.picture;
    _scene = std::move(scene);
    if (isNew) {
        _ringed.clear();
        _neighbours.clear();
        showAll();
    }
    redraw();
}

void ProjectionPlot::showAll() {
    if (!_scene.picture)
        return;
    const QRectF& frame = _scene.picture->frame;
    xAxis->setRange(frame.left(), frame.right());
    yAxis->setRange(frame.top() - frame.height() / 20, frame.bottom() + frame.height() / 20);
    redraw();
}

void ProjectionPlot::highlight(Rows rows, Rows neighbours) {
    if (!_scene.picture)
        return;
    _ringed = std::move(rows);
    _neighbours = std::move(neighbours);
    for (int axis = 0; axis < 2 && _ringed.size() == 1; ++axis) {
        // The person may be an outlier, or out of the zoomed view.
        QCPAxis* along = axis == 0 ? xAxis : yAxis;
        const double value = _scene.picture->projection.points(_ringed[0], axis);
        const double margin = 0.05 * along->range().size();
        if (!along->range().contains(value))
            along->setRange(along->range().expanded(QCPRange(value - margin, value + margin)));
    }
    redraw();
}

QTransform ProjectionPlot::toPixels() const {
    const QPointF origin = pixelAt({0, 0});
    const QPointF unit = pixelAt({1, 1}) - origin;
    return {unit.x(), 0, 0, unit.y(), origin.x(), origin.y()};
}

QPointF ProjectionPlot::pixelOf(int row) const {
    const Matrix& points = _scene.picture->projection.points;
    return pixelAt({points(row, 0), points(row, 1)});
}

void ProjectionPlot::drawPoints(QCPPainter& painter) const {
    constexpr std::size_t mostAsVectors = 20'000;
    const Rows& order = _scene.picture->order;
    const double dot = order.size() > 10'000 ? 3 : (order.size() > 2500 ? 4 : 6);
    std::vector<bool> lit(_ringed.size() > 1 || !_neighbours.empty() ? order.size() : 0, false);
    for (const Rows* rows : {&_ringed, &_neighbours})
        for (std::size_t i = 0; i < rows->size() && !lit.empty(); ++i)
            lit[(*rows)[i]] = true;
    if (const auto cohorts = std::ssize(_scene.picture->cohorts); cohorts > 0) {
        const int drawn =
            drawCohorts(painter, *_scene.picture, _scene.colouring, lit, toPixels(), axisRect()->rect());
        drawNote(painter,
                 '\n' + (drawn < cohorts ? fill(tr("%1 of %2 cohorts"), drawn, cohorts)
                                         : fill(tr("%1 cohorts"), cohorts)),
                 Qt::AlignTop | Qt::AlignRight);
        return;
    }
    const bool isVectorFile = painter.modes().testFlag(QCPPainter::pmVectorized);
    if (isVectorFile && order.size() <= mostAsVectors) {
        painter.setPen(Qt::NoPen);
        for (const int row : order) {
            QColor colour = _scene.colouring.shades[_scene.colouring.shade[row]];
            colour.setAlpha(lit.empty() || lit[row] ? 185 : 30);
            painter.setBrush(colour);
            painter.drawEllipse(pixelOf(row), dot / 2, dot / 2);
        }
        return;
    }
    const double ratio = isVectorFile ? 3 : painter.deviceTransform().m11();
    const QRect area = axisRect()->rect();
    const QTransform toImage = toPixels() * QTransform::fromTranslate(-area.left(), -area.top()) *
                               QTransform::fromScale(ratio, ratio);
    painter.setAntialiasing(false);
    painter.drawImage(area, paintCloud(*_scene.picture, _scene.colouring, lit, toImage, area.size() * ratio,
                                       static_cast<int>(std::lround(dot * ratio))));
    painter.setAntialiasing(true);
}

void ProjectionPlot::drawContours(QCPPainter& painter) const {
    const QTransform transform = toPixels();
    for (const Contour& contour : _scene.contours) {
        QList<QLineF> lines;
        for (const QLineF& segment : contour.segments)
            lines << transform.map(segment);
        const QColor colour = _scene.colouring.shades.value(contour.label + 1, ink());
        const bool onLight = ink().lightness() < 128;
        painter.setPen(
            QPen(!_scene.showsPoints ? colour : (onLight ? colour.darker(135) : colour.lighter(145)),
                 contour.share > 0.5 ? 1 : 2));
        painter.drawLines(lines);
    }
}

void ProjectionPlot::sketch(QCPPainter& painter) {
    if (!_scene.picture) {
        drawNote(painter, tr("People appear here as points once a run is chosen."), Qt::AlignCenter);
        return;
    }
    if (_scene.showsPoints)
        drawPoints(painter);
    drawContours(painter);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink(110), 1));
    for (std::size_t i = 0; i < std::min<std::size_t>(_neighbours.size(), 2000); ++i)
        painter.drawLine(pixelOf(_ringed[0]), pixelOf(_neighbours[i]));
    painter.setPen(QPen(ink(), 2));
    if (_ringed.size() == 1)
        painter.drawEllipse(pixelOf(_ringed[0]), 8, 8);
    painter.setPen(QPen(ink(), 1, Qt::DashLine));
    painter.drawPolygon(_lasso);
    drawNote(painter, _scene.caption, Qt::AlignTop | Qt::AlignLeft, true);
    drawKey(painter, _scene.colouring.key);
}

Rows ProjectionPlot::nearestTo(QPointF pixel) const {
    if (!_scene.picture)
        return {};
    const Matrix& points = _scene.picture->projection.points;
    const QTransform transform = toPixels();
    Index row = 0;
    const double distance =
        ((points.col(0).cast<double>().array() * transform.m11() + transform.dx() - pixel.x()).abs() +
         (points.col(1).cast<double>().array() * transform.m22() + transform.dy() - pixel.y()).abs())
            .minCoeff(&row);
    if (distance >= 8)
        return {};
    for (const Rows& members : _scene.picture->cohorts)
        if (std::binary_search(members.begin(), members.end(), row))
            return members;
    return {static_cast<int>(row)};
}

Rows ProjectionPlot::insideLasso() const {
    // Looking up a painted mask costs the same however long the lasso is.
    QImage mask(size(), QImage::Format_Grayscale8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(_lasso, Qt::WindingFill);
    painter.end();
    const QRectF bounds = QRectF(0, 0, width() - 1, height() - 1);
    return rowsWhere(allRows(std::ssize(_scene.picture->order)), [&](int row) {
        const QPointF at = pixelOf(row);
        return bounds.contains(at) &&
               mask.constScanLine(static_cast<int>(at.y()))[static_cast<int>(at.x())] > 0;
    });
}

void ProjectionPlot::mousePressEvent(QMouseEvent* event) {
    _pressedAt = event->position();
    if (_scene.picture && event->button() == Qt::LeftButton &&
        (_alwaysLasso || event->modifiers().testFlag(Qt::ShiftModifier)))
        _lasso = {event->position()};
    else
        Plot::mousePressEvent(event);
}

void ProjectionPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!_lasso.isEmpty()) {
        _lasso << event->position();
        redraw();
        return;
    }
    if (event->buttons() == Qt::NoButton && _scene.describe) {
        const Rows nearest = nearestTo(event->position());
        showHover(event, nearest.size() > 1 ? describeCohort(nearest, _scene.colouring)
                                            : (nearest.empty() ? QString() : _scene.describe(nearest[0])));
    }
    Plot::mouseMoveEvent(event);
}

void ProjectionPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (_lasso.size() > 2)
        emit peopleChosen(insideLasso());
    else if (event->button() == Qt::LeftButton && (event->position() - _pressedAt).manhattanLength() < 3)
        emit peopleChosen(nearestTo(event->position()));
    _lasso.clear();
    Plot::mouseReleaseEvent(event);
    redraw();
}

void ProjectionPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showAll();
}

} // namespace gv
