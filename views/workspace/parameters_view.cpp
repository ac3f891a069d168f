#include "views/workspace/parameters_view.h"

#include "model/sweep/importance.h"
#include "views/style/card.h"
#include "views/style/panels.h"
#include "views/workspace/runs_view.h"

namespace gv {

ParametersView::ParametersView()
    : _heatMetric(metricChooser("heatFigure", tr("Figure in the cells"), riskKey("inference"))) {
    for (QComboBox*& box : _parameters)
        box = makeChooser({}, tr("Parameter"), 6);
    const auto panel = [](const QString& title, const QString& help,
                          std::initializer_list<LayoutItem> controls, QWidget* body) {
        return asPanel(cardOf(title, help, controls, named(body, title)), title);
    };
    QWidget* upper = splitterOf(
        "parametersUpper", Qt::Horizontal,
        {{panel(
              tr("All parameters"),
              tr("Each line is a run. Drag along an axis to select a range, and click the axis to clear it."),
              {}, _parallel),
          680},
         {panel(tr("What matters"),
                tr("The share of each figure's variation that a parameter explains alone, over the runs of "
                   "the chosen run's method."),
                {}, _importance),
          390}});
    QWidget* lower = splitterOf(
        "parametersLower", Qt::Horizontal,
        {{panel(tr("One parameter"),
                tr("The trade-off plot's two figures, for the chosen run's method. Lines join the means."),
                {{}, _parameters[0]}, _sensitivity),
          470},
         {panel(tr("Two parameters"), tr("Each cell is a mean. Click one to select its runs."),
                {{_parameters[1], 2}, {_parameters[2], 2}, {_heatMetric, 3}}, _heat),
          600}});
    setLayout(stackOf({splitterOf("parametersRows", Qt::Vertical, {{upper, 280}, {lower, 300}})}));
    layout()->setContentsMargins({});

    for (QComboBox* box : {_heatMetric, _parameters[0], _parameters[1], _parameters[2]})
        connect(box, &QComboBox::activated, this, &ParametersView::refresh);
    connect(_parallel, &ParallelPlot::runsSelected, this, &ParametersView::runsSelected);
    connect(_heat, &HeatMap::runsSelected, this, &ParametersView::runsSelected);
    connect(_sensitivity, &RunPlot::runChosen, this, [this](int number) { emit runsSelected({number}); });
}

void ParametersView::showRuns(const RunView& view, const Metric& x, const Metric& y) {
    _view = view;
    _metrics = {x, y};
    refresh();
}

void ParametersView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void ParametersView::offerParameters(const QStringList& keys) {
    for (QComboBox* box : _parameters) {
        box->setEnabled(!keys.isEmpty());
        if (box->property("keys") == keys)
            continue;
        const QString chosen = box->currentText();
        box->setProperty("keys", keys);
        box->clear();
        box->addItems(keys);
        box->setCurrentText(chosen);
    }
    if (_parameters[1]->currentIndex() == _parameters[2]->currentIndex() && keys.size() > 1)
        _parameters[2]->setCurrentIndex(_parameters[1]->currentIndex() == 0 ? 1 : 0);
}

void ParametersView::refresh() {
    if (!isVisible())
        return;
    const RunRecords runs = _view.siblings();
    const QStringList parameters = variedParameters(runs);
    offerParameters(parameters);
    _parallel->showRuns(_view);
    _sensitivity->showRuns(_view, _parameters[0]->currentText(), _metrics[0], _metrics[1]);
    _heat->showRuns(_view, _parameters[1]->currentText(), _parameters[2]->currentText(),
                    chosenMetric(_heatMetric));
    _importance->showEmpty(
        SensitivityPlot::tr("Sweep a parameter of the chosen run's method to see its effect here."));
    if (parameters.isEmpty())
        return;
    // Cells are worked out only as they come into view.
    const QStringList figures{riskKey("inference"),
                              riskKey("reidentification"),
                              "leakage",
                              "task_auc",
                              "retained_r2",
                              "link_auc",
                              "seconds"};
    _importance->showCells(
        QStringList{tr("Figure")} + parameters, static_cast<int>(figures.size()), [=](int row, int column) {
            return column == 0 ? metricNamed(figures[row]).label
                               : percent(importance(runs, parameters[column - 1], figures[row]));
        });
}

} // namespace gv
