#include "views/plots/histogram_plot.h"

#include "model/report/colours.h"

namespace gv {

void drawBars(QPainter& painter, const QRectF& area, const std::vector<int>& counts, const QColor& colour) {
    if (counts.empty())
        return;
    const double highest = std::max(1, *std::max_element(counts.begin(), counts.end()));
    const double width = area.width() / static_cast<double>(counts.size());
    for (int bar = 0; bar < std::ssize(counts); ++bar) {
        const double height = counts[bar] > 0 ? std::max(1.0, area.height() * counts[bar] / highest) : 0;
        painter.fillRect(QRectF(area.left() + bar * width, area.bottom() - height, width - 1, height),
                         colour);
    }
}

HistogramPlot::HistogramPlot(const QString& name) : Plot(name, {}, {}) {
    setMinimumSize(120, 70);
    setAccessibleName(tr("Histogram; choose bars to filter the people"));
    xAxis->setVisible(false);
    yAxis->setVisible(false);
}

void HistogramPlot::showHistogram(Histogram histogram) {
    _histogram = std::move(histogram);
    xAxis->setRange(0, static_cast<double>(std::max<std::size_t>(1, _histogram.counts.size())));
    const QStringList& names = _histogram.bars.classNames;
    const QString span = _histogram.bars.binned
                             ? names.first().section(" – ", 0, 0) + " … " + names.last().section(" – ", -1)
                             : names.join(" | ");
    setKey({{{}, span, QCPScatterStyle::ssNone}});
    clearChoice();
}

void HistogramPlot::clearChoice() {
    _anchor = _end = -1;
    redraw();
}

void HistogramPlot::sketch(QCPPainter& painter) {
    for (int bar = 0; bar < std::ssize(_histogram.counts) && showsSelection(); ++bar)
        if (isChosen(bar))
            painter.fillRect(QRectF(xAxis->coordToPixel(bar), 0,
                                    xAxis->coordToPixel(1) - xAxis->coordToPixel(0), height()),
                             ink(50));
    drawBars(painter, axisRect()->rect(), _histogram.counts, legible(classColour(0)));
}

int HistogramPlot::barAt(const QMouseEvent* event) const {
    return std::min(std::max(0, static_cast<int>(xAxis->pixelToCoord(event->position().x()))),
                    _histogram.bars.classes.count - 1);
}

void HistogramPlot::chooseBars(int anchor, int end) {
    if (std::pair(anchor, end) == std::pair(_anchor, _end))
        return;
    _anchor = anchor;
    _end = end;
    const Labels& bars = _histogram.bars;
    const QStringList names =
        bars.classNames.mid(std::max(0, std::min(anchor, end)), std::abs(anchor - end) + 1);
    const QString values = bars.binned
                               ? names.first().section(" – ", 0, 0) + " – " + names.last().section(" – ", -1)
                               : names.join(", ");
    redraw();
    emit peopleChosen(
        rowsWhere(bars.classes.known(), [&](int row) { return isChosen(bars.classes.of[row]); }),
        bars.name + ": " + values);
}

void HistogramPlot::mousePressEvent(QMouseEvent* event) {
    const int bar = barAt(event) == _anchor && _anchor == _end ? -1 : barAt(event);
    if (event->button() == Qt::LeftButton)
        chooseBars(bar, bar);
}

void HistogramPlot::mouseMoveEvent(QMouseEvent* event) {
    const int bar = barAt(event);
    if (event->buttons().testFlag(Qt::LeftButton) && _anchor >= 0)
        chooseBars(_anchor, bar);
    else if (bar >= 0)
        showHover(event,
                  _histogram.bars.classNames[bar] + '\n' + fill(tr("%1 people"), _histogram.counts[bar]));
}

void HistogramPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        Plot::keyPressEvent(event);
        return;
    }
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && _anchor >= 0;
    const int bar = std::clamp(_end + (event->key() == Qt::Key_Left ? -1 : 1), extends ? 0 : -1,
                               _histogram.bars.classes.count - 1);
    chooseBars(extends ? _anchor : bar, bar);
}

} // namespace gv
