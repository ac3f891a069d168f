#include "views/plots/parameter_plots.h"

#include "model/report/colours.h"

namespace gv {
namespace {

/// Labels the axis with the parameter's values, one apart, and returns each run's place on it.
Labels placeAlong(QCPAxis& axis, const RunRecords& runs, const QString& parameter) {
    Column column{.name = parameter};
    for (const RunRecord& run : runs)
        column.numbers.push_back(run.parameters().value(parameter, notANumber));
    Labels labels = labelsOf(column, allRows(column.size()), 6);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int place = 0; place < labels.classes.count; ++place)
        ticker->addTick(place, labels.classNames[place]);
    axis.setTicker(ticker);
    axis.setLabel(parameter);
    axis.setRange(-0.5, std::max(1, labels.classes.count) - 0.5);
    return labels;
}

} // namespace

SensitivityPlot::SensitivityPlot() : RunPlot("sensitivityPlot", {}, {}) {
    yAxis2->setVisible(true);
}

void SensitivityPlot::showRuns(RunView view, const QString& parameter, const Metric& left,
                               const Metric& right) {
    _view = std::move(view);
    _view.runs = _view.siblings();
    _values = placeAlong(*xAxis, _view.runs, parameter);
    _metrics = {left.key, right.key};
    for (const auto& [axis, metric] : {std::pair{yAxis, &left}, {yAxis2, &right}}) {
        std::vector<double> values;
        for (const RunRecord& run : _view.runs)
            values.push_back(run.metric(metric->key));
        axis->setLabel(metricLabel(*metric, _view.current));
        fit(*axis, values);
    }
    _key = {{classColour(5), yAxis->label(), QCPScatterStyle::ssCircle},
            {classColour(0), yAxis2->label(), QCPScatterStyle::ssSquare}};
    setKey(_values.classes.count < 2 ? QList<KeyEntry>() : _key);
    for (QCPAxis* axis : {xAxis, yAxis, yAxis2})
        axis->setVisible(_values.classes.count >= 2);
    redraw();
}

void SensitivityPlot::sketchRuns(QCPPainter& painter) {
    if (_values.classes.count < 2) {
        drawNote(painter, tr("Sweep a parameter of the chosen run's method to see its effect here."));
        return;
    }
    for (int side = 0; side < 2; ++side) {
        const auto at = [&](int place, double value) {
            return QPointF(xAxis->coordToPixel(place) + 10 * side - 5,
                           (side == 0 ? yAxis : yAxis2)->coordToPixel(value));
        };
        std::vector<std::vector<double>> values(_values.classes.count);
        for (const int place : _values.classes.known()) {
            const RunRecord& run = _view.runs[place];
            const double value = values[_values.classes.of[place]].emplace_back(run.metric(_metrics[side]));
            if (!std::isnan(value))
                drawMark(painter, at(_values.classes.of[place], value), run, _key[side], _view.isFaded(run),
                         run.number == _view.current.number && showsSelection() ? 11 : 5);
        }
        QPolygonF means;
        for (int place = 0; place < _values.classes.count; ++place)
            if (const double mean = spreadOf(values[place]).mean; !std::isnan(mean))
                means << at(place, mean);
        painter.setPen(QPen(legible(_key[side].colour), 2));
        painter.drawPolyline(means);
    }
}

HeatMap::HeatMap() : Plot("heatMap", {}, {}) {}

void HeatMap::showRuns(RunView view, const QString& across, const QString& upward, const Metric& metric) {
    _view = std::move(view);
    const RunRecords runs = _view.siblings();
    const Classes columns = placeAlong(*xAxis, runs, across).classes;
    const Classes rows = placeAlong(*yAxis, runs, upward).classes;
    xAxis->setLabel(across.isEmpty()
                        ? QString()
                        : fill(tr("%1 (cells show: %2)"), across, metricLabel(metric, _view.current)));
    _cells.clear();
    for (const int place : across == upward ? Rows() : rows.knownAmong(columns.known())) {
        Cell& cell = _cells[{columns.of[place], rows.of[place]}];
        cell.runs << runs[place].number;
        cell.values.push_back(runs[place].metric(metric.key));
    }
    xAxis->setVisible(!_cells.empty());
    yAxis->setVisible(!_cells.empty());
    redraw();
}

void HeatMap::sketch(QCPPainter& painter) {
    if (_cells.empty())
        drawNote(painter, tr("Sweep two parameters of the chosen run's method to see them together here."));
    double low = notANumber;
    double high = notANumber;
    for (const auto& [place, cell] : _cells) {
        low = std::fmin(low, spreadOf(cell.values).mean);
        high = std::fmax(high, spreadOf(cell.values).mean);
    }
    for (const auto& [place, cell] : _cells) {
        const double mean = spreadOf(cell.values).mean;
        const QPointF centre(place.first, place.second);
        const QRectF box = QRectF(pixelAt(centre - QPointF(0.5, 0.5)), pixelAt(centre + QPointF(0.5, 0.5)))
                               .normalized()
                               .adjusted(1, 1, -1, -1);
        const QColor colour = std::isnan(mean)
                                  ? unknownColour()
                                  : orderedColour(high > low ? (mean - low) / (high - low) : 0.5);
        painter.fillRect(box, colour);
        painter.setPen(QPen(qGray(colour.rgb()) > 130 ? Qt::black : Qt::white, 2));
        painter.drawText(box, Qt::AlignCenter, decimals(mean, 3));
        if (showsSelection() && cell.runs.intersects(_view.selected))
            painter.drawRect(box.adjusted(3, 3, -3, -3));
    }
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
    const auto cell = _cells.find({qRound(xAxis->pixelToCoord(event->position().x())),
                                   qRound(yAxis->pixelToCoord(event->position().y()))});
    if (cell != _cells.end() && event->button() == Qt::LeftButton)
        emit runsSelected(cell->second.runs);
}

} // namespace gv
