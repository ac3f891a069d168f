#include "views/plots/plot.h"

#include "model/base/text.h"
#include "model/report/colours.h"
#include "views/dialogs.h"
#include "views/plots/figure_dialog.h"
#include "views/style/flat_style.h"
#include "views/style/theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QScopedValueRollback>
#include <QSvgGenerator>

namespace gv {

class Plot::Sketcher : public QCPLayerable {
public:
    explicit Sketcher(Plot* plot) : QCPLayerable(plot, "main"), _plot(plot) {}

protected:
    QRect clipRect() const override { return _plot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override {
        painter->setFont(_plot->font());
        _plot->sketch(*painter);
    }

private:
    Plot* _plot;
};

Plot::Plot(const QString& name, const QString& xLabel, const QString& yLabel) {
    setObjectName(name);
    setAccessibleName(xLabel);
    setMinimumSize(200, 130);
    setAutoAddPlottableToLegend(false);
    new Sketcher(this);
    _below->setLayer(QStringLiteral("legend"));
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setLabelPadding(2);
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->ticker()->setTickCount(4);
    }
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, _above);
    plotLayout()->addElement(2, 0, _below);
    plotLayout()->setRowSpacing(0);
    axisRect()->setMinimumMargins({8, 8, 10, 4});
    restyle();

    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Text::tr("Save the plot as PNG, SVG or PDF…"), this, [this] { askToSaveFigure(*this); });
}

QColor Plot::legible(const QColor& colour) const {
    return legibleOn(palette().color(QPalette::Active, QPalette::Base), colour);
}

QColor Plot::ink(int alpha) const {
    QColor colour = palette().color(QPalette::Active, QPalette::Text);
    colour.setAlpha(alpha);
    return colour;
}

void Plot::restyle() {
    QColor paper = palette().color(QPalette::Active, QPalette::Base);
    setBackground(paper);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setBasePen(ink(90));
        axis->setTickPen(ink(90));
        axis->setLabelColor(ink(200));
        axis->setTickLabelColor(ink(190));
        axis->grid()->setPen(ink(18));
    }
    paper.setAlpha(200);
    legend->setBrush(paper);
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        restyle();
        redraw();
    }
    QCustomPlot::changeEvent(event);
}

void Plot::showEvent(QShowEvent* event) {
    replot(rpQueuedReplot);
    QCustomPlot::showEvent(event);
}

void Plot::redraw() {
    if (isVisible())
        replot(rpQueuedReplot);
}

FigureStyle Plot::figureStyle() const {
    return {size(), font(), _above->caption, xAxis->label(), yAxis->label()};
}

void Plot::setWords(const FigureStyle& style) {
    setFont(style.font);
    setCaption(style.title);
    xAxis->setLabel(style.xLabel);
    yAxis->setLabel(style.yLabel);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setLabelFont(style.font);
        axis->setTickLabelFont(style.font);
    }
}

QByteArray Plot::rendered(const QString& format, const FigureStyle& style) {
    const QScopedValueRollback marks(_showsSelection, style.showsSelection);
    const FigureStyle onScreen = figureStyle();
    setPalette(lightPalette());
    setWords(style);
    QByteArray bytes = encoded(format, style);
    setWords(onScreen);
    setPalette({});
    redraw();
    return bytes;
}

