#pragma once

#include "views/workspace/run_model.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace gv {

/// The project's runs: sortable, with a star, a name and a note to edit.
class RunTable : public QTableView {
    Q_OBJECT

public:
    RunTable();

    RunModel* runs() const { return _model; }
    void showRuns(RunRecords records, const QMap<int, QString>& dataTitles, bool groupsSeeds);
    /// Does not emit runsSelected().
    void showSelection(const QSet<int>& numbers);

signals:
    void runsSelected(const QSet<int>& numbers);
    void deletionWanted(const QSet<int>& numbers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Offers every figure as a column.
    void offerColumns();
    void offerNotes();
    void fitColumns();
    void saveRuns(const QString& path);
    QSet<int> selectedRuns() const;

    RunModel* _model = new RunModel(this);
    QSortFilterProxyModel* _sorted = new QSortFilterProxyModel(this);
    bool _marking = false;
};

} // namespace gv
