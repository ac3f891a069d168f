#include "views/plots/loss_plot.h"

#include "model/base/text.h"
#include "model/report/colours.h"

namespace gv {

LossPlot::LossPlot() : Plot("lossPlot", tr("Epoch"), tr("Loss")) {
    xAxis->ticker()->setTickCount(3);
    yAxis->setNumberFormat("g");
    yAxis2->setLabel(tr("Quick leakage"));
    yAxis->setScaleType(QCPAxis::stLogarithmic);
    yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    yAxis->ticker()->setTickCount(3);

    yAxis2->setRange(0.48, 1.02);
    setAccessibleName(tr("Losses and provisional leakage, by epoch"));
}

void LossPlot::append(const EpochLosses& losses) {
    if (losses.epoch == 0) {
        wipe();
        _curves.clear();
        _leakage.clear();
        _marked.reset();
        _key.clear();
        yAxis2->setVisible(false);
    }
    for (const auto& [name, value] : losses.terms) {
        QCPGraph*& curve = _curves[name];
        if (curve == nullptr) {
            curve = addGraph();
            curve->setPen(legible(classColour(graphCount() - 1)));
            _key << KeyEntry{classColour(graphCount() - 1), name};
            setKey(_key);
        }
        curve->addData(losses.epoch + 1, std::max(value, 1e-4));
    }
}

void LossPlot::showCurves(const std::vector<LossCurve>& curves) {
    for (int epoch = 0; !curves.empty() && epoch < std::ssize(curves[0].values); ++epoch) {
        EpochLosses losses{epoch};
        for (const LossCurve& curve : curves)
            if (epoch < std::ssize(curve.values))
                losses.terms.emplace_back(Text::tr(curve.name.toUtf8()), curve.values[epoch]);
        append(losses);
    }
    showAll();
}

void LossPlot::addEpoch(const EpochLosses& losses) {
    append(losses);
    showAll();
}

void LossPlot::showAll() {
    rescaleAxes();
    xAxis->setRangeLower(0);
    yAxis->setRange(yAxis->range().lower / 2, yAxis->range().upper * 2);
    redraw();
}

void LossPlot::addLeakage(int epoch, double leakage) {
    yAxis2->setVisible(true);
    if (!std::isnan(leakage))
        _leakage << QPointF(epoch + 1, leakage);
    redraw();
}

void LossPlot::markEpoch(std::optional<int> epoch) {
    _marked = epoch;
    redraw();
}

void LossPlot::sketch(QCPPainter& painter) {
    QPolygonF line;
    for (const QPointF point : std::as_const(_leakage))
        line << QPointF(xAxis->coordToPixel(point.x()), yAxis2->coordToPixel(point.y()));
    painter.setPen(QPen(ink(), 1.5));
    painter.setBrush(ink());
    painter.drawPolyline(line);
    for (const QPointF point : std::as_const(line))
        painter.drawEllipse(point, 1.5, 1.5);
    if (_marked && showsSelection()) {
        const double x = xAxis->coordToPixel(*_marked + 1);
        painter.drawLine(QLineF(x, axisRect()->top(), x, axisRect()->bottom()));
    }
}

} // namespace gv
