#pragma once

#include "views/plots/parallel_plot.h"
#include "views/plots/parameter_plots.h"
#include "views/table.h"

namespace gv {

/// What each parameter does to the figures: all at once, one, two, and how much.
class ParametersView : public QWidget {
    Q_OBJECT

public:
    ParametersView();

    void showRuns(const RunView& view, const Metric& x, const Metric& y);

signals:
    void runsSelected(const QSet<int>& numbers);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerParameters(const QStringList& keys);
    void refresh();

    RunView _view;
    std::array<Metric, 2> _metrics{metricNamed("leakage"), metricNamed("task_auc")};
    ParallelPlot* _parallel = new ParallelPlot;
    SensitivityPlot* _sensitivity = new SensitivityPlot;
    HeatMap* _heat = new HeatMap;
    Table* _importance = new Table("importance", tr("What matters"));
    QComboBox* _heatMetric;
    /// Of the sensitivity plot, then the heat map's two.
    std::array<QComboBox*, 3> _parameters{};
};

} // namespace gv
