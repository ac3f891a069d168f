#include "views/plots/tradeoff_plot.h"

#include "model/audit/threat.h"
#include "model/report/colours.h"

#include <set>

namespace gv {

namespace {

/// The mean over the seeds, and the mean of their bounds or, for a figure that has none, a deviation each
/// way.
Estimate intervalOf(const SeedGroup& group, const QString& key) {
    const Spread spread = group.spread(key);
    const double low = group.spread(key + "_low").mean;
    return std::isnan(low)
               ? Estimate{spread.mean, spread.mean - spread.deviation, spread.mean + spread.deviation}
               : Estimate{spread.mean, low, group.spread(key + "_high").mean};
}

} // namespace

TradeoffPlot::TradeoffPlot() : RunPlot("tradeoffPlot", {}, {}) {
    setAccessibleName(tr("Trade-off plot"));
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
}

void TradeoffPlot::showRuns(RunView view, const Metric& x, const Metric& y, const QString& colourBy) {
    wipe();
    _view = std::move(view);
    const std::array zoom{xAxis->range(), yAxis->range()};
    const bool staysZoomed =
        std::exchange(_keys, {x.key, y.key}) == std::array{x.key, y.key} && zoom != _whole;
    _settings.clear();
    _front.clear();

    const std::vector<SeedGroup> groups = groupOverSeeds(_view.runs);
    std::array<std::vector<double>, 2> reach;
    for (const SeedGroup& group : groups) {
        const Setting setting{group, intervalOf(group, x.key), intervalOf(group, y.key)};
        if (std::isnan(setting.x.value + setting.y.value))
            continue;
        _settings.push_back(setting);
        // Among many runs, wide intervals would squeeze the marks together.
        for (const auto& [values, figure] : {std::pair{&reach[0], setting.x}, {&reach[1], setting.y}})
            values->insert(values->end(), {figure.value, groups.size() <= 6 ? figure.low : notANumber,
                                           groups.size() <= 6 ? figure.high : notANumber});
    }
    for (const int place : paretoFront(groups, x, y))
        _front << QPointF(groups[place].spread(x.key).mean, groups[place].spread(y.key).mean);

    for (const auto& [axis, metric, values] : {std::tuple{xAxis, &x, &reach[0]}, {yAxis, &y, &reach[1]}}) {
        axis->setLabel(metricLabel(*metric, _view.current));
        if (metric->isLeakage) {
            values->insert(values->end(), {0.5, 0.6});
            shadeChance(_view.current.metric("chance_high"), axis->orientation());
        }
        std::optional<double> limit;
        for (const Threat& threat : allThreats())
            if (riskKey(threat.key) == metric->key)
                limit = limitFor(_view.current.plan.recipient, threat.key);
        if (limit)
            values->push_back(*limit);
        fit(*axis, *values);
        if (limit)
            markLimit(*limit, axis->orientation());
        const bool logarithmic = metric->key == linkEpsilonKey;
        axis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis->setTicker(logarithmic ? QSharedPointer<QCPAxisTickerLog>::create()
                                    : QSharedPointer<QCPAxisTicker>::create());
        axis->ticker()->setTickCount(4);
        std::erase_if(*values, [](double value) { return std::isnan(value); });
        if (logarithmic && !values->empty())
            axis->setRange(std::ranges::min(*values) / 1.5, std::ranges::max(*values) * 1.5);
    }
    _whole = {xAxis->range(), yAxis->range()};
    if (staysZoomed) {
        xAxis->setRange(zoom[0]);
        yAxis->setRange(zoom[1]);
    }
    colourSettings(colourBy);
}

void TradeoffPlot::showAll() {
    xAxis->setRange(_whole[0]);
    yAxis->setRange(_whole[1]);
    redraw();
}

void TradeoffPlot::colourSettings(const QString& colourBy) {
    constexpr int mostNamed = 5;
    std::set<double> values;
    QStringList files;
    for (const RunRecord& run : _view.runs) {
        if (run.parameters().contains(colourBy))
            values.insert(run.parameters()[colourBy]);
        if (!files.contains(run.recipe.embeddingFile))
            files << run.recipe.embeddingFile;
    }
    const auto last = static_cast<int>(values.size()) - 1;
    std::map<std::pair<int, QString>, KeyEntry> key;
    for (Setting& setting : _settings) {
        const RunRecord& run = setting.group.first();
        KeyEntry& mark = setting.mark = markOf(run.recipe);
        mark.name = run.recipe.isUnprotected() ? tr("unprotected") : run.recipe.label();
        if (colourBy == byMethod && !run.recipe.embeddingFile.isEmpty())
            mark.colour = classColour(static_cast<int>(files.indexOf(run.recipe.embeddingFile)));
        else if (colourBy != byMethod)
            mark.colour = unknownColour();
        key[{0, mark.name}] = mark;
        if (colourBy == byDecision && run.decision) {
            mark.colour = outcomeColour(setting.group.decision());
            key[{1 + static_cast<int>(setting.group.decision()), {}}] = {
                mark.colour, outcomeLabel(setting.group.decision())};
        } else if (run.parameters().contains(colourBy)) {
            const double value = run.parameters()[colourBy];
            const auto rank = static_cast<int>(std::distance(values.begin(), values.find(value)));
            mark.colour = orderedColour(1.0 * rank / std::max(1, last));
            if (last < mostNamed || rank == 0 || rank == last / 2 || rank == last)
                key[{1 + rank, {}}] = {mark.colour,
                                       rank == 0 ? colourBy + ' ' + asText(value) : asText(value)};
        }
    }
    QList<KeyEntry> entries;
    for (const auto& [place, entry] : key)
        entries << entry;
    if (_front.size() > 1)
        entries << KeyEntry{{}, tr("— Pareto front"), QCPScatterStyle::ssNone};
    if (std::ranges::any_of(_settings, [](const Setting& setting) {
            return setting.group.decision() == Outcome::WithinLimits;
        }))
        entries << KeyEntry{{}, tr("✓ within limits"), QCPScatterStyle::ssNone};
    setKey(entries);
}

void TradeoffPlot::drawSetting(QCPPainter& painter, const Setting& setting) {
    const std::vector<const RunRecord*>& runs = setting.group.runs;
    const auto any = [&](auto test) { return std::any_of(runs.begin(), runs.end(), test); };
    const bool faded = showsSelection() && !any([&](const RunRecord* run) { return !_view.isFaded(*run); });
    const bool isCurrent = any([&](const RunRecord* run) { return run->number == _view.current.number; });
    const RunRecord& shown = isCurrent ? _view.current : setting.group.first();
    const QPointF at = pixelAt(setting.mean());
    QColor bars = legible(setting.mark.colour);
    bars.setAlpha(faded ? 14 : (isCurrent || _settings.size() <= 6 ? 220 : 90));
    painter.setPen(QPen(bars, isCurrent ? 1.5 : 1));
    for (const QLineF& bar : {QLineF(setting.x.low, setting.y.value, setting.x.high, setting.y.value),
                              QLineF(setting.x.value, setting.y.low, setting.x.value, setting.y.high)})
        // All runs are scored on the same few people, so their upright bars would only make a fence.
        if (!std::isnan(bar.dx() + bar.dy()) && (bar.dy() == 0 || isCurrent || _settings.size() <= 6))
            painter.drawLine(pixelAt(bar.p1()), pixelAt(bar.p2()));
    for (const RunRecord* seed : isCurrent&& runs.size() > 1 ? runs : std::vector<const RunRecord*>())
        if (const QPointF own(seed->metric(_keys[0]), seed->metric(_keys[1])); !std::isnan(own.x() + own.y()))
            drawMark(painter, pixelAt(own), *seed, setting.mark, false, 3);
    drawMark(painter, at, shown, setting.mark, faded, 8);
    painter.setPen(ink());
    painter.setBrush(Qt::NoBrush);
    if (isCurrent && showsSelection())
        painter.drawEllipse(at, 9, 9);
    // It may be over a limit that neither axis shows.
    if (setting.group.decision() == Outcome::WithinLimits)
        painter.drawText(at + QPointF(7, 14), QStringLiteral("✓"));
    if (any([](const RunRecord* run) { return run->notes.starred; }))
        painter.drawText(at + QPointF(7, -7), QStringLiteral("★"));
    const auto titled = std::find_if(runs.begin(), runs.end(),
                                     [](const RunRecord* run) { return !run->notes.name.isEmpty(); });
    if (titled != runs.end()) {
        const QString name =
            painter.fontMetrics().elidedText((*titled)->notes.name.simplified(), Qt::ElideRight, 180);
        const int width = painter.fontMetrics().horizontalAdvance(name);
        painter.drawText(at + QPointF(at.x() + width + 14 < axisRect()->right() ? 14 : -width - 14, 4), name);
    }
}

void TradeoffPlot::sketchRuns(QCPPainter& painter) {
    if (_settings.empty())
        drawNote(painter, _view.runs.empty()
                              ? tr("Each assessed run adds a point here. The best lie at the top left.")
                              : tr("No run has both of these figures."));
    const QRect area = axisRect()->rect();
    for (const Setting& setting : _settings) {
        if (setting.group.first().recipe.isUnprotected()) {
            const QPointF at = pixelAt(setting.mean());
            painter.setPen(QPen(ink(90), 1, Qt::DashLine));
            painter.drawLine(QLineF(area.left(), at.y(), at.x(), at.y()));
            painter.drawLine(QLineF(at.x(), at.y(), at.x(), area.bottom()));
        }
    }
    QPolygonF front;
    for (const QPointF point : std::as_const(_front))
        front << pixelAt(point);
    painter.setPen(QPen(ink(110), 1.5));
    painter.drawPolyline(front);
    for (const Setting& setting : _settings)
        drawSetting(painter, setting);
    if (_brush && showsSelection()) {
        painter.setPen(QPen(ink(), 1, Qt::DashLine));
        painter.setBrush(ink(20));
        painter.drawRect(*_brush);
    }
}

void TradeoffPlot::mousePressEvent(QMouseEvent* event) {
    const bool pans = event->modifiers().testFlag(Qt::ControlModifier);
    setInteraction(QCP::iRangeDrag, pans);
    if (event->button() == Qt::LeftButton && !pans)
        _brush = QRectF(event->position(), event->position());
    RunPlot::mousePressEvent(event);
}

void TradeoffPlot::mouseMoveEvent(QMouseEvent* event) {
    if (!_brush) {
        RunPlot::mouseMoveEvent(event);
        return;
    }
    _brush->setBottomRight(event->position());
    redraw();
}

void TradeoffPlot::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double leastDrag = 8;
    RunPlot::mouseReleaseEvent(event);
    const QRectF box = std::exchange(_brush, std::nullopt).value_or(QRectF()).normalized();
    redraw();
    if (box.width() + box.height() < leastDrag)
        return;
    QSet<int> numbers;
    for (const Setting& setting : _settings)
        for (const RunRecord* run : setting.group.runs)
            if (run->number > 0 && box.contains(pixelAt(setting.mean())))
                numbers << run->number;
    emit runsSelected(numbers);
}

} // namespace gv
