#pragma once

#include "model/sweep/pareto.h"

#include <QAbstractTableModel>

namespace gv {

/// A row for each run, or for each setting with its seeds, and a column for each parameter that tells them
/// apart.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The keys of the columns that are no parameter and no metric.
    static inline const QString number = "#number", star = "#star", method = "#method",
                                decision = "#decision", reason = "#reason", seed = "#seed", name = "#name",
                                note = "#note", roles = "#roles";
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// Rows keep their places as others arrive, so that a sweep does not disturb an edit or the scrolling.
    void showRuns(RunRecords records, const QMap<int, QString>& dataTitles, bool groupsSeeds);
    void showMetric(const QString& key, bool shown);

    const RunRecords& records() const { return _records; }
    const QStringList& columns() const { return _columns; }
    QSet<int> runsAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : _announced; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(_columns.size());
    }
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void notesEdited(int run, const gv::RunNotes& notes);

private:
    QStringList wantedColumns(const RunRecords& records) const;
    QVariant valueOf(const SeedGroup& row, const QString& key, bool forSorting) const;

    RunRecords _records;
    /// They point into `_records`.
    std::vector<SeedGroup> _rows;
    /// How many of them the views have been told of.
    int _announced = 0;
    QStringList _columns;
    QStringList _metrics{riskKey("inference"), "task_auc", "retained_r2"};
    QMap<int, QString> _titles;
};

/// The roles and the disclosure of a plan, in a line.
QString rolesOf(const StudyPlan& plan);

} // namespace gv
