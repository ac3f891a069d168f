#include "views/plots/run_plot.h"

#include "model/audit/reasons.h"
#include "model/methods/registry.h"
#include "model/report/colours.h"

namespace gv {

RunRecords RunView::siblings() const {
    // The unprotected features have no parameters, so the latest method stands in for them.
    const auto latest = std::find_if(runs.rbegin(), runs.rend(),
                                     [](const RunRecord& run) { return !run.recipe.isUnprotected(); });
    const RunRecord& model =
        (current.recipe.isUnprotected() || current.depth == AuditDepth::Quick) && latest != runs.rend()
            ? *latest
            : current;
    const QString method = model.recipe.name();
    const bool provisional = model.provisional();
    RunRecords found = runs;
    std::erase_if(found, [&](const RunRecord& run) {
        return run.recipe.name() != method || run.provisional() != provisional;
    });
    return found;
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
        _marks.push_back({pixel, run.number,
                          run.title() + '\n' + run.state() +
                              (run.deciding ? ": " + outcomeReason(*run.deciding) : QString())});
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
