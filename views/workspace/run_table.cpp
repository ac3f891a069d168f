#include "views/workspace/run_table.h"

#include "model/export/sweep_files.h"
#include "model/sweep/run_filter.h"
#include "views/dialogs.h"
#include "views/table.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace gv {

RunTable::RunTable() {
    setObjectName("runs");
    _sorted->setSourceModel(_model);
    _sorted->setSortRole(RunModel::sortRole);
    QTableView::setModel(_sorted);
    styleTable(*this, tr("Runs"));
    actions().constFirst()->setText(tr("Save the table as it is shown…"));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    showRuns({}, {}, true);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    horizontalHeader()->setMaximumSectionSize(520);
    offerColumns();
    offerNotes();

    addAction(tr("Save the runs as runs.csv…"), this, [this] {
        askWhereToSave(this, "runs", {"csv"}, [this](const QString& path) { saveRuns(path); });
    })->setObjectName("saveRunsAction");
    QAction* deletion = addAction(tr("Delete the selected runs"), QKeySequence::Delete, this,
                                  [this] { emit deletionWanted(selectedRuns()); });
    deletion->setObjectName("deleteRunsAction");
    deletion->setShortcutContext(Qt::WidgetShortcut);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!_marking)
            emit runsSelected(selectedRuns());
    });
}

void RunTable::offerNotes() {
    const auto at = [this](const QModelIndex& row, const QString& key) {
        return row.siblingAtColumn(static_cast<int>(_model->columns().indexOf(key)));
    };
    connect(this, &QTableView::clicked, this, [this, at](const QModelIndex& index) {
        if (index == at(index, RunModel::star))
            _sorted->setData(index, {});
    });
    for (const auto& [key, text, keys] :
         {std::tuple{RunModel::star, tr("Star the run, or take its star away"), tr("Ctrl+D")},
          {RunModel::name, tr("Name the run"), tr("Ctrl+R")},
          {RunModel::note, tr("Write a note"), tr("Ctrl+Shift+R")}}) {
        addAction(text, keys, this, [this, at, column = key] {
            const QModelIndex index = at(selectionModel()->selectedRows().value(0), column);
            if (!index.isValid())
                return;
            scrollTo(index);
            if (column == RunModel::star)
                _sorted->setData(index, {});
            else
                edit(index);
        });
    }
}

void RunTable::offerColumns() {
    horizontalHeader()->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const Metric& metric : allMetrics()) {
        QAction* action = horizontalHeader()->addAction(metric.label, this, [this, &metric](bool shown) {
            const QSet<int> selected = selectedRuns();
            _model->showMetric(metric.key, shown);
            fitColumns();
            showSelection(selected);
        });
        action->setObjectName(metric.key + "Column");
        action->setCheckable(true);
        action->setChecked(_model->columns().contains(metric.key));
    }
    auto* columns = new QMenu(tr("More columns"), this);
    columns->addActions(horizontalHeader()->actions());
    addAction(columns->menuAction());
}

void RunTable::fitColumns() {
    for (int column = 0; column < _model->columnCount(); ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column) + 10,
                                fontMetrics().horizontalAdvance(
                                    _model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                    (column == 1 ? 10 : 22)));
}

void RunTable::saveRuns(const QString& path) {
    saveInBackground(this, path, [runs = _model->records()](QIODevice& file) {
        SweepPlan plan;
        for (const QString& key : variedParameters(runs))
            plan.axes.push_back({key, {}});
        writeRunTable(file, runs, plan);
    });
}

QSet<int> RunTable::selectedRuns() const {
    QSet<int> numbers;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            numbers += _model->runsAt(_sorted->mapToSource(_sorted->index(row, 0)).row());
    return numbers;
}

void RunTable::showRuns(RunRecords records, const QMap<int, QString>& dataTitles, bool groupsSeeds) {
    const QScopedValueRollback marking(_marking, true);
    _model->showRuns(std::move(records), dataTitles, groupsSeeds);
    fitColumns();
}

void RunTable::showSelection(const QSet<int>& numbers) {
    QItemSelection selection;
    QSet<int> marked;
    for (int row = 0; row < _sorted->rowCount(); ++row) {
        if (const QSet<int> own = _model->runsAt(_sorted->mapToSource(_sorted->index(row, 0)).row());
            own.intersects(numbers)) {
            selection.select(_sorted->index(row, 0), _sorted->index(row, _sorted->columnCount() - 1));
            marked += own;
        }
    }
    if (marked == selectedRuns())
        return;
    const QScopedValueRollback marking(_marking, true);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(selection.first().topLeft());
}

void RunTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    paintAdvice(*this, tr("No run to list. Train one at the left, or clear the filters above."));
}

} // namespace gv
