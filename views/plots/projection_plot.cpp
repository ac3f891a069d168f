#include "views/plots/projection_plot.h"

#include "views/style.h"

#include <QToolTip>

namespace gv {
namespace {

QString swatch(const QColor& colour, const QString& name) {
    return fill(QStringLiteral("<span style='color:%1'>●</span>&nbsp;%2 &nbsp;"), colour.name(),
                name.toHtmlEscaped());
}

/// Wide enough for all but the farthest outliers.
QCPRange rangeOf(const Matrix& points, Index axis) {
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

Colouring colourByClass(const Labels& labels) {
    constexpr int mostNamed = 10;
    Colouring colouring{labels.classes.of, {unknownColour()}, {}};
    for (int& shade : colouring.shade)
        ++shade;
    for (int label = 0; label < labels.classes.count; ++label) {
        colouring.shades << classColour(label);
        if (label <= mostNamed)
            colouring.legend += label < mostNamed ? swatch(classColour(label), labels.classNames[label])
                                                  : QStringLiteral("… ");
    }
    if (labels.classes.known().size() < labels.classes.of.size())
        colouring.legend += swatch(unknownColour(), ProjectionPlot::tr("unknown"));
    return colouring;
}

Colouring colourByExposure(const std::vector<float>& exposure) {
    constexpr int steps = 16;
    Colouring colouring{{},
                        {unknownColour()},
                        swatch(exposureColour(0), ProjectionPlot::tr("not exposed")) +
                            swatch(exposureColour(1), ProjectionPlot::tr("fully exposed"))};
    for (int step = 0; step <= steps; ++step)
        colouring.shades << exposureColour(1.0 * step / steps);
    for (const float value : exposure)
        colouring.shade.push_back(
            std::isnan(value) ? 0 : 1 + static_cast<int>(std::clamp(value, 0.0F, 1.0F) * steps));
    return colouring;
}

/// Stamps the points in a random order, so that no class is painted over another.
class ProjectionPlot::Cloud : public QCPLayerable {
public:
    explicit Cloud(QCustomPlot* plot) : QCPLayerable(plot, "main") {}

    QPointF pixelOf(int row) const {
        return {mParentPlot->xAxis->coordToPixel((*points)(row, 0)),
                mParentPlot->yAxis->coordToPixel((*points)(row, 1))};
    }

    std::shared_ptr<const Matrix> points;
    Colouring colouring;
    Rows order;
    Rows ringed;

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        const int size = order.size() > 10'000 ? 3 : (order.size() > 2500 ? 4 : 6);
        QList<QImage> stamps;
        for (const QColor& colour : std::as_const(colouring.shades))
            stamps << stampOf(colour, size);
        const QRectF visible = clipRect();
        for (const int row : order)
            if (const QPointF at = pixelOf(row); visible.contains(at))
                painter->drawImage(at.toPoint() - QPoint(size / 2, size / 2), stamps[colouring.shade[row]]);
        painter->setAntialiasing(true);
        painter->setPen(QPen(mParentPlot->palette().color(QPalette::Text), ringed.size() == 1 ? 2 : 0.6));
        const double radius = ringed.size() == 1 ? 8 : 0.6 * size;
        for (const int row : ringed)
            painter->drawEllipse(pixelOf(row), radius, radius);
    }

private:
    QImage stampOf(QColor colour, int size) const {
        const double ratio = mParentPlot->devicePixelRatioF();
        QImage stamp(QSize(size, size) * ratio, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        colour.setAlpha(185);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(0, 0, size, size);
        return stamp;
    }
};

ProjectionPlot::ProjectionPlot(const QString& name) : Plot(name, {}, {}), _cloud(new Cloud(this)) {
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    axisRect()->setMinimumMargins({});
    connect(this, &QCustomPlot::mouseMove, this, &ProjectionPlot::nameNearest);
}

void ProjectionPlot::showPoints(std::shared_ptr<const Matrix> points, const QStringList& ids,
                                Colouring colouring) {
    if (points != _cloud->points) {
        xAxis->setRange(rangeOf(*points, 0));
        yAxis->setRange(rangeOf(*points, 1));
        _cloud->order = Random(0, "paint").shuffled(allRows(points->rows()));
        _cloud->ringed.clear();
    }
    _cloud->points = std::move(points);
    _cloud->colouring = std::move(colouring);
    _ids = ids;
    redraw();
}

void ProjectionPlot::highlight(Rows rows) {
    _cloud->ringed = std::move(rows);
    if (_cloud->ringed.size() == 1) {
        // The most exposed person is often an outlier.
        const auto widen = [&](QCPAxis* axis, double value) {
            const double margin = 0.05 * axis->range().size();
            axis->setRange(axis->range().expanded(QCPRange(value - margin, value + margin)));
        };
        widen(xAxis, (*_cloud->points)(_cloud->ringed[0], 0));
        widen(yAxis, (*_cloud->points)(_cloud->ringed[0], 1));
    }
    redraw();
}

const Rows& ProjectionPlot::highlighted() const {
    return _cloud->ringed;
}

void ProjectionPlot::nameNearest(const QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    double nearest = 7;
    QString id;
    for (const int row : _cloud->order) {
        if (const double distance = (_cloud->pixelOf(row) - event->position()).manhattanLength();
            distance < nearest) {
            nearest = distance;
            id = "<p>" + _ids[row].toHtmlEscaped() + "</p>";
        }
    }
    QToolTip::showText(event->globalPosition().toPoint(), id, this);
}

} // namespace gv
