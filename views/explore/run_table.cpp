#include "views/explore/run_table.h"

#include "model/export/sweep_files.h"
#include "views/dialogs.h"
#include "views/plots/run_plot.h"
#include "views/table.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace gv {
namespace {

constexpr int sortRole = Qt::UserRole;

/// For each column, its metric, or null.
const std::vector<const Metric*>& columnMetrics() {
    static const std::vector<const Metric*> metrics = [] {
        std::vector<const Metric*> all(RunTable::FieldCount, nullptr);
        all[RunTable::Inference] = &metricNamed(riskKey("inference"));
        all[RunTable::Reidentification] = &metricNamed(riskKey("reidentification"));
        all[RunTable::TaskAuc] = &metricNamed("task_auc");
        all[RunTable::Kept] = &metricNamed("retained_r2");
        all[RunTable::Leakage] = &metricNamed("leakage");
        for (const Metric& metric : allMetrics())
            if (std::find(all.begin(), all.end(), &metric) == all.end())
                all.push_back(&metric);
        return all;
    }();
    return metrics;
}

int lastField() {
    return static_cast<int>(columnMetrics().size()) - 1;
}

} // namespace

QString rolesOf(const StudyPlan& plan) {
    QStringList parts{fill(RunTable::tr("hides %1"), plan.sensitive.join(", "))};
    if (!plan.task.isEmpty())
        parts << fill(RunTable::tr("keeps %1"), plan.task);
    if (const QStringList ignored = plan.ignored + plan.ignoredTexts; !ignored.isEmpty())
        parts << fill(RunTable::tr("ignores %1"), ignored.join(", "));
    if (plan.disclose)
        parts << fill(RunTable::tr("the method sees %1"), percent(*plan.disclose));
    if (plan.keepTaskTexts)
        parts << RunTable::tr("keeps the task's texts");
    if (const auto& known = plan.recipient.known)
        parts << fill(RunTable::tr("the recipient knows %1"),
                      known->isEmpty() ? RunTable::tr("nothing") : known->join(", "));
    return parts.join("; ");
}

class RunTable::Model : public QAbstractTableModel {
public:
    explicit Model(RunTable* table) : QAbstractTableModel(table), _table(table) {}

    /// Runs keep their rows as others arrive, so that a sweep does not disturb an edit or the scrolling.
    void update(const RunRecords& records, const QMap<int, QString>& titles) {
        _titles = titles;
        QMap<int, const RunRecord*> incoming;
        for (const RunRecord& record : records)
            incoming[record.number] = &record;
        if (std::any_of(runs.begin(), runs.end(),
                        [&](const RunRecord& run) { return !incoming.contains(run.number); })) {
            beginResetModel();
            runs.clear();
            endResetModel();
        }
        for (int row = 0; row < std::ssize(runs); ++row) {
            const RunRecord& latest = *incoming.take(runs[row].number);
            const bool changed = latest.notes != runs[row].notes || latest.depth != runs[row].depth ||
                                 latest.decision != runs[row].decision || latest.plan != runs[row].plan ||
                                 latest.metric("share_of_limit") > runs[row].metric("share_of_limit") ||
                                 latest.metric("leakage") > runs[row].metric("leakage");
            runs[row] = latest;
            if (changed)
                emit dataChanged(index(row, 0), index(row, lastField()));
        }
        if (incoming.isEmpty())
            return;
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(incoming.size()) - 1);
        for (const RunRecord* record : std::as_const(incoming))
            runs.push_back(*record);
        endInsertRows();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(runs.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : lastField() + 1;
    }

    QVariant headerData(int field, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal)
            return {};
        if (const Metric* metric = columnMetrics()[field];
            metric != nullptr && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
            return role == Qt::ToolTipRole
                       ? asToolTip(metric->label + ". " + metric->help)
                       : (field == Reidentification ? RunTable::tr("Re-id. risk") : metric->label);
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{RunTable::tr("Run"),
                           QStringLiteral("★"),
                           RunTable::tr("Method"),
                           RunTable::tr("Decision"),
                           {},
                           {},
                           {},
                           {},
                           {},
                           RunTable::tr("Settings"),
                           RunTable::tr("Seed"),
                           RunTable::tr("Name"),
                           RunTable::tr("Note"),
                           RunTable::tr("Study")}
            .value(field);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         index.column() == Name || index.column() == Note);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const RunRecord& run = runs[index.row()];
        const Metric* metric = columnMetrics()[index.column()];
        if (role == sortRole && metric != nullptr)
            return std::fmax(-1.0, run.metric(metric->key));
        if (role == Qt::DisplayRole && metric != nullptr)
            return decimals(run.metric(metric->key), 3);
        if (role == Qt::ToolTipRole)
            return asToolTip(
                QString(run.title() + '\n' + (run.failure.isEmpty() ? run.notes.note : run.failure))
                    .trimmed());
        return role == Qt::DisplayRole || role == Qt::EditRole || role == sortRole
                   ? valueOf(run, index.column())
                   : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        RunNotes notes = runs[index.row()].notes;
        if (index.column() == Star)
            notes.starred = !notes.starred;
        else
            (index.column() == Name ? notes.name : notes.note) = value.toString();
        emit _table->notesEdited(runs[index.row()].number, notes);
        return true;
    }

    RunRecords runs;

