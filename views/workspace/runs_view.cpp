#include "views/workspace/runs_view.h"

#include "views/dialogs.h"
#include "views/style/card.h"
#include "views/style/panels.h"

namespace gv {

QComboBox* metricChooser(const char* name, const QString& title, const QString& key) {
    QComboBox* box = makeChooser(name, title, 6);
    for (const Metric& metric : allMetrics()) {
        box->addItem(metric.label, metric.key);
        box->setItemData(box->count() - 1, asToolTip(metric.help), Qt::ToolTipRole);
    }
    box->setCurrentIndex(box->findData(key));
    return box;
}

const Metric& chosenMetric(const QComboBox* box) {
    return metricNamed(box->currentData().toString());
}

RunsView::RunsView(QWidget* maps)
    : _xMetric(metricChooser("xFigure", tr("Figure across"), riskKey("inference"))),
      _yMetric(metricChooser("yFigure", tr("Figure upward"), "task_auc")),
      _colourBy(makeChooser("runColours", tr("Colour by"), 6)),
      _decisions(makeChooser("decisionFilter", tr("Decision"), 16)) {
    _query->setObjectName("runFilter");
    _query->setAccessibleName(tr("Filter the runs"));
    _query->setPlaceholderText(tr("Filter, such as: %1").arg(QStringLiteral("dp-gcn beta>5 risk<0.3")));
    _query->setClearButtonEnabled(true);
    addAction(QString(), QKeySequence::Find, _query, qOverload<>(&QWidget::setFocus));
    _decisions->addItem(tr("Any decision"));
    for (const Outcome outcome : {Outcome::WithinLimits, Outcome::CannotTell, Outcome::OverLimits})
        _decisions->addItem(decisionIcon(outcome), outcomeLabel(outcome));
    _groupsSeeds->setObjectName("groupSeeds");
    _groupsSeeds->setChecked(true);
    _count->setForegroundRole(QPalette::PlaceholderText);

    QWidget* help =
        helpButton(tr("Each mark is a setting, with its 95% bounds. Click one to choose it, drag to select "
                      "several, scroll to zoom, drag with Ctrl to pan, and double-click to see all."));
    QWidget* tradeoff =
        cardOf(stackOf({rowOf({{_yMetric, 5}, {_xMetric, 6}, {_colourBy, 6}, help}), {_tradeoff, 1}}));
    QWidget* runs = cardOf(tr("Runs"),
                           tr("Click a row to choose its run. Right-click for more columns, and to star, "
                              "name or delete runs. The filters apply to the plots too."),
                           {{_count, 1}, {_query, 2}, _decisions, _groupsSeeds}, _table);
    setLayout(stackOf({splitterOf(
        "runsRows", Qt::Vertical,
        {{splitterOf("runsUpper", Qt::Horizontal,
                     {{asPanel(tradeoff, tr("Trade-off plot")), 530}, {asPanel(maps, tr("Maps")), 540}}),
          360},
         {asPanel(runs, tr("Runs")), 220}})}));
    layout()->setContentsMargins({});

    for (QComboBox* box : {_xMetric, _yMetric, _colourBy})
        connect(box, &QComboBox::activated, this, &RunsView::refresh);
    connect(_query, &QLineEdit::textChanged, this, &RunsView::filter);
    connect(_decisions, &QComboBox::currentIndexChanged, this, &RunsView::filter);
    connect(_groupsSeeds, &QCheckBox::toggled, this, &RunsView::filter);
    connect(_table, &RunTable::runsSelected, this, &RunsView::select);
    connect(_tradeoff, &TradeoffPlot::runsSelected, this, &RunsView::select);
    connect(_tradeoff, &RunPlot::runChosen, this, [this](int number) {
        select(QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier) ? _selected + QSet{number}
                                                                                  : QSet{number});
    });
    refresh();
}

void RunsView::showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles) {
    _records = records;
    _titles = dataTitles;
    filter();
}

void RunsView::filter() {
    RunRecords listed = filteredRuns(_records, _query->text());
    if (_decisions->currentIndex() > 0)
        std::erase_if(listed, [&](const RunRecord& run) {
            return run.decision != static_cast<Outcome>(_decisions->currentIndex() - 1);
        });
    _selected.removeIf([&](int number) { return findRecord(listed, number) == nullptr; });
    _count->say(listed.size() == _records.size() ? asText(listed.size())
                                                 : fill(tr("%1 of %2"), listed.size(), _records.size()));
    _table->showRuns(std::move(listed), _titles, _groupsSeeds->isChecked());
    refresh();
}

void RunsView::showCurrent(const std::optional<RunRecord>& current) {
    if (current && current->number > 0 && (!_current || _current->number != current->number) &&
        !_selected.contains(current->number))
        _selected = {current->number};
    if (current && current->plan.task.isEmpty() && _yMetric->currentData() == "task_auc")
        _yMetric->setCurrentIndex(_yMetric->findData("retained_r2"));
    // A run from before there were assessments has no risks.
    if (current && !current->provisional() && !current->decision &&
        _xMetric->currentData() == riskKey("inference"))
        _xMetric->setCurrentIndex(_xMetric->findData("leakage"));

    std::erase_if(_previews, [&](const RunRecord& earlier) {
        return !current || current->number > 0 || earlier.recipe.name() != current->recipe.name() ||
               earlier.plan != current->plan || earlier.recipe == current->recipe;
    });
    for (RunRecord& earlier : _previews)
        --earlier.number;
    if (current && current->number == 0)
        _previews.push_back(*current);
    _current = current;
    refresh();
}

void RunsView::select(const QSet<int>& numbers) {
    _selected = numbers;
    refresh();
    if (!numbers.isEmpty() && !(_current && numbers.contains(_current->number)))
        emit runChosen(std::ranges::min(numbers));
}

void RunsView::offerColours(const RunRecords& runs) {
    const QStringList keys =
        QStringList{TradeoffPlot::byMethod, TradeoffPlot::byDecision} + variedParameters(runs);
    if (_colourBy->property("keys") == keys)
        return;
    const QVariant chosen = _colourBy->currentData();
    _colourBy->setProperty("keys", keys);
    _colourBy->clear();
    _colourBy->addItem(tr("By method"), keys[0]);
    _colourBy->addItem(tr("By decision"), keys[1]);
    for (const QString& key : keys.mid(2))
        _colourBy->addItem(fill(tr("By %1"), key), key);
    _colourBy->setCurrentIndex(std::max(0, _colourBy->findData(chosen)));
}

void RunsView::refresh() {
    _table->showSelection(_selected);
    for (QComboBox* box : {_xMetric, _yMetric, _colourBy})
        box->setEnabled(_previews.empty());
    if (!_previews.empty()) {
        Metric leakage = metricNamed("leakage");
        leakage.label = tr("Previews only: leakage to quick attackers");
        _tradeoff->showRuns({_previews, _previews.back()}, leakage,
                            metricNamed(_previews.back().utilityKey()),
                            variedParameters(_previews).value(0, TradeoffPlot::byMethod));
        return;
    }
    RunView view{.selected = _selected};
    if (_current) {
        view.current = *_current;
        view.runs = comparableRuns(_table->runs()->records(), *_current);
        std::erase_if(view.runs, [](const RunRecord& run) { return run.depth == AuditDepth::Quick; });
    }
    offerColours(view.runs);
    _tradeoff->showRuns(view, chosenMetric(_xMetric), chosenMetric(_yMetric),
                        _colourBy->currentData().toString());
    emit viewChanged(view, chosenMetric(_xMetric), chosenMetric(_yMetric));
}

} // namespace gv
