#include "model/report/charts.h"

#include "model/report/colours.h"
#include "model/report/document.h"

#include <QPainter>

namespace gv {
namespace {

constexpr int lineHeight = 18;
constexpr QRgb chartInk = 0x16181A;
constexpr QRgb chartRule = 0xE4E7EA;

/// An image, and the part of it that shows `range`, with y upward.
class Canvas {
public:
    Canvas(QSize size, const QMarginsF& margins, const QRectF& range)
        : _image(2 * size, QImage::Format_RGB32), _size(size), _area(QRectF({}, size) - margins),
          _range(range) {
        _image.fill(Qt::white);
        painter.begin(&_image);
        painter.scale(2, 2);
        painter.setRenderHint(QPainter::Antialiasing);
        QFont font("DejaVu Sans");
        font.setPixelSize(11);
        painter.setFont(font);
    }

    const QRectF& area() const { return _area; }
    QPointF at(QPointF point) const {
        return {_area.left() + _area.width() * (point.x() - _range.left()) / _range.width(),
                _area.bottom() - _area.height() * (point.y() - _range.top()) / _range.height()};
    }

    /// One line, centred on `y`.
    void text(double left, double y, double width, const QString& words, Qt::Alignment alignment) {
        painter.setPen(QColor(chartInk));
        painter.drawText(QRectF(left, y - lineHeight / 2.0, width, lineHeight),
                         static_cast<int>(alignment | Qt::AlignVCenter),
                         QFontMetricsF(painter.font()).elidedText(words.simplified(), Qt::ElideRight, width));
    }

    void line(QPointF from, QPointF to, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(at(from), at(to));
    }

    void mark(QPointF point, const QColor& colour, bool filled) {
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(filled ? colour : Qt::white);
        painter.drawEllipse(at(point), 4, 4);
    }

    void xAxis(const QString& title, const QStringList& steps = {}) {
        std::vector<double> ticks = ticksOver(_range.left(), _range.right());
        if (const Rows places = allRows(steps.size()); !steps.isEmpty())
            ticks.assign(places.begin(), places.end());
        for (const double tick : ticks) {
            line({tick, _range.top()}, {tick, _range.bottom()}, QColor(chartRule));
            text(at({tick, 0}).x() - 30, _area.bottom() + 9, 60, steps.value(std::lround(tick), asText(tick)),
                 Qt::AlignHCenter);
        }
        text(0, _area.bottom() + 26, _area.left() + _area.right(), title, Qt::AlignHCenter);
    }

    void yAxis(const QString& title) {
        for (const double tick : ticksOver(_range.top(), _range.bottom())) {
            line({_range.left(), tick}, {_range.right(), tick}, QColor(chartRule));
            text(0, at({0, tick}).y(), _area.left() - 5, asText(tick), Qt::AlignRight);
        }
        painter.save();
        painter.rotate(-90);
        text(-_area.bottom(), 8, _area.height(), title, Qt::AlignHCenter);
        painter.restore();
    }

    /// Along the bottom edge, as far as there is room.
    void key(const QStringList& names, const std::function<QColor(int)>& colourOf) {
        double left = _area.left();
        const double y = _size.height() - lineHeight / 2.0;
        for (int place = 0; place < names.size() && left < _size.width() - 40; ++place) {
            const double width =
                std::min({120.0, _size.width() - left - 12,
                          QFontMetricsF(painter.font()).horizontalAdvance(names[place]) + 2});
            painter.fillRect(QRectF(left, y - 4, 8, 8), colourOf(place));
            text(left + 12, y, width, names[place], Qt::AlignLeft);
            left += width + 24;
        }
    }

    QImage finished() {
        painter.end();
        return _image;
    }

private:
    /// Round numbers, about five of them.
    static std::vector<double> ticksOver(double low, double high) {
        const double power = std::pow(10, std::floor(std::log10((high - low) / 3)));
        const double fits = (high - low) / 3 / power;
        const double step = power * (fits >= 5 ? 5 : (fits >= 2 ? 2 : 1));
        std::vector<double> ticks;
        for (auto place = std::lround(std::ceil(low / step)); static_cast<double>(place) * step <= high;
             ++place)
            ticks.push_back(static_cast<double>(place) * step);
        return ticks;
    }

