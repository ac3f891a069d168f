#include "views/plots/projection_plot.h"

#include "model/io/writers/csv_writer.h"
#include "views/dialogs.h"
#include "views/plots/cohort_pies.h"
#include "views/plots/link_cloud.h"
#include "views/plots/point_cloud.h"

namespace gv {

std::array<QString, 2> axisTitles(ProjectionKind kind) {
    if (kind == ProjectionKind::Attacker)
        return {ProjectionPlot::tr("A logistic model's guess"), ProjectionPlot::tr("Boosted trees' guess")};
    return {projectionLabel(kind) + " 1", projectionLabel(kind) + " 2"};
}

ProjectionPlot::ProjectionPlot(const QString& name)
    : Plot(name, {}, {}),
      _saving(addAction(tr("Save the coordinates as CSV…"), this, &ProjectionPlot::saveCoordinates)) {
    _saving->setObjectName(name + "Coordinates");
    _saving->setEnabled(false);
    setAccessibleName(tr("People as points"));
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setVisible(false);
        axis->setTicks(false);
        axis->setTickLabels(false);
        axis->grid()->setVisible(false);
    }
    axisRect()->setMinimumMargins({});
}

void ProjectionPlot::showScene(ProjectionScene scene) {
    const bool isNew = scene.picture != _scene.picture;
    _scene = std::move(scene);
    setCaption(_scene.caption);
    setKey(_scene.colouring.key);
    for (const auto& [axis, title] : {std::pair{xAxis, _scene.axes[0]}, {yAxis, _scene.axes[1]}}) {
        axis->setLabel(title);
        axis->setVisible(!title.isEmpty());
    }
    // The longest that the note can be, so that the layout leaves room for it.
    const Index cohorts = _scene.picture ? std::ssize(_scene.picture->cohorts) : 0;
    setKeyNote(cohorts > 0 ? fill(tr("%1 of %2 cohorts"), cohorts, cohorts) : QString());
    _saving->setEnabled(!_scene.ids.isEmpty());
    if (isNew) {
        _filtered.reset();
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
        if (!along->range().contains(value) &&
            std::ssize(_scene.picture->order) == _scene.picture->projection.points.rows())
            along->setRange(along->range().expanded(QCPRange(value - margin, value + margin)));
    }
    redraw();
}

void ProjectionPlot::showOnly(std::optional<Rows> rows) {
    _filtered = _scene.picture ? std::move(rows) : std::nullopt;
    redraw();
}

