#include "views/plots/plot.h"

#include "model/base/error.h"
#include "views/dialogs.h"
#include "views/style/colours.h"
#include "views/style/theme.h"

#include <QBuffer>
#include <QPdfWriter>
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
    setMinimumSize(200, 130);
    setAutoAddPlottableToLegend(false);
    new Sketcher(this);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2}) {
        axis->setSubTicks(false);
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->ticker()->setTickCount(4);
    }
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(14, 8);
    legend->setRowSpacing(0);
    restyle();

    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Text::tr("Save the plot as PNG, SVG or PDF…"), this, [this] {
        askWhereToSave(this, objectName(), {"png", "svg", "pdf"}, [this](const QString& path) {
            saveInBackground(this, path,
                             [bytes = rendered(QFileInfo(path).suffix().toLower())](QIODevice& file) {
                                 file.write(bytes);
                             });
        });
    });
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
        axis->setLabelColor(ink());
        axis->setTickLabelColor(ink(190));
        axis->grid()->setPen(ink(18));
    }
    paper.setAlpha(200);
    legend->setBrush(paper);
    legend->setTextColor(ink());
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

QByteArray Plot::rendered(const QString& format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        toPainter(&painter, width(), height());
    };
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(logicalDpiY());
        svg.setSize(size());
        svg.setViewBox(rect());
        paintOn(svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(logicalDpiY());
        pdf.setPageSize(
            QPageSize(QSizeF(size()) / logicalDpiY(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    } else {
        toPixmap(width(), height(), 2).save(&buffer, "PNG");
    }
    return buffer.data();
}

QImage Plot::printed(QSize size) {
    setPalette(lightPalette());
    return toPixmap(size.width(), size.height(), 2).toImage();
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
}

void Plot::markLimit(double limit, Qt::Orientation along) {
    auto* line = new QCPItemStraightLine(this);
    line->point1->setCoords(along == Qt::Horizontal ? QPointF(limit, 0) : QPointF(0, limit));
    line->point2->setCoords(along == Qt::Horizontal ? QPointF(limit, 1) : QPointF(1, limit));
    line->setPen(QPen(outcomeColour(Outcome::OverLimits), 1, Qt::DashLine));
}

QCPGraph* Plot::addPoint(double x, double y, const QCPScatterStyle& style) {
    QCPGraph* point = addGraph();
    point->addData(x, y);
    point->setLineStyle(QCPGraph::lsNone);
    point->setScatterStyle(style);
    return point;
}

void Plot::drawKey(QCPPainter& painter, const QList<KeyEntry>& entries) const {
    const QRect area = axisRect()->rect().adjusted(2, 0, -2, -2);
    const QFontMetrics metrics = painter.fontMetrics();
    QRect box(area.right(), area.bottom() - metrics.height(), 0, metrics.height());
    for (qsizetype place = entries.size() - 1; place >= 0; --place) {
        const KeyEntry* entry = &entries[place];
        const QString name = metrics.elidedText(entry->name.simplified(), Qt::ElideRight, 190);
        const int width = metrics.horizontalAdvance(name) + 22;
        if (box.left() - width < area.left())
            box.moveTo(area.right(), box.top() - box.height());
        box = QRect(box.left() - width, box.top(), width, box.height());
        painter.fillRect(box, legend->brush());
        const QCPScatterStyle mark(entry->shape, entry->colour, entry->colour, 7);
        mark.applyTo(&painter, {});
        mark.drawShape(&painter, box.left() + 8, box.center().y() + 1);
        painter.setPen(ink());
        painter.drawText(box.adjusted(16, 0, 0, 0), Qt::AlignVCenter, name);
    }
}

void Plot::drawNote(QCPPainter& painter, const QString& text, Qt::Alignment alignment, bool bold) const {
    QFont face = font();
    face.setBold(bold);
    painter.setFont(face);
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const QRect area = axisRect()->rect().adjusted(4, 2, -4, -2);
    painter.fillRect(painter.boundingRect(area, flags, text), legend->brush());
    painter.setPen(ink(bold ? 255 : 180));
    painter.drawText(area, flags, text);
    painter.setFont(font());
}

void Plot::showHover(const QMouseEvent* event, const QString& text) {
    QToolTip::showText(event->globalPosition().toPoint(), asToolTip(text), this);
}

} // namespace gv
