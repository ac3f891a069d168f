#pragma once

#include "views/plots/strip.h"

namespace gv {

/// How a plot is saved.
struct FigureStyle {
    /// In the screen's pixels.
    QSize size;
    QFont font;
    QString title;
    QString xLabel;
    QString yLabel;
    /// Of a PNG's pixels to those.
    double scale = 2;
    /// A pin is of the view as it stands, and a figure for a paper is not.
    bool showsSelection = false;
};

/// A QCustomPlot in the application's colours and fonts. Its context menu saves it.
class Plot : public QCustomPlot {
public:
    Plot(const QString& name, const QString& xLabel, const QString& yLabel);

    /// As it stands on the screen.
    FigureStyle figureStyle() const;
    /// The bytes of a png, svg or pdf file, in light colours.
    QByteArray rendered(const QString& format, const FigureStyle& style);

protected:
    /// A plot that does not zoom leaves the wheel to the page that it is on.
    void wheelEvent(QWheelEvent* event) override;
    void changeEvent(QEvent* event) override;
    /// In a plot that zooms, the arrow keys, +, − and Home move the view, and a double click shows all.
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    virtual void showAll() {}
    /// Names the places 0, 1, 2... of an upright axis, from the top down.
    void nameRows(QCPAxis& axis, const QStringList& names, int widest);
    /// Draws inside the axes, over the grid.
    virtual void sketch(QCPPainter& /*painter*/) {}

    /// Removes the data and the items.
    void wipe();
    void setCaption(const QString& caption) { _above->caption = caption; }
    void setKey(const QList<KeyEntry>& key) { _below->key = key; }
    /// False while a figure is being saved.
    bool showsSelection() const { return _showsSelection; }
    /// Shades the AUCs from 0.5 to `high`, which chance alone can reach.
    void shadeChance(double high, Qt::Orientation along = Qt::Horizontal);
    void markLimit(double limit, Qt::Orientation along);
    QCPGraph* addPoint(double x, double y, const QCPScatterStyle& style);
    /// A hidden plot is drawn when it is next shown.
    void redraw();

    QColor ink(int alpha = 255) const;
    QColor legible(const QColor& colour) const;
    QPointF pixelAt(QPointF point) const {
        return {xAxis->coordToPixel(point.x()), yAxis->coordToPixel(point.y())};
    }
    /// Plain text on a pale ground, aligned within the axes.
    void drawNote(QCPPainter& painter, const QString& text) const;
    /// The key is drawn last, so a sketch may still say here how much it left out.
    void setKeyNote(const QString& note) const { _below->note = note; }
    void showHover(const QMouseEvent* event, const QString& text);

private:
    class Sketcher;

    void showEvent(QShowEvent* event) override;
    void restyle();
    void setWords(const FigureStyle& style);
    QByteArray encoded(const QString& format, const FigureStyle& style);

    Strip* _above = new Strip(this);
    Strip* _below = new Strip(this);
    bool _showsSelection = true;
};

} // namespace gv
