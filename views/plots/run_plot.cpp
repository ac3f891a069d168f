#include "views/plots/run_plot.h"

#include "model/methods/registry.h"
#include "model/report/colours.h"

namespace gv {

RunRecords RunView::siblings() const {
    RunRecords found = runs;
    std::erase_if(found, [&](const RunRecord& run) {
        return run.recipe.name() != current.recipe.name() || run.provisional() != current.provisional();
    });
    return found;
}

QStringList variedParameters(const RunRecords& runs) {
    QMap<QString, QSet<double>> values;
    for (const RunRecord& run : runs) {
        const QMap<QString, double> own = run.parameters();
        for (const auto& [key, value] : own.asKeyValueRange())
            values[key] << value;
    }
    QStringList keys = values.keys();
    keys.removeIf([&](const QString& key) { return values[key].size() < 2; });
    return keys;
}

QString metricLabel(const Metric& metric, const RunRecord& run) {
    if (!metric.key.endsWith("accuracy"))
        return metric.label;
    return fill(Text::tr("%1 (majority %2)"), metric.label,
                decimals(run.metric(QString(metric.key).replace("accuracy", "majority"))));
}

KeyEntry markOf(const Recipe& recipe) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssTriangleInverted};
    if (recipe.steps.empty())
        return {Qt::gray, recipe.name(), QCPScatterStyle::ssStar};
    const auto place = static_cast<int>(recipe.steps.front().method - allMethods().data());
    return {recipe.isUnprotected() ? QColor(Qt::gray) : classColour(place % 7), recipe.name(),
            shapes[(place + 2 * (recipe.steps.size() - 1)) % shapes.size()]};
}

void RunPlot::sketch(QCPPainter& painter) {
    // An export must leave the clickable marks where the screen has them.
    if (!painter.modes().testFlag(QCPPainter::pmNoCaching))
        _marks.clear();
    sketchRuns(painter);
}

void RunPlot::drawMark(QCPPainter& painter, QPointF pixel, const RunRecord& run, KeyEntry mark, bool faded,
                       double size) {
    mark.colour = legible(mark.colour);
    mark.colour.setAlpha(faded && showsSelection() ? 50 : 230);
    const QCPScatterStyle style(mark.shape, QPen(mark.colour, 1.5),
                                run.provisional() ? QBrush() : QBrush(mark.colour), size);
    style.applyTo(&painter, {});
    style.drawShape(&painter, pixel);
    if (run.number > 0 && !painter.modes().testFlag(QCPPainter::pmNoCaching))
        _marks.push_back({pixel, run.number, run.title()});
}

void RunPlot::fit(QCPAxis& axis, const std::vector<double>& values) {
    double low = notANumber;
    double high = notANumber;
    for (const double value : values) {
        low = std::fmin(low, value);
        high = std::fmax(high, value);
    }
    const double margin = std::max(0.14 * (high - low), 0.01);
    axis.setRange(std::isnan(low) ? QCPRange(0.5, 1) : QCPRange(low - margin, high + margin));
}

const RunPlot::Mark* RunPlot::markAt(QPointF pixel) const {
    const auto distance = [&](const Mark& mark) { return QLineF(pixel, mark.pixel).length(); };
    const auto nearest = std::min_element(_marks.begin(), _marks.end(), [&](const Mark& a, const Mark& b) {
        return distance(a) < distance(b);
    });
    return nearest != _marks.end() && distance(*nearest) < 14 ? &*nearest : nullptr;
}

void RunPlot::mousePressEvent(QMouseEvent* event) {
    if (const Mark* mark = markAt(event->position()); mark != nullptr && event->button() == Qt::LeftButton)
        emit runChosen(mark->number);
    Plot::mousePressEvent(event);
}

void RunPlot::mouseMoveEvent(QMouseEvent* event) {
    const Mark* mark = markAt(event->position());
    showHover(event, mark != nullptr ? mark->title : QString());
    Plot::mouseMoveEvent(event);
}

} // namespace gv
