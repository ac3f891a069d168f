#pragma once

#include "model/data/labels.h"
#include "views/plots/run_plot.h"

namespace gv {

// Both plots take the runs of the current one's method. They average over seeds and over the other
// parameters. A parameter with many values is cut into ranges.

/// Two figures against one parameter.
class SensitivityPlot : public RunPlot {
    Q_OBJECT

public:
    SensitivityPlot();

    void showRuns(RunView view, const QString& parameter, const Metric& left, const Metric& right);

protected:
    void sketchRuns(QCPPainter& painter) override;

private:
    RunView _view;
    Labels _values;
    std::array<QString, 2> _metrics;
    QList<KeyEntry> _key;
};

/// One figure against two parameters.
class HeatMap : public Plot {
    Q_OBJECT

public:
    HeatMap();

    void showRuns(RunView view, const QString& across, const QString& upward, const Metric& metric);

signals:
    void runsSelected(const QSet<int>& numbers);

protected:
    void sketch(QCPPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Cell {
        QSet<int> runs;
        std::vector<double> values;
    };

    RunView _view;
    std::map<std::pair<int, int>, Cell> _cells;
};

} // namespace gv
