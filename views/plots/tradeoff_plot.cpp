#include "views/plots/tradeoff_plot.h"

#include "model/audit/threat.h"
#include "model/report/colours.h"

namespace gv {

TradeoffPlot::TradeoffPlot() : RunPlot("tradeoffPlot", {}, {}) {}

void TradeoffPlot::showRuns(RunView view, const Metric& x, const Metric& y) {
    wipe();
    _view = std::move(view);
    _settings.clear();
    _front.clear();
    _files.clear();
    for (const RunRecord& run : _view.runs)
        if (!run.recipe.embeddingFile.isEmpty() && !_files.contains(run.recipe.embeddingFile))
            _files << run.recipe.embeddingFile;
    std::vector<SeedGroup> groups = groupOverSeeds(_view.runs);
    std::array<std::vector<double>, 2> reach;
    for (const SeedGroup& group : groups) {
        const Setting setting{group, group.spread(x.key), group.spread(y.key)};
        if (std::isnan(setting.x.mean + setting.y.mean))
            continue;
        _settings.push_back(setting);
        for (const auto& [values, spread] : {std::pair{&reach[0], setting.x}, {&reach[1], setting.y}})
            values->insert(values->end(),
                           {spread.mean, spread.mean - spread.deviation, spread.mean + spread.deviation});
    }
    // A quick audit's few attackers would flatter a run.
    std::erase_if(groups, [](const SeedGroup& group) { return group.first().depth == AuditDepth::Quick; });
    for (const int place : paretoFront(groups, x, y))
        _front << QPointF(groups[place].spread(x.key).mean, groups[place].spread(y.key).mean);
    for (const auto& [axis, metric, values] : {std::tuple{xAxis, &x, &reach[0]}, {yAxis, &y, &reach[1]}}) {
        axis->setLabel(metricLabel(*metric, _view.current));
        if (metric->isLeakage) {
            values->insert(values->end(), {0.5, 0.6});
            shadeChance(_view.current.metric("chance_high"), axis->orientation());
        }
        for (const Threat& threat : allThreats())
            if (const auto limit = limitFor(_view.current.plan.recipient, threat.key);
                limit && riskKey(threat.key) == metric->key) {
                values->insert(values->end(), {0, *limit});
                markLimit(*limit, axis->orientation());
            }
        fit(*axis, *values);
    }
    setKey(keyEntries());
}

KeyEntry TradeoffPlot::markFor(const Recipe& recipe) const {
    KeyEntry mark = markOf(recipe);
    if (recipe.isUnprotected())
        mark.name = tr("unprotected");
    if (!recipe.embeddingFile.isEmpty()) {
        mark.name = recipe.label();
        mark.colour = classColour(static_cast<int>(_files.indexOf(recipe.embeddingFile)));
    }
    return mark;
}

QList<KeyEntry> TradeoffPlot::keyEntries() const {
    QMap<QString, KeyEntry> marks;
    for (const Setting& setting : _settings) {
        const KeyEntry mark = markFor(setting.group.first().recipe);
        marks[mark.name] = mark;
    }
    QList<KeyEntry> entries = marks.values();
    if (_front.size() > 1)
        entries << KeyEntry{{}, tr("— Pareto front"), QCPScatterStyle::ssNone};
    if (std::any_of(_settings.begin(), _settings.end(),
                    [](const Setting& setting) { return setting.group.decision() == Outcome::WithinLimits; }))
        entries << KeyEntry{{}, tr("✓ within limits"), QCPScatterStyle::ssNone};
    return entries;
}

void TradeoffPlot::drawSetting(QCPPainter& painter, const Setting& setting) {
    const std::vector<const RunRecord*>& runs = setting.group.runs;
    const auto any = [&](auto test) { return std::any_of(runs.begin(), runs.end(), test); };
    const bool faded = showsSelection() && !any([&](const RunRecord* run) { return !_view.isFaded(*run); });
    const bool isCurrent = any([&](const RunRecord* run) { return run->number == _view.current.number; });
    const RunRecord& shown = isCurrent ? _view.current : setting.group.first();
    const KeyEntry mark = markFor(shown.recipe);
    const QPointF at = pixelAt(setting.mean());
    painter.setPen(QPen(faded ? ink(25) : legible(mark.colour), 1));
    for (const QPointF bar : {QPointF(setting.x.deviation, 0), QPointF(0, setting.y.deviation)})
        if (bar.x() + bar.y() > 0)
            painter.drawLine(pixelAt(setting.mean() - bar), pixelAt(setting.mean() + bar));
    drawMark(painter, at, shown, mark, faded, 8);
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
        drawNote(painter, _view.runs.empty() ? tr("Each run adds a point here.")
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
}

} // namespace gv