QByteArray Plot::encoded(const QString& format, const FigureStyle& style) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        toPainter(&painter, style.size.width(), style.size.height());
    };
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiY());
        svg.setSize(style.size);
        svg.setViewBox(QRect({}, style.size));
        paintOn(svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiY());
        pdf.setPageSize(
            QPageSize(QSizeF(style.size) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    } else {
        QImage image = toPixmap(style.size.width(), style.size.height(), style.scale).toImage();
        image.setDotsPerMeterX(qRound(style.scale * logicalDpiY() / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

void Plot::wheelEvent(QWheelEvent* event) {
    if (interactions().testFlag(QCP::iRangeZoom))
        QCustomPlot::wheelEvent(event);
    else
        event->ignore();
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const auto either = [key = event->key()](int down, int up) {
        return key == down ? -1 : static_cast<int>(key == up);
    };
    const int across = either(Qt::Key_Left, Qt::Key_Right);
    const int upward = either(Qt::Key_Down, Qt::Key_Up);
    const int closer = either(Qt::Key_Minus, Qt::Key_Plus) + either(Qt::Key_Underscore, Qt::Key_Equal);
    if (event->key() == Qt::Key_Home) {
        showAll();
    } else if (!interactions().testFlag(QCP::iRangeZoom) || (across == 0 && upward == 0 && closer == 0)) {
        QCustomPlot::keyPressEvent(event);
    } else {
        for (const auto& [axis, steps] : {std::pair{xAxis, across}, {yAxis, upward}}) {
            axis->moveRange(steps * axis->range().size() / 10);
            axis->scaleRange(std::pow(0.8, closer));
        }
        redraw();
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showAll();
}

void Plot::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    if (QPainter painter(this); hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        drawRounded(painter, rect(), Qt::transparent, palette().color(QPalette::Link));
}

void Plot::nameRows(QCPAxis& axis, const QStringList& names, int widest) {
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = 0; row < names.size(); ++row)
        ticks->addTick(row, fontMetrics().elidedText(names[row].simplified(), Qt::ElideRight, widest));
    axis.setTicker(ticks);
    axis.setRangeReversed(true);
    axis.setRange(-0.6, std::max(0.4, static_cast<double>(names.size()) - 0.4));
    axis.setTickLength(0);
    axis.grid()->setVisible(false);
}

void Plot::wipe() {
    clearPlottables();
    clearItems();
    redraw();
}

void Plot::shadeChance(double high, Qt::Orientation along) {
    if (std::isnan(high))
        return;
    const bool across = along == Qt::Horizontal;
    auto* band = new QCPItemRect(this);
    auto* label = new QCPItemText(this);
    for (QCPItemPosition* position : {band->topLeft, band->bottomRight, label->position})
        across ? position->setTypeY(QCPItemPosition::ptAxisRectRatio)
               : position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    band->topLeft->setCoords(across ? QPointF(0.5, 0) : QPointF(0, high));
    band->bottomRight->setCoords(across ? QPointF(high, 1) : QPointF(1, 0.5));
    band->setPen(Qt::NoPen);
    band->setBrush(QColor(128, 128, 128, 45));
    band->setLayer("grid");
    label->position->setCoords(across ? QPointF(0.5, 0) : QPointF(0, 0.5));
    label->setPositionAlignment(Qt::AlignLeft | (across ? Qt::AlignTop : Qt::AlignBottom));
    label->setText(' ' + Text::tr("chance"));
    label->setColor(Qt::gray);
    label->setFont(font());
}

void Plot::markLimit(double limit, Qt::Orientation along) {
    auto* line = new QCPItemStraightLine(this);
    line->point1->setCoords(along == Qt::Horizontal ? QPointF(limit, 0) : QPointF(0, limit));
    line->point2->setCoords(along == Qt::Horizontal ? QPointF(limit, 1) : QPointF(1, limit));
    line->setPen(QPen(outcomeColour(Outcome::OverLimits), 1, Qt::DashLine));
    const bool across = along == Qt::Horizontal;
    auto* label = new QCPItemText(this);
    across ? label->position->setTypeY(QCPItemPosition::ptAxisRectRatio)
           : label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    label->position->setCoords(across ? QPointF(limit, 1) : QPointF(0, limit));
    // The label takes the side of the line that has room for it.
    const bool isAfter = !across || limit < xAxis->range().center();
    const bool isAbove = across || limit < yAxis->range().center();
    label->setPositionAlignment((isAfter ? Qt::AlignLeft : Qt::AlignRight) |
                                (isAbove ? Qt::AlignBottom : Qt::AlignTop));
    label->setText(' ' + Text::tr("your limit") + ' ');
    label->setColor(outcomeColour(Outcome::OverLimits));
    label->setFont(font());
}

QCPGraph* Plot::addPoint(double x, double y, const QCPScatterStyle& style) {
    QCPGraph* point = addGraph();
    point->addData(x, y);
    point->setLineStyle(QCPGraph::lsNone);
    point->setScatterStyle(style);
    return point;
}

void Plot::drawNote(QCPPainter& painter, const QString& text) const {
    const int flags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
    const QRect area = axisRect()->rect().adjusted(4, 2, -4, -2);
    painter.fillRect(painter.boundingRect(area, flags, text), legend->brush());
    painter.setPen(ink(180));
    painter.drawText(area, flags, text);
}

void Plot::showHover(const QMouseEvent* event, const QString& text) {
    QToolTip::showText(event->globalPosition().toPoint(), asToolTip(text), this);
}

} // namespace gv
