#include "views/plots/distribution_plot.h"

#include "model/base/text.h"

namespace gv {

DistributionPlot::DistributionPlot() : Plot("distributionPlot", {}, tr("People, %")) {
    setAccessibleName(tr("A column before and after"));
    xAxis->grid()->setVisible(false);
}

void DistributionPlot::showEmpty(const QString& advice) {
    _advice = advice;
    showShares({}, {}, {});
}

void DistributionPlot::showShares(const QString& column, QStringList names, std::vector<Shares> tables) {
    constexpr qsizetype mostNamed = 4;
    _names = std::move(names);
    _tables = std::move(tables);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    const qsizetype stride = (_names.size() + mostNamed - 1) / mostNamed;
    for (qsizetype bar = stride / 2; bar < _names.size(); bar += stride)
        ticks->addTick(static_cast<double>(bar),
                       fontMetrics().elidedText(_names[bar].simplified(), Qt::ElideRight, 76));
    xAxis->setTicker(ticks);
    xAxis->setLabel(column.simplified());
    xAxis->setRange(-0.6, static_cast<double>(_names.size()) - 0.4);
    double tallest = 0.01;
    QList<KeyEntry> key;
    for (const Shares& table : _tables) {
        tallest = std::max(tallest, std::ranges::max(table.values));
        key << table.key;
    }
    yAxis->setRange(0, 105 * tallest);
    xAxis->setVisible(!_tables.empty());
    yAxis->setVisible(!_tables.empty());
    setKey(key);
    redraw();
}

void DistributionPlot::sketch(QCPPainter& painter) {
    if (_tables.empty())
        drawNote(painter, _advice);
    for (int place = 0; place < std::ssize(_tables); ++place) {
        const double width = 0.84 / static_cast<double>(_tables.size());
        for (int bar = 0; bar < _names.size(); ++bar) {
            const double left = bar - 0.42 + place * width;
            painter.fillRect(
                QRectF(pixelAt({left, 100 * _tables[place].values[bar]}), pixelAt({left + width, 0})),
                legible(_tables[place].key.colour));
        }
    }
}

void DistributionPlot::mouseMoveEvent(QMouseEvent* event) {
    const int bar = qRound(xAxis->pixelToCoord(event->position().x()));
    if (bar < 0 || bar >= _names.size())
        return;
    QStringList lines{_names[bar]};
    for (const Shares& table : _tables)
        lines << table.key.name + ": " + percent(table.values[bar]);
    showHover(event, lines.join('\n'));
}

} // namespace gv