    QImage _image;
    QSize _size;
    QRectF _area;
    QRectF _range;

public:
    // Last, so that it ends before the image does.
    QPainter painter;
};

QRectF rangeOf(const std::vector<Series>& all, double xLimit) {
    QPolygonF reach;
    for (const Series& series : all)
        for (const ChartPoint& point : series.points)
            reach << point.at - point.error << point.at + point.error;
    if (!std::isnan(xLimit) && !reach.isEmpty())
        reach << QPointF(xLimit, reach.first().y());
    const QRectF box = reach.boundingRect();
    const double across = std::max(0.02, 0.08 * box.width());
    const double up = std::max(0.02, 0.12 * box.height());
    return box.adjusted(-across, -up, across, up);
}

/// More marks would only cover each other.
constexpr std::size_t mostMarks = 12'000;

/// A cohort's members lie on one spot, so it is drawn as a pie of their classes.
void drawCohorts(Canvas& canvas, const Picture& picture, const Labels& labels) {
    constexpr int wholeTurn = 360 * 16;
    const double radius = std::clamp(60 / std::sqrt(static_cast<double>(picture.cohorts.size())), 1.5, 7.0);
    for (const int cohort : Random(0, "drawn").sample(allRows(std::ssize(picture.cohorts)), mostMarks)) {
        const Rows& members = picture.cohorts[cohort];
        const auto spot = picture.projection.points.row(members[0]);
        const QRectF disc(canvas.at({spot[0], spot[1]}) - QPointF(radius, radius),
                          QSizeF(2 * radius, 2 * radius));
        canvas.painter.setBrush(unknownColour());
        canvas.painter.drawEllipse(disc);
        const std::vector<int> sizes = labels.classes.sizes(labels.classes.knownAmong(members));
        for (int label = 0, start = 0; label < labels.classes.count; ++label) {
            const int span = wholeTurn * sizes[label] / static_cast<int>(members.size());
            canvas.painter.setBrush(colourOfClass(labels, label));
            canvas.painter.drawPie(disc, std::exchange(start, start + span), span);
        }
    }
}

void drawPeople(Canvas& canvas, const Picture& picture, const Labels& labels) {
    const double radius = picture.order.size() > 3000 ? 0.9 : 1.5;
    for (const int person : std::span(picture.order).first(std::min(mostMarks, picture.order.size()))) {
        const int label = labels.classes.of[person];
        QColor colour = label == unknownClass ? unknownColour() : colourOfClass(labels, label);
        colour.setAlpha(130);
        canvas.painter.setBrush(colour);
        canvas.painter.drawEllipse(
            canvas.at({picture.projection.points(person, 0), picture.projection.points(person, 1)}), radius,
            radius);
    }
}

} // namespace

QImage intervalChart(const std::vector<IntervalRow>& rows, const QString& axis, double lowest,
                     double chance) {
    const auto count = static_cast<int>(rows.size());
    const bool hasStates =
        std::ranges::any_of(rows, [](const IntervalRow& row) { return !row.state.isEmpty(); });
    Canvas canvas({Document::pageWidth, 42 + lineHeight * count},
                  QMarginsF(hasStates ? 330 : 150, 4, hasStates ? 150 : 12, 38),
                  {lowest - 0.02, -0.5, 1.04 - lowest, 1.0 * count});
    if (!std::isnan(chance))
        canvas.painter.fillRect(
            QRectF(canvas.at({lowest, -0.5}), canvas.at({std::min(1.0, chance), count - 0.5})),
            QColor(chartRule));
    canvas.xAxis(axis);
    for (int place = 0; place < count; ++place) {
        const IntervalRow& row = rows[place];
        const double y = count - 1 - place;
        canvas.text(0, canvas.at({0, y}).y(), canvas.area().left() - 4, row.label, Qt::AlignRight);
        canvas.text(canvas.area().right() + 4, canvas.at({0, y}).y(), 146, row.state, Qt::AlignLeft);
        if (!std::isnan(row.limit))
            canvas.line({row.limit, y - 0.4}, {row.limit, y + 0.4},
                        QPen(row.filled ? QColor(chartInk) : unknownColour(), 2));
        if (std::isnan(row.estimate.value))
            continue;
        canvas.line({row.estimate.low, y}, {row.estimate.high, y}, QPen(row.colour, 2));
        canvas.mark({row.estimate.value, y}, row.colour, row.filled);
    }
    return canvas.finished();
}

QImage seriesChart(const std::vector<Series>& all, const SeriesAxes& axes, QSize size) {
    const QRectF range = rangeOf(all, axes.xLimit);
    Canvas canvas(size, {54, 6, 10, 56}, range);
    canvas.xAxis(axes.x, axes.steps);
    canvas.yAxis(axes.y);
    if (!std::isnan(axes.xLimit))
        canvas.line({axes.xLimit, range.top()}, {axes.xLimit, range.bottom()},
                    QPen(outcomeColour(Outcome::OverLimits), 1, Qt::DashLine));
    QStringList names;
    for (const Series& series : all) {
        const QColor colour = classColour(static_cast<int>(names.size()));
        names << series.name;
        for (const ChartPoint& point : series.points) {
            if (!axes.steps.isEmpty() && &point != series.points.data())
                canvas.line((&point - 1)->at, point.at, QPen(colour, 2));
            for (const QPointF bar : {QPointF(point.error.x(), 0), QPointF(0, point.error.y())})
                canvas.line(point.at - bar, point.at + bar, colour);
            canvas.mark(point.at, colour, point.filled);
            canvas.painter.setPen(point.ringed ? QPen(QColor(chartInk)) : Qt::NoPen);
            canvas.painter.setBrush(Qt::NoBrush);
            canvas.painter.drawEllipse(canvas.at(point.at), 9, 9);
        }
    }
    canvas.key(names, classColour);
    return canvas.finished();
}

QImage distributionChart(const std::vector<ColumnDistribution>& columns) {
    constexpr int across = 4;
    constexpr int height = 84;
    constexpr double width = 1.0 * Document::pageWidth / across - 12;
    const auto count = static_cast<int>(columns.size());
    Canvas canvas({Document::pageWidth, height * ((count + across - 1) / across)}, {}, {0, 0, 1, 1});
    for (int place = 0; place < count; ++place) {
        const ColumnDistribution& column = columns[place];
        const int line = place / across;
        const QPointF corner(place % across * (width + 12), line * height + height - 20);
        const double tallest =
            std::max({1e-9, std::ranges::max(column.before), std::ranges::max(column.after)});
        const double step = width / static_cast<double>(column.values.size());
        canvas.text(corner.x(), corner.y() - 54, width, column.name, Qt::AlignLeft);
        for (int bar = 0; bar < column.values.size(); ++bar)
            for (const auto& [share, offset, colour] : {std::tuple(column.before[bar], 0.0, unknownColour()),
                                                        {column.after[bar], 0.42, classColour(0)}})
                canvas.painter.fillRect(QRectF(corner + QPointF(step * (bar + offset), 0),
                                               QSizeF(0.42 * step, -42 * share / tallest))
                                            .normalized(),
                                        colour);
        const auto named = [](const QString& value) { return value.isEmpty() ? Text::tr("unknown") : value; };
        canvas.text(corner.x(), corner.y() + 8, width / 2 - 2, named(column.values.first()), Qt::AlignLeft);
        canvas.text(corner.x() + width / 2, corner.y() + 8, width / 2, named(column.values.last()),
                    Qt::AlignRight);
    }
    return canvas.finished();
}

QImage projectionChart(const OutlinedPicture& outlined, const Labels& labels, const QString& caption,
                       bool showsPoints) {
    const Picture& picture = *outlined.picture;
    Canvas canvas({Document::pageWidth / 2, 250}, {6, 22, 6, 22}, picture.frame);
    canvas.text(0, 10, Document::pageWidth / 2.0, caption, Qt::AlignHCenter);
    canvas.key(labels.classNames, [&](int label) { return colourOfClass(labels, label); });
    canvas.painter.setPen(QColor(chartRule));
    canvas.painter.drawRect(canvas.area());
    canvas.painter.setClipRect(canvas.area());
    canvas.painter.setPen(Qt::NoPen);
    if (showsPoints)
        (picture.cohorts.empty() ? drawPeople : drawCohorts)(canvas, picture, labels);
    for (const Contour& contour : outlined.contours)
        for (const QLineF& segment : contour.segments)
            canvas.line(segment.p1(), segment.p2(),
                        QPen(colourOfClass(labels, contour.label).darker(showsPoints ? 135 : 100),
                             contour.share < 0.6 ? 1.8 : 0.9));
    return canvas.finished();
}

} // namespace gv
