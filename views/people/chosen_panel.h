#pragma once

#include "model/run/shown_run.h"
#include "views/jobs.h"
#include "views/people/people_selection.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

/// What the selected people share or, for one person, why they are exposed.
class ChosenPanel : public QWidget {
    Q_OBJECT

public:
    ChosenPanel(const QString& name, PeopleSelection& selection);

    /// `column` is the sensitive one to explain; by default, the one that fares worst.
    void showRun(const SharedRun& shown, std::optional<std::size_t> column = {});
    bool busy() const { return _describing.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void describe();
    void explain(int person);

    PeopleSelection& _selection;
    SharedRun _shown;
    std::size_t _column = 0;
    QLabel* _title = plainLabel();
    Table* _table;
    JobLane _describing;
};

} // namespace gv
