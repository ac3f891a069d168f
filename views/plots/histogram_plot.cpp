#include "views/plots/histogram_plot.h"

#include "model/base/text.h"
#include "model/report/colours.h"

namespace gv {

HistogramPlot::HistogramPlot(const Histogram& histogram)
    : Plot("histogram", tr("People"), {}), _names(histogram.bars.classNames), _all(histogram.counts),
      _left(_all) {
    setAccessibleName(histogram.bars.name);
    setAccessibleDescription(tr("Histogram; choose bars to filter the people"));
    setMinimumWidth(120);
    setFixedHeight(static_cast<int>(_all.size() + 1) * (fontMetrics().height() + 2) + 10);
    axisRect()->setMinimumMargins({});
    nameRows(*yAxis, _names, 120);
    xAxis->setTicks(false);
    xAxis->setTickLabels(false);
    xAxis->grid()->setVisible(false);
    xAxis->setRange(0, _all.empty() ? 1 : std::max(1, std::ranges::max(_all)));
}

void HistogramPlot::showCounts(std::vector<int> left, BarRange chosen) {
    _left = std::move(left);
    _chosen = chosen;
    redraw();
}

void HistogramPlot::sketch(QCPPainter& painter) {
    for (int bar = 0; bar < std::ssize(_all); ++bar) {
        const auto reaching = [&](double count) {
            return QRectF(pixelAt({0, bar - 0.43}), pixelAt({count, bar + 0.43}));
        };
        QColor colour = classColour(4);
        colour.setAlpha(_chosen.anchor < 0 || _chosen.holds(bar) ? 160 : 35);
        painter.fillRect(reaching(_all[bar]), ink(22));
        painter.fillRect(reaching(_left[bar]), colour);
        painter.setPen(ink());
        painter.drawText(reaching(xAxis->range().upper).adjusted(3, -3, -3, 3),
                         Qt::AlignRight | Qt::AlignVCenter,
                         _left == _all ? asText(_all[bar]) : fill(tr("%1 of %2"), _left[bar], _all[bar]));
    }
}

int HistogramPlot::barAt(const QMouseEvent* event) const {
    return std::min(std::max(0, qRound(yAxis->pixelToCoord(event->position().y()))),
                    static_cast<int>(_all.size()) - 1);
}

void HistogramPlot::mousePressEvent(QMouseEvent* event) {
    if (const BarRange one{barAt(event), barAt(event)}; event->button() == Qt::LeftButton)
        emit barsChosen(one == _chosen ? BarRange() : one);
}

void HistogramPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        showHover(event, _names.value(barAt(event)));
    else if (_chosen.anchor >= 0 && barAt(event) != _chosen.end)
        emit barsChosen({_chosen.anchor, barAt(event)});
}

void HistogramPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        Plot::keyPressEvent(event);
        return;
    }
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && _chosen.anchor >= 0;
    const int bar = std::clamp(_chosen.end + (event->key() == Qt::Key_Up ? -1 : 1), extends ? 0 : -1,
                               static_cast<int>(_all.size()) - 1);
    emit barsChosen({extends ? _chosen.anchor : bar, bar});
}

} // namespace gv