void ProjectionPlot::saveCoordinates() {
    askWhereToSave(this, objectName(), {"csv"},
                   [this, ids = _scene.ids, picture = _scene.picture](const QString& path) {
                       saveInBackground(this, path, [=](QIODevice& file) {
                           file.write("id,x,y\n");
                           for (int row = 0; row < ids.size(); ++row) {
                               QByteArray line = csvCell(ids[row]);
                               appendValues(line, picture->projection.points, row, ',');
                               file.write(line + '\n');
                           }
                       });
                   });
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

std::vector<bool> ProjectionPlot::litPoints() const {
    const auto among = [&](std::initializer_list<const Rows*> groups) {
        std::vector<bool> marked(_scene.picture->projection.points.rows(), false);
        for (const Rows* rows : groups)
            for (const int row : *rows)
                marked[row] = true;
        return marked;
    };
    if (showsSelection() && (_ringed.size() > 1 || !_neighbours.empty()))
        return among({&_ringed, &_neighbours});
    return showsSelection() && _filtered ? among({&*_filtered}) : std::vector<bool>();
}

int ProjectionPlot::dotSize() const {
    const QRectF& frame = _scene.picture->frame;
    const double inView =
        static_cast<double>(_scene.picture->order.size()) *
        std::min(1.0, xAxis->range().size() * yAxis->range().size() / (frame.width() * frame.height()));
    return inView > 10'000 ? 3 : (inView > 2500 ? 4 : (inView > 300 ? 6 : 8));
}

void ProjectionPlot::drawLinks(QCPPainter& painter) const {
    constexpr Index pixelsOnScreen = 2'000'000;
    constexpr std::size_t mostAsLines = 3000;
    const std::vector<Edge>& links = _scene.picture->links;
    const bool isVectorFile = painter.modes().testFlag(QCPPainter::pmVectorized);
    if (links.size() <= mostAsLines && !showsSelection()) {
        painter.setPen(QPen(ink(50), 0.6));
        for (const auto& [from, to] : links)
            painter.drawLine(pixelOf(from), pixelOf(to));
        return;
    }
    const double ratio = isVectorFile ? 3 : painter.deviceTransform().m11();
    const QRect area = axisRect()->rect();
    const PaintedLinks painted =
        paintLinks(*_scene.picture,
                   toPixels() * QTransform::fromTranslate(-area.left(), -area.top()) *
                       QTransform::fromScale(ratio, ratio),
                   area.size() * ratio, ink(),
                   static_cast<Index>(pixelsOnScreen * (showsSelection() ? 1 : ratio * ratio)));
    painter.setAntialiasing(false);
    painter.drawImage(area, painted.image);
    painter.setAntialiasing(true);
    setKeyNote(painted.share < 1 ? fill(tr("%1 of the links"), percent(std::max(0.01, painted.share)))
                                 : QString());
}

void ProjectionPlot::drawLabels(QCPPainter& painter) const {
    constexpr qsizetype mostLabels = 24;
    constexpr int mostTried = 150;
    QList<QRectF> taken;
    const QRect area = axisRect()->rect();
    const auto write = [&](const QString& label, QPointF centre) {
        const QString text = painter.fontMetrics().elidedText(label.simplified(), Qt::ElideMiddle, 200);
        QRectF box(QPointF(), painter.fontMetrics().size(0, text) + QSize(6, 0));
        box.moveCenter(centre);
        if (area.contains(centre.toPoint()))
            box.moveLeft(std::max<double>(area.left(), std::min(box.left(), area.right() - box.width())));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            return;
        taken << box.adjusted(-8, -8, 8, 8);
        painter.fillRect(box, legend->brush());
        painter.drawText(box, Qt::AlignCenter, text);
    };
    painter.setPen(ink());
    for (const ClusterLabel& label : _scene.labels)
        write(label.text, pixelAt(label.centre));
    int tried = 0;
    for (const int row : _scene.labelled) {
        if (taken.size() >= mostLabels || tried == mostTried)
            break;
        if (const QPointF above = pixelOf(row) - QPointF(0, 9 + _scene.colouring.dotOf(row, dotSize()) / 2.0);
            QRectF(area).adjusted(0, 8, 0, 0).contains(above)) {
            write(_scene.ids[row], above);
            ++tried;
        }
    }
}

void ProjectionPlot::drawPoints(QCPPainter& painter) const {
    constexpr std::size_t mostAsVectors = 20'000;
    const Rows& order = _scene.picture->order;
    const double dot = dotSize();
    const std::vector<bool> lit = litPoints();
    Colouring colouring = _scene.colouring;
    for (QColor& shade : colouring.shades)
        shade = legible(shade);
    if (const auto cohorts = std::ssize(_scene.picture->cohorts); cohorts > 0) {
        const int drawn =
            drawCohorts(painter, *_scene.picture, colouring, lit, toPixels(), axisRect()->rect());
        setKeyNote(drawn < cohorts ? fill(tr("%1 of %2 cohorts"), drawn, cohorts)
                                   : fill(tr("%1 cohorts"), cohorts));
        return;
    }
    const bool isVectorFile = painter.modes().testFlag(QCPPainter::pmVectorized);
    if (isVectorFile && order.size() <= mostAsVectors) {
        for (const int row : order) {
            QColor colour = colouring.shades[colouring.shade[row]];
            colour.setAlpha(185);
            const NodeShape shape = colouring.shapes.empty() ? NodeShape::Disc : colouring.shapes[row];
            painter.setPen(shape == NodeShape::Ring ? QPen(colour) : QPen(Qt::NoPen));
            painter.setBrush(shape == NodeShape::Ring ? QBrush() : QBrush(colour));
            const double across = colouring.dotOf(row, dotSize());
            const QRectF box(pixelOf(row) - QPointF(across, across) / 2, QSizeF(across, across));
            shape == NodeShape::Square ? painter.drawRect(box) : painter.drawEllipse(box);
        }
        return;
    }
    const double ratio = isVectorFile ? 3 : painter.deviceTransform().m11();
    const QRect area = axisRect()->rect();
    const QTransform toImage = toPixels() * QTransform::fromTranslate(-area.left(), -area.top()) *
                               QTransform::fromScale(ratio, ratio);
    painter.setAntialiasing(false);
    painter.drawImage(area, paintCloud(*_scene.picture, colouring, lit, toImage, area.size() * ratio,
                                       static_cast<int>(std::lround(dot * ratio))));
    painter.setAntialiasing(true);
}

void ProjectionPlot::drawContours(QCPPainter& painter) const {
    const QTransform transform = toPixels();
    for (const Contour& contour : _scene.contours) {
        QList<QLineF> lines;
        for (const QLineF& segment : contour.segments)
            lines << transform.map(segment);
        const QColor colour = legible(_scene.colouring.shades.value(contour.label + 1, ink()));
        const bool onLight = ink().lightness() < 128;
        painter.setPen(QPen(onLight ? colour.darker(135) : colour.lighter(145), contour.share > 0.5 ? 1 : 2));
        painter.drawLines(lines);
    }
}

void ProjectionPlot::sketch(QCPPainter& painter) {
    if (!_scene.picture) {
        drawNote(painter, _scene.waiting.isEmpty() ? tr("People appear here as points once a run is chosen.")
                                                   : _scene.waiting);
        return;
    }
    drawLinks(painter);

    drawPoints(painter);
    drawContours(painter);
    drawLabels(painter);
    if (showsSelection())
        drawSelection(painter);
}

void ProjectionPlot::drawSelection(QCPPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink(110), 1));
    for (std::size_t i = 0; i < std::min<std::size_t>(_neighbours.size(), 2000); ++i)
        painter.drawLine(pixelOf(_ringed[0]), pixelOf(_neighbours[i]));
    painter.setPen(QPen(ink(), 2));
    if (_ringed.size() == 1)
        painter.drawEllipse(pixelOf(_ringed[0]), 8, 8);
    painter.setPen(QPen(ink(), 1, Qt::DashLine));
    painter.drawPolygon(_lasso);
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
    return rowsWhere(allRows(_scene.picture->projection.points.rows()), [&](int row) {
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

} // namespace gv
