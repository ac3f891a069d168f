#include "views/workspace/compare_view.h"

#include "model/report/colours.h"
#include "model/synthesis/synthetic_table.h"
#include "views/plots/run_plot.h"
#include "views/style/card.h"
#include "views/style/panels.h"
#include "views/workspace/run_model.h"

namespace gv {

namespace {

QString sideName(const SharedRun& shown) {
    return shown->run.recipe.isUnprotected() ? CompareView::tr("Features")
                                             : fill(CompareView::tr("Run %1"), shown->record.number);
}

} // namespace

CompareView::CompareView(PeopleSelection& selection, QWidget* maps) : _selection(selection) {
    QWidget* upper = splitterOf("compareUpper", Qt::Horizontal,
                                {{asPanel(maps, tr("Maps")), 640},
                                 {asPanel(cardOf(tr("Figures"),
                                                 tr("Only the settings that differ are listed. A small "
                                                    "difference in a figure may be chance."),
                                                 {}, _figures),
                                          tr("Figures")),
                                  430}});
    QWidget* who =
        cardOf(tr("Who became more or less exposed"),
               tr("Mean exposure to an attacker who has the release alone. A group is listed if it changed "
                  "otherwise than the rest, beyond chance. Click a row to select its people."),
               {}, _exposure);
    QWidget* columns = cardOf(tr("Columns before and after"),
                              tr("How much of each column the vectors keep. The bars set the real column "
                                 "beside each run's synthetic table."),
                              {}, rowOf({{_columns, 5}, {_plot, 6}}));
    QWidget* lower = splitterOf("compareLower", Qt::Horizontal,
                                {{asPanel(who, tr("Who became more or less exposed")), 440},
                                 {asPanel(columns, tr("Columns before and after")), 630}});
    setLayout(stackOf({splitterOf("compareRows", Qt::Vertical, {{upper, 310}, {lower, 270}})}));
    layout()->setContentsMargins({});

    connect(_exposure, &Table::rowChosen, this, [this](int row) {
        _selection.choose(_runs[1]->run.study->dataset, row == 0 ? Rows() : _changes[row].people);
    });
    connect(_columns, &Table::rowChosen, this, &CompareView::showColumn);
    connect(&_comparing, &JobLane::failed, _exposure, &Table::showEmpty);
    connect(&_drawing, &JobLane::failed, _plot, &DistributionPlot::showEmpty);
}

void CompareView::showRuns(const SharedRun& beside, const SharedRun& chosen) {
    _runs = {beside, chosen};
    refresh();
}

void CompareView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void CompareView::refresh() {
    _comparing.cancel();
    _drawing.cancel();
    const QString advice =
        tr("This needs two assessed runs. Choose one in the table of runs, and the other under “Beside”.");
    for (Table* table : {_figures, _exposure, _columns})
        table->showEmpty(table == _columns ? QString() : advice);
    _plot->showEmpty({});
    if (!isVisible() ||
        std::ranges::any_of(_runs,
                            [](const SharedRun& shown) { return !shown || shown->record.provisional(); }) ||
        comparableRuns({_runs[0]->record}, _runs[1]->record).empty())
        return;
    showFigures();
    compareExposure();
    listColumns();
}

void CompareView::showFigures() {
    const RunRecord& a = _runs[0]->record;
    const RunRecord& b = _runs[1]->record;
    QList<QStringList> rows{{tr("Decision"), a.state(), b.state()}};
    const auto addIfDifferent = [&](const QString& name, const QString& left, const QString& right) {
        if (left != right)
            rows << QStringList{name, left, right};
    };
    addIfDifferent(tr("Method"), a.recipe.label(), b.recipe.label());
    const auto setting = [](const RunRecord& run, const QString& key) {
        return run.parameters().contains(key) ? asText(run.parameters()[key]) : decimals(notANumber);
    };
    for (const QString& key : tellingParameters({a, b}))
        addIfDifferent(key, setting(a, key), setting(b, key));
    addIfDifferent(tr("Study"), rolesOf(a.plan), rolesOf(b.plan));
    addIfDifferent(tr("Seed"), asText(a.plan.seed), asText(b.plan.seed));
    QStringList keys{riskKey("inference"), "task_auc", "retained_r2"};
    for (const Metric& metric : allMetrics())
        keys << metric.key;
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys))
        if (!std::isnan(std::fmax(a.metric(key), b.metric(key))))
            rows << QStringList{metricLabel(metricNamed(key), a), decimals(a.metric(key), 3),
                                decimals(b.metric(key), 3)};
    _figures->showRows({{}, sideName(_runs[0]), sideName(_runs[1])}, rows);
    for (const int column : {1, 2})
        _figures->setColumnWidth(column, std::min(_figures->columnWidth(column), 140));
    _figures->stretch(0);
}

