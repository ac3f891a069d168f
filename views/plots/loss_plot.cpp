#include "views/plots/loss_plot.h"

#include "views/style/colours.h"

namespace gv {

LossPlot::LossPlot() : Plot("lossPlot", tr("Epoch"), tr("Loss")) {
    yAxis->setScaleType(QCPAxis::stLogarithmic);
    yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    showLegend(Qt::AlignBottom | Qt::AlignLeft);
}

void LossPlot::addEpoch(const EpochLosses& losses) {
    if (losses.epoch == 0) {
        wipe();
        _curves.clear();
    }
    for (const auto& [name, value] : losses.terms) {
        QCPGraph*& curve = _curves[name];
        if (curve == nullptr) {
            curve = addGraph();
            curve->setName(name);
            curve->setPen(classColour(graphCount() - 1));
            curve->addToLegend();
        }
        curve->addData(losses.epoch + 1, std::max(value, 1e-4));
    }
    rescaleAxes();
    yAxis->setRange(yAxis->range().lower / 2, yAxis->range().upper * 2);
    redraw();
}

} // namespace gv
