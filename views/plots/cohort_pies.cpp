#include "views/plots/cohort_pies.h"

namespace gv {
namespace {

QMap<int, int> mixOf(const Rows& members, const Colouring& colouring) {
    QMap<int, int> counts;
    for (const int person : members)
        ++counts[colouring.shade[person]];
    return counts;
}

} // namespace

int drawCohorts(QPainter& painter, const Picture& picture, const Colouring& colouring,
                const std::vector<bool>& lit, const QTransform& toPixels, const QRectF& area) {
    constexpr int fullTurn = 360 * 16;
    const auto count = static_cast<double>(picture.cohorts.size());
    const double usualRadius = std::clamp(0.3 * std::sqrt(area.width() * area.height() / count), 4.5, 12.0);
    const double usualSize = static_cast<double>(picture.order.size()) / count;
    const auto isLit = [&](const Rows& members) {
        return std::any_of(members.begin(), members.end(),
                           [&](int person) { return lit.empty() || lit[person]; });
    };
    QSet<QPoint> taken;
    painter.setPen(Qt::NoPen);
    for (const Rows& members : picture.cohorts) {
        const QPointF centre = toPixels.map(
            QPointF(picture.projection.points(members[0], 0), picture.projection.points(members[0], 1)));
        const QPoint square = (centre / (1.6 * usualRadius)).toPoint();
        if (!area.contains(centre) || (taken.contains(square) && (lit.empty() || !isLit(members))))
            continue;
        taken << square;
        const double radius =
            usualRadius * std::min(3.0, std::sqrt(static_cast<double>(members.size()) / usualSize));
        painter.setOpacity(isLit(members) ? 1 : 0.15);
        const QMap<int, int> mix = mixOf(members, colouring);
        double start = fullTurn / 4.0;
        for (const auto& [shade, people] : mix.asKeyValueRange()) {
            const double span = fullTurn * people / static_cast<double>(members.size());
            painter.setBrush(colouring.shades[shade]);
            painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                            static_cast<int>(start), static_cast<int>(std::ceil(span)));
            start += span;
        }
    }
    painter.setOpacity(1);
    return static_cast<int>(taken.size());
}

QString describeCohort(const Rows& members, const Colouring& colouring) {
    QStringList lines{fill(Text::tr("A cohort of %1 people"), members.size())};
    const QMap<int, int> mix = mixOf(members, colouring);
    for (const auto& [shade, people] : mix.asKeyValueRange())
        for (const KeyEntry& entry : colouring.key)
            if (entry.colour == colouring.shades[shade])
                lines << entry.name + ": " + asText(people);
    return lines.join('\n');
}

} // namespace gv
