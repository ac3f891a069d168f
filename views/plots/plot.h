#pragma once

#include <qcustomplot.h>

namespace gv {

/// What a colour stands for.
struct KeyEntry {
    QColor colour;
    QString name;
    QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssDisc;
};

/// A QCustomPlot in the application's colours and fonts. Its context menu saves it.
class Plot : public QCustomPlot {
public:
    Plot(const QString& name, const QString& xLabel, const QString& yLabel);

    /// The bytes of a png, svg or pdf file.
    QByteArray rendered(const QString& format);
    /// In light colours, at twice this size in pixels.
    QImage printed(QSize size);

protected:
    /// A plot that does not zoom leaves the wheel to the page that it is on.
    void wheelEvent(QWheelEvent* event) override;
    void changeEvent(QEvent* event) override;
    /// Draws inside the axes, over the grid.
    virtual void sketch(QCPPainter& /*painter*/) {}

    /// Removes the data and the items.
    void wipe();
    void showLegend(Qt::Alignment corner);
    /// Shades the AUCs from 0.5 to `high`, which chance alone can reach.
    void shadeChance(double high, Qt::Orientation along = Qt::Horizontal);
    void markLimit(double limit, Qt::Orientation along);
    QCPGraph* addPoint(double x, double y, const QCPScatterStyle& style);
    /// A hidden plot is drawn when it is next shown.
    void redraw();

    QColor ink(int alpha = 255) const;
    QPointF pixelAt(QPointF point) const {
        return {xAxis->coordToPixel(point.x()), yAxis->coordToPixel(point.y())};
    }
    /// In rows along the bottom, from the right.
    void drawKey(QCPPainter& painter, const QList<KeyEntry>& entries) const;
    /// Plain text on a pale ground, aligned within the axes.
    void drawNote(QCPPainter& painter, const QString& text, Qt::Alignment alignment, bool bold = false) const;
    void showHover(const QMouseEvent* event, const QString& text);

private:
    class Sketcher;

    void showEvent(QShowEvent* event) override;
    void restyle();
};

} // namespace gv
