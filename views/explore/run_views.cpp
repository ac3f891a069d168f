#include "views/explore/run_views.h"

#include "model/sweep/importance.h"
#include "views/dialogs.h"
#include "views/plots/parallel_plot.h"
#include "views/plots/parameter_plots.h"
#include "views/plots/tradeoff_plot.h"
#include "views/style/layout.h"
#include "views/style/panels.h"
#include "views/style/widgets.h"

namespace gv {
namespace {

QComboBox* metricChooser(const char* name, const QString& title, const QString& key) {
    auto* box = named(new QComboBox, title);
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(11);
    for (const Metric& metric : allMetrics()) {
        box->addItem(metric.label, metric.key);
        box->setItemData(box->count() - 1, asToolTip(metric.help), Qt::ToolTipRole);
    }
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box] { box->setToolTip(box->currentData(Qt::ToolTipRole).toString()); });
    box->setCurrentIndex(-1);
    box->setCurrentIndex(box->findData(key));
    return box;
}

const Metric& chosenMetric(const QComboBox* box) {
    return metricNamed(box->currentData().toString());
}

QWidget* viewTab(QWidget* view, QLayout* controls) {
    QWidget* tab = boxOf(stackOf({controls, {view, 1}}));
    tab->layout()->setContentsMargins(0, 4, 0, 0);
    return tab;
}

} // namespace