private:
    QVariant valueOf(const RunRecord& run, int field) const {
        switch (field) {
        case Number:
            return run.number;
        case Star:
            return run.notes.starred ? QStringLiteral("★") : QStringLiteral("☆");
        case MethodName:
            return run.recipe.label();
        case State:
            return run.state();
        case Changes:
            return run.recipe.changes();
        case Seed:
            return static_cast<qulonglong>(run.plan.seed);
        case Name:
            return run.notes.name;
        case Note:
            return run.notes.note;
        default:
            return QString(_titles.value(run.data) + "; " + rolesOf(run.plan));
        }
    }

    RunTable* _table;
    QMap<int, QString> _titles;
};

RunTable::RunTable() : _model(new Model(this)) {
    setObjectName("runs");
    _sorted->setSourceModel(_model);
    _sorted->setSortRole(sortRole);
    QTableView::setModel(_sorted);
    styleTable(*this, tr("Runs"));
    actions().constFirst()->setText(tr("Save the table as it is shown…"));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setSortingEnabled(true);
    sortByColumn(Number, Qt::AscendingOrder);
    horizontalHeader()->setSectionsMovable(true);
    const int letter = fontMetrics().averageCharWidth();
    constexpr std::array<int, FieldCount> widths{5, 2, 8, 12, 6, 6, 6, 6, 6, 8, 5, 14, 20, 70};
    for (int field = 0; field < FieldCount; ++field)
        setColumnWidth(field,
                       std::max(widths[field] * letter,
                                fontMetrics().horizontalAdvance(
                                    _model->headerData(field, Qt::Horizontal, Qt::DisplayRole).toString())) +
                           12);

    // Cut short, one finding could read as another.
    for (const Outcome outcome : {Outcome::WithinLimits, Outcome::CannotTell, Outcome::OverLimits})
        setColumnWidth(
            State, std::max(columnWidth(State), fontMetrics().horizontalAdvance(outcomeLabel(outcome)) + 12));

    offerColumns();
    for (const Field late : {Leakage, Kept, Reidentification})
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(late),
                                        horizontalHeader()->visualIndex(Changes));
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
    const auto toggleStar = [this](const QModelIndex& index) {
        _sorted->setData(index.siblingAtColumn(Star), {});
    };
    connect(this, &QTableView::clicked, this, [toggleStar](const QModelIndex& index) {
        if (index.column() == Star)
            toggleStar(index);
    });
    const auto offer = [&](const QString& text, const QKeySequence& keys,
                           const std::function<void(const QModelIndex&)>& act) {
        addAction(text, keys, this, [this, act] {
            if (const QModelIndexList rows = selectionModel()->selectedRows(); !rows.isEmpty())
                act(rows.first());
        });
    };
    offer(tr("Star the run, or take its star away"), tr("Ctrl+D"), toggleStar);
    for (const auto& [field, text, keys] : {std::tuple{Name, tr("Name the run"), tr("Ctrl+R")},
                                            {Note, tr("Write a note"), tr("Ctrl+Shift+R")}}) {
        offer(text, keys, [this, column = field](const QModelIndex& index) {
            scrollTo(index.siblingAtColumn(column));
            edit(index.siblingAtColumn(column));
        });
    }
}

void RunTable::offerColumns() {
    horizontalHeader()->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int field = FieldCount; field <= lastField(); ++field) {
        hideColumn(field);
        horizontalHeader()->moveSection(field, Changes + field - FieldCount);
        QAction* action =
            horizontalHeader()->addAction(columnMetrics()[field]->label, this,
                                          [this, field](bool shown) { setColumnHidden(field, !shown); });
        action->setObjectName(columnMetrics()[field]->key + "Column");
        action->setCheckable(true);
    }
    auto* columns = new QMenu(tr("More columns"), this);
    columns->addActions(horizontalHeader()->actions());
    addAction(columns->menuAction());
}

void RunTable::saveRuns(const QString& path) {
    saveInBackground(this, path, [runs = _model->runs](QIODevice& file) {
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
            numbers << _sorted->index(row, Number).data().toInt();
    return numbers;
}

void RunTable::showRuns(const RunRecords& records, const QMap<int, QString>& dataTitles) {
    const QScopedValueRollback marking(_marking, true);
    _model->update(records, dataTitles);
    QSet<QString> methods;
    QSet<QString> settings;
    // The latest are enough, since columns never narrow.
    for (const RunRecord& record : std::span(records).last(std::min<std::size_t>(records.size(), 300))) {
        methods << record.recipe.label();
        settings << record.recipe.changes();
    }
    for (const auto& [field, texts] : {std::pair{MethodName, &methods}, {Changes, &settings}})
        for (const QString& text : std::as_const(*texts))
            setColumnWidth(field, std::max(columnWidth(field), fontMetrics().horizontalAdvance(text) + 14));
}

void RunTable::showSelection(const QSet<int>& numbers) {
    if (numbers == selectedRuns())
        return;
    const QScopedValueRollback marking(_marking, true);
    QItemSelection selection;
    for (int row = 0; row < _sorted->rowCount(); ++row)
        if (numbers.contains(_sorted->index(row, Number).data().toInt()))
            selection.select(_sorted->index(row, 0), _sorted->index(row, lastField()));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(selection.first().topLeft());
}

} // namespace gv
