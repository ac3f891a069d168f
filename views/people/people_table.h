#pragma once

#include "model/run/shown_run.h"
#include "views/people/people_selection.h"
#include "views/table.h"

namespace gv {

/// The selected people, or else the filtered ones or everyone, with all their columns.
class PeopleTable : public Table {
    Q_OBJECT

public:
    PeopleTable(const QString& name, PeopleSelection& selection);

    void showPeople(std::shared_ptr<const Dataset> dataset);

signals:
    void counted(int people);

private:
    void list();

    PeopleSelection& _selection;
    std::shared_ptr<const Dataset> _dataset;
};

} // namespace gv
