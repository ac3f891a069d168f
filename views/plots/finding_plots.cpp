#include "views/plots/finding_plots.h"

#include "model/report/colours.h"

namespace gv {
FindingsPlot::FindingsPlot() : Plot("findingsPlot", tr("Risk; the upright bar is the limit"), {}) {
    xAxis->setRange(-0.02, 1.02);
    yAxis2->setVisible(true);
}

void FindingsPlot::showFindings(std::vector<Finding> findings) {
    _findings = std::move(findings);
    QStringList titles;
    QStringList states;
    for (const Finding& finding : _findings) {
        // That wording does not list the columns, which the detail does.
        titles << findingLabel(finding, Audience::Recipient);
        states << findingState(finding);
    }
    nameRows(*yAxis, titles, 560);
    nameRows(*yAxis2, states, 220);
    redraw();
}

int FindingsPlot::neededHeight() const {
    return 56 + static_cast<int>(_findings.size()) * (fontMetrics().height() + 6);
}

void FindingsPlot::mark(int place) {
    _marked = place;
    redraw();
}

void FindingsPlot::sketch(QCPPainter& painter) {
    for (int row = 0; row < std::ssize(_findings); ++row) {
        const Finding& finding = _findings[row];
        const auto at = [&](double risk, double offset = 0) { return pixelAt({risk, row + offset}); };
        if (row == _marked && showsSelection())
            painter.fillRect(QRectF(at(-0.02, -0.5), at(1.02, 0.5)), ink(22));
        if (const std::optional<double> limit = finding.limit ? finding.limit : finding.waivedLimit) {
            painter.setPen(
                QPen(ink(finding.limit ? 255 : 90), 2, finding.limit ? Qt::SolidLine : Qt::DotLine));
            painter.drawLine(at(*limit, -0.4), at(*limit, 0.4));
        }
        if (std::isnan(finding.risk.value))
            continue;
        const QColor colour = legible(outcomeColour(finding.outcome()));
        painter.setPen(QPen(colour, 2));
        painter.drawLine(at(finding.risk.low), at(finding.risk.high));
        painter.setBrush(finding.limit ? QBrush(colour) : palette().base());
        painter.drawEllipse(at(finding.risk.value), 4.5, 4.5);
    }
}

void FindingsPlot::choose(int place) {
    if (place >= 0 && place < std::ssize(_findings))
        emit findingChosen(place);
}

void FindingsPlot::mousePressEvent(QMouseEvent* event) {
    choose(static_cast<int>(std::lround(yAxis->pixelToCoord(event->position().y()))));
    Plot::mousePressEvent(event);
}

void FindingsPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        choose(_marked + (event->key() == Qt::Key_Up ? -1 : 1));
    else
        Plot::keyPressEvent(event);
}

ScoresPlot::ScoresPlot(const QString& name, const QString& label) : Plot(name, label, {}) {
    xAxis->setRange(0, 1.02);
}

void ScoresPlot::showEmpty(const QString& advice) {
    _advice = advice;
    showScores({}, notANumber);
}

void ScoresPlot::showScores(std::vector<Score> scores, double line) {
    _scores = std::move(scores);
    _line = line;
    QStringList names;
    for (const Score& score : _scores)
        names << score.name;
    nameRows(*yAxis, names, 220);
    // A few bars should not grow fat.
    yAxis->setRangeUpper(std::max(3.6, yAxis->range().upper));
    xAxis->setVisible(!_scores.empty());
    yAxis->setVisible(!_scores.empty());
    redraw();
}

void ScoresPlot::sketch(QCPPainter& painter) {
    if (_scores.empty())
        drawNote(painter, _advice);
    QColor colour = classColour(4);
    colour.setAlpha(150);
    for (int row = 0; row < std::ssize(_scores); ++row) {
        const QRectF bar(pixelAt({0, row - 0.36}), pixelAt({std::fmax(0.0, _scores[row].value), row + 0.36}));
        painter.fillRect(bar, colour);
        painter.setPen(ink());
        painter.drawText(QRectF(bar.left() + 4, bar.center().y() - 10, 80, 20), Qt::AlignVCenter,
                         decimals(_scores[row].value));
    }
    painter.setPen(QPen(ink(), 1.5, Qt::DashLine));
    if (!std::isnan(_line))
        painter.drawLine(pixelAt({_line, -1}), pixelAt({_line, static_cast<double>(_scores.size())}));
}

} // namespace gv
