#include "views/workspace/run_model.h"

#include "model/audit/reasons.h"
#include "model/sweep/run_filter.h"
#include "views/dialogs.h"
#include "views/style/icons.h"

#include <QSet>

namespace gv {

namespace {

const Metric* findMetric(const QString& key) {
    const auto found = std::ranges::find(allMetrics(), key, &Metric::key);
    return found == allMetrics().end() ? nullptr : &*found;
}

/// A seed that is still to be assessed is a row of its own, and so is a run that failed.
std::vector<SeedGroup> rowsOfRuns(const RunRecords& records, bool groupsSeeds) {
    std::vector<SeedGroup> rows = groupsSeeds ? groupOverSeeds(records) : std::vector<SeedGroup>();
    for (const RunRecord& record : records)
        if (!groupsSeeds || !record.failure.isEmpty())
            rows.push_back({{&record}});
    std::ranges::sort(rows, {}, [](const SeedGroup& row) { return row.first().number; });
    return rows;
}

} // namespace

QString rolesOf(const StudyPlan& plan) {
    QStringList parts{fill(RunModel::tr("hides %1"), plan.sensitive.join(", "))};
    if (!plan.task.isEmpty())
        parts << fill(RunModel::tr("keeps %1"), plan.task);
    if (const QStringList ignored = plan.ignored + plan.ignoredTexts; !ignored.isEmpty())
        parts << fill(RunModel::tr("ignores %1"), ignored.join(", "));
    if (plan.disclose)
        parts << fill(RunModel::tr("the method is shown %1 of the secrets"), percent(*plan.disclose));
    if (plan.keepTaskTexts)
        parts << RunModel::tr("keeps the task's texts");
    if (const auto& known = plan.recipient.known)
        parts << fill(RunModel::tr("the recipient knows %1"),
                      known->isEmpty() ? RunModel::tr("nothing") : known->join(", "));
    return parts.join("; ");
}

QStringList RunModel::wantedColumns(const RunRecords& records) const {
    QStringList keys = QStringList{number, star, method} + tellingParameters(records) +
                       QStringList{decision} + _metrics + QStringList{reason, seed, name, note, roles};
    // The links' ε is both a parameter and a figure.
    keys.removeDuplicates();
    return keys;
}

void RunModel::showRuns(RunRecords records, const QMap<int, QString>& dataTitles, bool groupsSeeds) {
    std::vector<SeedGroup> rows = rowsOfRuns(records, groupsSeeds);
    const QStringList columns = wantedColumns(records);
    const auto first = [](const SeedGroup& row) { return row.first().number; };
    const bool onlyGrows = columns == _columns && rows.size() >= _rows.size() &&
                           std::ranges::equal(_rows, std::span(rows).first(_rows.size()), {}, first, first);
    const auto count = static_cast<int>(rows.size());
    if (!onlyGrows)
        beginResetModel();
    _records = std::move(records);
    _rows = std::move(rows);
    _columns = columns;
    _titles = dataTitles;
    if (!onlyGrows) {
        _announced = count;
        endResetModel();
        return;
    }
    if (_announced > 0)
        emit dataChanged(index(0, 0), index(_announced - 1, columnCount() - 1));
    if (count == _announced)
        return;
    beginInsertRows({}, _announced, count - 1);
    _announced = count;
    endInsertRows();
}

void RunModel::showMetric(const QString& key, bool shown) {
    beginResetModel();
    _metrics.removeAll(key);
    if (shown)
        _metrics << key;
    _columns = wantedColumns(_records);
    endResetModel();
}

QSet<int> RunModel::runsAt(int row) const {
    QSet<int> numbers;
    for (const RunRecord* run : _rows[row].runs)
        numbers << run->number;
    return numbers;
}

QVariant RunModel::headerData(int column, Qt::Orientation orientation, int role) const {
    const QString key = orientation == Qt::Horizontal ? _columns.value(column) : QString();
    if (const Metric* metric = findMetric(key);
        metric != nullptr && (role == Qt::DisplayRole || role == Qt::ToolTipRole))
        return role == Qt::ToolTipRole
                   ? asToolTip(metric->help + ' ' + tr("Over seeds: the mean, and a standard deviation."))
                   : metric->label;
    if (role != Qt::DisplayRole)
        return {};
    return QMap<QString, QString>{
        {number, tr("Run")},        {star, QStringLiteral("★")}, {method, tr("Method")},
        {decision, tr("Decision")}, {reason, tr("Reason")},      {seed, tr("Seeds")},
        {name, tr("Name")},         {note, tr("Note")},          {roles, tr("Study")}}
        .value(key, key);
}

Qt::ItemFlags RunModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable,
        index.isValid() && (_columns[index.column()] == name || _columns[index.column()] == note));
}

