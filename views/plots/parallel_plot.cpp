#include "views/plots/parallel_plot.h"

namespace gv {

ParallelPlot::ParallelPlot() : Plot("parallelPlot", {}, {}) {
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    yAxis->setRange(-0.08, 1.18);
    axisRect()->setMinimumMargins({});
}

void ParallelPlot::addUpright(const QString& key, const QString& label, const std::vector<double>& values) {
    const double low = std::accumulate(values.begin(), values.end(), notANumber,
                                       [](double a, double b) { return std::fmin(a, b); });
    const double high = std::accumulate(values.begin(), values.end(), notANumber,
                                        [](double a, double b) { return std::fmax(a, b); });
    if (std::isnan(low))
        return;
    const bool logarithmic = label == key && low > 0 && high > 30 * low;
    Upright& upright = _uprights.emplace_back(Upright{key, label});
    for (const double value : values)
        upright.heights.push_back(high == low ? value - low + 0.5
                                              : (logarithmic ? std::log(value / low) / std::log(high / low)
                                                             : (value - low) / (high - low)));
    for (const double share : high == low ? std::vector{0.5} : std::vector{0.0, 0.5, 1.0})
        upright.ticks.emplace_back(share, QString::number(logarithmic ? low * std::pow(high / low, share)
                                                                      : std::lerp(low, high, share),
                                                          'g', 3));
}

void ParallelPlot::showRuns(RunView view) {
    _view = std::move(view);
    _uprights.clear();
    if (_dragged.isEmpty() && _view.selected != _brushed)
        _brushes.clear();
    const auto collect = [&](auto valueOf) {
        std::vector<double> values;
        for (const RunRecord& run : _view.runs)
            values.push_back(valueOf(run));
        return values;
    };
    QMap<QString, RunRecords> byMethod;
    for (const RunRecord& run : _view.runs)
        byMethod[run.recipe.label()].push_back(run);
    if (const QStringList methods = byMethod.keys(); methods.size() > 1) {
        addUpright("method", tr("Method"), collect([&](const RunRecord& run) {
                       return static_cast<double>(methods.indexOf(run.recipe.label()));
                   }));
        _uprights.back().ticks.clear();
        for (int place = 0; place < methods.size(); ++place)
            _uprights.back().ticks.emplace_back(place / static_cast<double>(methods.size() - 1),
                                                methods[place]);
    }
    QStringList keys;
    for (const RunRecords& runs : std::as_const(byMethod))
        keys += variedParameters(runs);
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys))
        addUpright(key, key,
                   collect([&](const RunRecord& run) { return run.parameters().value(key, notANumber); }));
    for (const char* key : {"risk_inference", "task_auc", "retained_r2"})
        addUpright(key, metricNamed(key).label,
                   collect([&](const RunRecord& run) { return run.metric(key); }));
    xAxis->setRange(-0.5, static_cast<double>(_uprights.size()) - 0.5);
    redraw();
}

QPointF ParallelPlot::pixelOn(const QString& key, double share) const {
    const auto upright = std::find_if(_uprights.begin(), _uprights.end(),
                                      [&](const Upright& each) { return each.key == key; });
    return pixelAt({static_cast<double>(upright - _uprights.begin()), share});
}

void ParallelPlot::drawRun(QCPPainter& painter, std::size_t run, const QPen& pen) const {
    QPen dotted = pen;
    dotted.setStyle(Qt::DotLine);
    std::optional<QPointF> from;
    for (std::size_t place = 0; place < _uprights.size(); ++place) {
        const QPointF to(static_cast<double>(place), _uprights[place].heights[run]);
        if (std::isnan(to.y()))
            continue;
        // Dotted where it passes a parameter that its method lacks.
        painter.setPen(from && to.x() - from->x() > 1 ? dotted : pen);
        if (from)
            painter.drawLine(pixelAt(*from), pixelAt(to));
        from = to;
    }
}

void ParallelPlot::drawUprights(QCPPainter& painter) const {
    for (const Upright& upright : _uprights) {
        const auto at = [&](double share) { return pixelOn(upright.key, share); };
        if (_brushes.contains(upright.key) && showsSelection())
            painter.fillRect(QRectF(at(_brushes[upright.key].first) - QPointF(7, 0),
                                    at(_brushes[upright.key].second) + QPointF(7, 0))
                                 .normalized(),
                             ink(60));
        painter.setPen(ink());
        painter.drawLine(at(0), at(1));
        painter.drawText(QRectF(at(1.1) - QPointF(90, 12), QSizeF(180, 24)), Qt::AlignCenter, upright.label);
        for (const auto& [share, text] : upright.ticks) {
            const QRectF box = painter.boundingRect(QRectF(at(share) + QPointF(4, -10), QSizeF(150, 20)),
                                                    Qt::AlignVCenter, text);
            painter.fillRect(box, legend->brush());
            painter.drawText(box, Qt::AlignVCenter, text);
        }
    }
}

void ParallelPlot::sketch(QCPPainter& painter) {
    if (_view.runs.size() < 2) {
        drawNote(painter, tr("With two or more runs, each is a line through its parameters and results."));
        return;
    }
    // Thin lines without smoothing keep thousands of runs quick.
    painter.setAntialiasing(_view.runs.size() <= 300);
    for (const bool faded : {true, false})
        for (std::size_t run = 0; run < _view.runs.size(); ++run)
            if (_view.isFaded(_view.runs[run]) == faded)
                drawRun(
                    painter, run,
                    QPen(faded && showsSelection() ? ink(25) : legible(markOf(_view.runs[run].recipe).colour),
                         0));
    painter.setAntialiasing(true);
    if (const RunRecord* current = findRecord(_view.runs, _view.current.number);
        current != nullptr && showsSelection())
        drawRun(painter, current - _view.runs.data(), QPen(ink(), 2.5));
    drawUprights(painter);
}

void ParallelPlot::mousePressEvent(QMouseEvent* event) {
    for (const Upright& upright : _uprights) {
        if (event->button() != Qt::LeftButton ||
            std::abs(pixelOn(upright.key, 0).x() - event->position().x()) > 25)
            continue;
        _dragged = upright.key;
        const double height = yAxis->pixelToCoord(event->position().y());
        _brushes[_dragged] = {height, height};
    }
}

void ParallelPlot::mouseMoveEvent(QMouseEvent* event) {
    if (_dragged.isEmpty())
        return;
    _brushes[_dragged].second = yAxis->pixelToCoord(event->position().y());
    redraw();
}

void ParallelPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (_dragged.isEmpty())
        return;
    mouseMoveEvent(event);
    if (std::abs(_brushes[_dragged].first - _brushes[_dragged].second) < 0.02)
        _brushes.remove(_dragged);
    _dragged.clear();
    selectBrushed();
}

void ParallelPlot::selectBrushed() {
    _brushed.clear();
    for (std::size_t run = 0; run < _view.runs.size() && !_brushes.isEmpty(); ++run) {
        const auto passes = [&](const Upright& upright) {
            const auto [from, to] = _brushes.value(upright.key);
            return !_brushes.contains(upright.key) ||
                   (upright.heights[run] >= std::min(from, to) && upright.heights[run] <= std::max(from, to));
        };
        if (std::all_of(_uprights.begin(), _uprights.end(), passes))
            _brushed << _view.runs[run].number;
    }
    emit runsSelected(_brushed);
}

} // namespace gv