void CompareView::compareExposure() {
    _exposure->showEmpty({});
    _comparing.submit([this, runs = _runs](const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([this, changes = exposureChanges(runs[0]->run, runs[1]->run, progress)] {
            _changes = changes;
            QList<QStringList> rows;
            for (const ExposureChange& change : changes)
                rows << QStringList{change.name, asText(change.people.size()), percent(change.from),
                                    percent(change.to)};
            _exposure->showRows({tr("Group"), tr("People"), sideName(_runs[0]), sideName(_runs[1])}, rows);
            _exposure->stretch(0);
        });
    });
}

void CompareView::listColumns() {
    QList<QStringList> rows;
    const std::vector<Score>& besides = _runs[0]->run.audit.utility.columns;
    for (const Score& column : _runs[1]->run.audit.utility.columns) {
        const auto other = std::ranges::find(besides, column.name, &Score::name);
        rows << QStringList{column.name, percent(other == besides.end() ? notANumber : other->value),
                            percent(column.value)};
    }
    _columns->showRows({tr("Share kept of"), sideName(_runs[0]), sideName(_runs[1])}, rows);
    _columns->stretch(0);
    _column = _column < rows.size() ? _column : 0;
    _columns->markRow(_column);

    for (std::size_t side = 0; side < _runs.size(); ++side) {
        const Run& run = _runs[side]->run;
        if (_drawn[side].lock() == run.release)
            continue;
        _distributions[side] = run.audit.utility.distributions;
        _drawn[side].reset();
        if (!_distributions[side].empty() || (side == 0 && run.recipe.isUnprotected()))
            continue;
        _drawing.submit([this, run, side](const Progress& progress, const JobLane::Deliver& deliver) {
            deliver([this, side, release = run.release,
                     drawn = drawTable(*run.study, run.release->vectors, progress).distributions] {
                _distributions[side] = drawn;
                _drawn[side] = release;
                showColumn(_column);
            });
        });
    }
    showColumn(_column);
}

void CompareView::showColumn(int row) {
    _column = row;
    const QString name = _columns->model()->index(row, 0).data().toString();
    const auto chosen = std::ranges::find(_distributions[1], name, &ColumnDistribution::name);
    if (chosen == _distributions[1].end()) {
        _plot->showEmpty(_distributions[1].empty() && _drawn[1].expired()
                             ? tr("The synthetic table is being drawn.")
                             : tr("The synthetic table has no such column."));
        return;
    }
    std::vector<DistributionPlot::Shares> tables{{{unknownColour(), tr("Real")}, chosen->before}};
    if (const auto other = std::ranges::find(_distributions[0], name, &ColumnDistribution::name);
        other != _distributions[0].end() && other->values == chosen->values &&
        !_runs[0]->run.recipe.isUnprotected())
        tables.push_back({{classColour(1), sideName(_runs[0])}, other->after});
    tables.push_back({{classColour(0), sideName(_runs[1])}, chosen->after});
    QStringList names = chosen->values;
    std::ranges::replace(names, QString(), Text::tr("unknown"));
    _plot->showShares(name, names, tables);
}

} // namespace gv