RunViews::RunViews(PeopleSelection& selection)
    : QSplitter(Qt::Vertical), _people(new PeopleView(selection)),
      _network(new NetworkView("network", selection)), _chosen(new ChosenPanel("traits", selection)),
      _filter(new FilterPanel("filter", selection)), _tradeoff(new TradeoffPlot), _parallel(new ParallelPlot),
      _sensitivity(new SensitivityPlot), _heat(new HeatMap),
      _xMetric(metricChooser("xFigure", tr("Figure across"), riskKey("inference"))),
      _yMetric(metricChooser("yFigure", tr("Figure upward"), "task_auc")),
      _heatMetric(metricChooser("heatFigure", tr("Figure in the cells"), riskKey("inference"))) {
    setObjectName("exploreRows");
    _lower->setObjectName("views");
    _lower->setDocumentMode(true);
    _lower->addTab(_people, tr("People"));
    _lower->addTab(_network, tr("Network"));
    _lower->addTab(viewTab(named(_parallel, tr("All parameters")),
                           rowOf({hintLabel(tr("Each line is a run. Drag along an axis to select "
                                               "a range, and click the axis to clear it."))})),
                   tr("All parameters"));
    _lower->addTab(viewTab(named(_sensitivity, tr("One parameter")),
                           rowOf({_parameters[0],
                                  {hintLabel(tr("The trade-off plot's two figures, for the "
                                                "chosen run's method. Lines join the means.")),
                                   1}})),
                   tr("One parameter"));
    _lower->addTab(viewTab(named(_heat, tr("Two parameters")),
                           rowOf({_parameters[1],
                                  _parameters[2],
                                  _heatMetric,
                                  {hintLabel(tr("Each cell is a mean. Click one to select its runs.")), 1}})),
                   tr("Two parameters"));
    _lower->addTab(viewTab(_comparison, rowOf({_comparisonHint})), tr("Compare"));
    _lower->addTab(
        viewTab(_importance,
                rowOf({hintLabel(tr("The share of each figure's variation that a parameter explains alone, "
                                    "over the runs of the chosen run's method."))})),
        tr("What matters"));
    _inspector->setObjectName("inspector");
    _inspector->setDocumentMode(true);
    _inspector->addTab(_chosen, tr("Selected"));
    _inspector->addTab(_filter, tr("Filter"));
    addWidget(splitterOf(
        "exploreUpper", Qt::Horizontal,
        {{asPanel(makeTradeoff(), tr("Trade-off plot")), 500}, {asPanel(_table, tr("Runs")), 510}}));
    addWidget(splitterOf("exploreLower", Qt::Horizontal,
                         {{asPanel(_lower, tr("People, network and parameters")), 740},
                          {asPanel(_inspector, tr("Selected people and filter")), 270}},
                         500));
    setSizes({345, 295});
    setHandleWidth(6);
    setChildrenCollapsible(false);
    connect(&selection, &PeopleSelection::changed, this, [this, &selection] {
        if (selection.hasChosen())
            _inspector->setCurrentWidget(_chosen);
    });

    for (QComboBox* box : {_xMetric, _yMetric, _heatMetric, _parameters[0], _parameters[1], _parameters[2]})
        connect(box, &QComboBox::activated, this, &RunViews::refresh);
    for (QComboBox* box : _parameters) {
        box->setAccessibleName(tr("Parameter"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    connect(_lower, &QTabWidget::currentChanged, this, &RunViews::refresh);
    connect(_table, &RunTable::runsSelected, this, &RunViews::select);
    connect(_parallel, &ParallelPlot::runsSelected, this, &RunViews::select);
    connect(_heat, &HeatMap::runsSelected, this, &RunViews::select);
    for (const RunPlot* plot : std::initializer_list<RunPlot*>{_tradeoff, _sensitivity})
        connect(plot, &RunPlot::runChosen, this, [this](int number) {
            select(QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)
                       ? _selected + QSet{number}
                       : QSet{number});
        });
    refresh();
}

QWidget* RunViews::makeTradeoff() {
    return boxOf(stackOf({rowOf({{_yMetric, 1}, new QLabel(tr("against")), {_xMetric, 1}}),
                          {named(_tradeoff, tr("Trade-off plot")), 1}}));
}

void RunViews::showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles) {
    _records = records;
    _selected.removeIf([&](int number) { return findRecord(records, number) == nullptr; });
    _table->showRuns(records, dataTitles);
    refresh();
}

void RunViews::showCurrent(const std::optional<RunRecord>& current) {
    const bool moved = current && (!_current || _current->number != current->number);
    if (moved && !_selected.contains(current->number))
        _selected = current->number > 0 ? QSet{current->number} : QSet<int>();
    if (current && current->plan.task.isEmpty() && _yMetric->currentData() == "task_auc")
        _yMetric->setCurrentIndex(_yMetric->findData("retained_r2"));
    // A run from before there were assessments has no risks.
    for (QComboBox* box : {_xMetric, _heatMetric})
        if (current && box->currentData() == riskKey("inference") &&
            std::isnan(current->metric(riskKey("inference"))))
            box->setCurrentIndex(box->findData("leakage"));
    _current = current;
    refresh();
}

void RunViews::showPeople(const SharedRun& shown) {
    const PeopleSource source(shown);
    _people->showRun(shown);
    _network->showPeople(source);
    _chosen->showRun(shown);
    _filter->showDataset(source.dataset);
}

void RunViews::select(const QSet<int>& numbers) {
    _selected = numbers;
    refresh();
    if (!numbers.isEmpty() && !(_current && numbers.contains(_current->number)))
        emit runChosen(*std::min_element(numbers.begin(), numbers.end()));
}

void RunViews::offerParameters(const QStringList& keys) {
    for (QComboBox* box : _parameters) {
        if (box->property("keys") == keys)
            continue;
        const QString chosen = box->currentText();
        box->setProperty("keys", keys);
        box->clear();
        box->addItems(keys);
        box->setEnabled(!keys.isEmpty());
        box->setCurrentText(chosen);
    }
    if (_parameters[1]->currentIndex() == _parameters[2]->currentIndex() && keys.size() > 1)
        _parameters[2]->setCurrentIndex(_parameters[1]->currentIndex() == 0 ? 1 : 0);
}

void RunViews::refresh() {
    RunView view{.selected = _selected};
    if (_current) {
        view.current = *_current;
        view.runs = comparableRuns(_records, *_current);
        if (_current->number == 0)
            view.runs.push_back(*_current);
    }
    _table->showSelection(_selected);
    _tradeoff->showRuns(view, chosenMetric(_xMetric), chosenMetric(_yMetric));
    const QWidget* tab = _lower->currentWidget();
    if (tab->isAncestorOf(_sensitivity) || tab->isAncestorOf(_heat))
        offerParameters(variedParameters(view.siblings()));
    if (tab->isAncestorOf(_parallel))
        _parallel->showRuns(view);
    if (tab->isAncestorOf(_sensitivity))
        _sensitivity->showRuns(view, _parameters[0]->currentText(), chosenMetric(_xMetric),
                               chosenMetric(_yMetric));
    if (tab->isAncestorOf(_heat))
        _heat->showRuns(view, _parameters[1]->currentText(), _parameters[2]->currentText(),
                        chosenMetric(_heatMetric));
    if (tab->isAncestorOf(_comparison))
        compare();
    if (tab->isAncestorOf(_importance))
        showImportance(view.siblings());
}

void RunViews::showImportance(const RunRecords& runs) {
    const QStringList parameters = variedParameters(runs);
    // Cells are worked out only as they come into view.
    _importance->showCells(
        parameters.isEmpty() ? QStringList{SensitivityPlot::tr(
                                   "Sweep a parameter of the chosen run's method to see its effect here.")}
                             : QStringList{tr("Figure")} + parameters,
        parameters.isEmpty() ? 0 : static_cast<int>(allMetrics().size()),
        [runs, parameters](int row, int column) {
            const Metric& metric = allMetrics()[row];
            if (column == 0)
                return metric.label;
            const double share = importance(runs, parameters[column - 1], metric.key);
            return std::isnan(share)
                       ? percent(share)
                       : QString(QString(std::lround(8 * share), u'█') + ' ' + percent(share)).trimmed();
        });
}

void RunViews::compare() {
    if (_selected.size() != 2) {
        _comparisonHint->setText(tr("Select two runs, with Ctrl and a click, to see them side by side."));
        QList<QStringList> rows;
        for (const Metric& metric : _current ? allMetrics() : std::vector<Metric>())
            rows << QStringList{metricLabel(metric, *_current), decimals(_current->metric(metric.key), 3),
                                metric.help};
        _comparison->showRows({{}, _current && _current->number > 0 ? _current->title() : QString(), {}},
                              rows);
        return;
    }
    _comparisonHint->setText(
        tr("Only the settings that differ are listed. A small difference in a figure may be chance."));
    const RunRecord& a = *findRecord(_records, *std::min_element(_selected.begin(), _selected.end()));
    const RunRecord& b = *findRecord(_records, *std::max_element(_selected.begin(), _selected.end()));
    QList<QStringList> rows{{tr("Decision"), a.state(), b.state()}};
    const auto addIfDifferent = [&](const QString& name, const QString& left, const QString& right) {
        if (left != right)
            rows << QStringList{name, left, right};
    };
    addIfDifferent(tr("Method"), a.recipe.label(), b.recipe.label());
    addIfDifferent(tr("Data"), asText(a.data), asText(b.data));
    addIfDifferent(tr("Study"), rolesOf(a.plan), rolesOf(b.plan));
    addIfDifferent(tr("Seed"), asText(a.plan.seed), asText(b.plan.seed));
    QMap<QString, double> all = a.parameters();
    all.insert(b.parameters());
    const auto setting = [](const RunRecord& run, const QString& key) {
        return run.parameters().contains(key) ? asText(run.parameters()[key]) : decimals(notANumber);
    };
    for (const QString& key : all.keys())
        addIfDifferent(key, setting(a, key), setting(b, key));
    for (const Metric& metric : allMetrics())
        rows << QStringList{metricLabel(metric, a), decimals(a.metric(metric.key), 3),
                            decimals(b.metric(metric.key), 3),
                            decimals(b.metric(metric.key) - a.metric(metric.key), 3), metric.help};
    _comparison->showRows({{}, a.title(), b.title(), tr("Change"), {}}, rows);
}

} // namespace gv
