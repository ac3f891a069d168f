#pragma once

#include "model/run/shown_run.h"
#include "views/jobs.h"
#include "views/people/people_selection.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

/// What the selected people share or, for one person, what exposes them to the attacker who won.
class ChosenPanel : public QWidget {
    Q_OBJECT

public:
    ChosenPanel(const QString& name, PeopleSelection& selection);

    void showRun(const SharedRun& shown);
    bool busy() const { return _describing.busy(); }

signals:
    /// A person cannot be explained until the run's leak is.
    void explanationWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void describe();
    void explain(int person);

    PeopleSelection& _selection;
    SharedRun _shown;

    QLabel* _title = plainLabel();
    Table* _table;
    JobLane _describing;
};

} // namespace gv
