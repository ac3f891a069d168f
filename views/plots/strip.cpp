#include "views/plots/strip.h"

#include "model/report/colours.h"

namespace gv {

int Strip::arranged(QCPPainter* painter) const {
    constexpr int margin = 6;
    const QCustomPlot& plot = *parentPlot();
    const QColor ink = plot.palette().color(QPalette::Active, QPalette::Text);
    const QRect area(margin, outerRect().top(), std::max(1, plot.viewport().width() - 2 * margin), 1000);
    QFont bold = plot.font();
    bold.setBold(true);
    const int captionHeight =
        caption.isEmpty() ? 0 : QFontMetrics(bold).boundingRect(area, Qt::TextWordWrap, caption).height() + 3;
    if (painter != nullptr) {
        painter->setPen(ink);
        painter->setFont(bold);
        painter->drawText(area.adjusted(0, 2, 0, 0), Qt::TextWordWrap, caption);
        painter->setFont(plot.font());
        painter->setAntialiasing(true);
    }
    const QFontMetrics metrics(plot.font());
    QRect box(area.left(), area.top() + captionHeight, 0, metrics.height());
    QList<KeyEntry> entries = key;
    if (!note.isEmpty())
        entries << KeyEntry{ink, '(' + note + ')', QCPScatterStyle::ssNone};
    for (const KeyEntry& entry : std::as_const(entries)) {
        const QString name =
            metrics.elidedText(entry.name.simplified(), Qt::ElideRight, 40 * metrics.averageCharWidth());
        const int markWidth = entry.shape == QCPScatterStyle::ssNone ? 0 : 13;
        box = QRect(box.left() + box.width(), box.top(), markWidth + metrics.horizontalAdvance(name) + 9,
                    box.height());
        if (box.right() > area.right() + 9 && box.left() > area.left())
            box.moveTo(area.left(), box.top() + box.height());
        if (painter == nullptr)
            continue;
        const QColor colour = legibleOn(plot.palette().color(QPalette::Active, QPalette::Base), entry.colour);
        const QCPScatterStyle mark(entry.shape, QPen(colour), entry.hollow ? QBrush() : QBrush(colour), 7);
        mark.applyTo(painter, {});
        mark.drawShape(painter, box.left() + 5, box.center().y() + 1);
        painter->setPen(ink);
        painter->drawText(box.adjusted(markWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, name);
    }
    return entries.isEmpty() ? captionHeight : box.bottom() + 3 - area.top();
}

} // namespace gv