QVariant RunModel::valueOf(const SeedGroup& row, const QString& key, bool forSorting) const {
    const RunRecord& run = row.first();
    if (findMetric(key) != nullptr) {
        // Quick attackers' figures would pass for the full ones.
        const Spread spread =
            run.depth == AuditDepth::Quick && !metricNamed(key).higherIsBetter ? Spread() : row.spread(key);
        return forSorting ? QVariant(std::fmax(-1.0, spread.mean)) : spread.text();
    }
    if (!key.startsWith('#')) {
        const double value = run.parameters().value(key, notANumber);
        return forSorting ? QVariant(std::fmax(-1.0, value))
                          : (std::isnan(value) ? QString() : asText(value));
    }
    if (key == number && (forSorting || row.runs.size() == 1))
        return run.number;
    if (key == star)
        return std::ranges::any_of(row.runs, [](const RunRecord* each) { return each->notes.starred; })
                   ? QStringLiteral("★")
                   : QStringLiteral("☆");
    if (key == method)
        return run.recipe.steps.empty() || !run.recipe.steps[0].settings.paperPreset
                   ? run.recipe.label()
                   : fill(tr("%1 (paper)"), run.recipe.label());
    const RunRecord& gravest = row.gravest();
    if (key == decision)
        return gravest.state();
    if (key == reason)
        return gravest.deciding ? outcomeReason(*gravest.deciding) : gravest.failure;
    if (key == seed || key == number) {
        constexpr qsizetype mostListed = 3;
        QStringList all;
        for (const RunRecord* each : row.runs)
            all << (key == seed ? asText(each->plan.seed) : asText(each->number));
        return QString(all.mid(0, mostListed).join(", ") +
                       (all.size() > mostListed ? QStringLiteral("…") : QString()));
    }
    if (key == roles)
        return QString(_titles.value(run.data) + "; " + rolesOf(run.plan));
    return key == name ? run.notes.name : run.notes.note;
}

QVariant RunModel::data(const QModelIndex& index, int role) const {
    const SeedGroup& row = _rows[index.row()];
    const QString& key = _columns[index.column()];
    if (role == Qt::DecorationRole && key == decision)
        return decisionIcon(row.gravest().decision);
    if (role == Qt::ToolTipRole)
        return asToolTip(row.first().title() + '\n' + valueOf(row, key, false).toString());
    return role == Qt::DisplayRole || role == Qt::EditRole || role == sortRole
               ? valueOf(row, key, role == sortRole)
               : QVariant();
}

bool RunModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const SeedGroup& row = _rows[index.row()];
    const QString& key = _columns[index.column()];
    const auto starred =
        std::ranges::find_if(row.runs, [](const RunRecord* run) { return run->notes.starred; });
    const RunRecord& run = key == star && starred != row.runs.end() ? **starred : row.first();
    RunNotes notes = run.notes;
    if (key == star)
        notes.starred = !notes.starred;
    else
        (key == name ? notes.name : notes.note) = value.toString();
    emit notesEdited(run.number, notes);
    return true;
}

} // namespace gv
