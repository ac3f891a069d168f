#pragma once

#include "model/run/run_record.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace gv {

/// Every run of the project: sortable, with a star, a name and a note to edit.
class RunTable : public QTableView {
    Q_OBJECT

public:
    enum Field {
        Number,
        Star,
        MethodName,
        State,
        Inference,
        Reidentification,
        TaskAuc,
        Kept,
        Leakage,
        Changes,
        Seed,
        Name,
        Note,
        Roles,
        /// The other figures follow, hidden at first.
        FieldCount
    };

    RunTable();

    void showRuns(const RunRecords& records, const QMap<int, QString>& dataTitles);
    /// Does not emit runsSelected().
    void showSelection(const QSet<int>& numbers);

signals:
    void runsSelected(const QSet<int>& numbers);
    void deletionWanted(const QSet<int>& numbers);
    void notesEdited(int number, const gv::RunNotes& notes);

private:
    /// Offers every other figure as a column.
    void offerColumns();
    void saveRuns(const QString& path);

    class Model;

    QSet<int> selectedRuns() const;

    Model* _model;
    QSortFilterProxyModel* _sorted = new QSortFilterProxyModel(this);
    bool _marking = false;
};

/// The roles and the disclosure of a plan, in a line.
QString rolesOf(const StudyPlan& plan);

} // namespace gv
