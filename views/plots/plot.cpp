#include "views/plots/plot.h"

#include "model/base/text.h"

namespace gv {

Plot::Plot(const QString& name, const QString& xLabel, const QString& yLabel) {
    setObjectName(name);
    setMinimumSize(200, 130);
    setBackground(palette().base());
    setAutoAddPlottableToLegend(false);
    const QColor ink = palette().color(QPalette::Text);
    const auto faded = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(faded(90));
        axis->setTickPen(faded(90));
        axis->setSubTicks(false);
        axis->setLabelColor(ink);
        axis->setTickLabelColor(faded(190));
        axis->grid()->setPen(faded(18));
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->ticker()->setTickCount(4);
    }
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
    QColor paper = palette().color(QPalette::Base);
    paper.setAlpha(200);
    legend->setBrush(paper);
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(ink);
    legend->setIconSize(14, 8);
    legend->setRowSpacing(0);
}

void Plot::wheelEvent(QWheelEvent* event) {
    if (interactions().testFlag(QCP::iRangeZoom))
        QCustomPlot::wheelEvent(event);
    else
        event->ignore();
}

void Plot::wipe() {
    clearPlottables();
    clearItems();
    redraw();
}

void Plot::showLegend(Qt::Alignment corner) {
    legend->setVisible(true);
    axisRect()->insetLayout()->setInsetAlignment(0, corner);
    axisRect()->insetLayout()->setMargins({2, 2, 2, 2});
}

void Plot::shadeChance(double high) {
    if (std::isnan(high))
        return;
    auto* band = new QCPItemRect(this);
    auto* label = new QCPItemText(this);
    for (QCPItemPosition* position : {band->topLeft, band->bottomRight, label->position})
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(0.5, 0);
    band->bottomRight->setCoords(high, 1);
    band->setPen(Qt::NoPen);
    band->setBrush(QColor(128, 128, 128, 45));
    band->setLayer("grid");
    label->position->setCoords(0.5, 1);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    label->setText(' ' + Text::tr("chance"));
    label->setColor(xAxis->tickLabelColor());
}

QCPGraph* Plot::addPoint(double x, double y, const QCPScatterStyle& style) {
    QCPGraph* point = addGraph();
    point->addData(x, y);
    point->setLineStyle(QCPGraph::lsNone);
    point->setScatterStyle(style);
    return point;
}

} // namespace gv
