#pragma once

#include "model/run/shown_run.h"
#include "views/people/chosen_panel.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

class ProjectionPlot;

/// The most exposed people and subgroups, linked to the projection.
class WhoSection : public QWidget {
    Q_OBJECT

public:
    explicit WhoSection(PeopleSelection& selection);
    void showColumn(const SharedRun& shown, int column);

private:
    void listPeople();
    void showChosen();

    PeopleSelection& _selection;
    SharedRun _shown;
    int _column = 0;
    Rows _people;
    std::vector<ExposedSubgroup> _subgroups;
    QLabel* _explanation = hintLabel();
    Table* _peopleTable = new Table("exposedPeople", tr("The most exposed people"));
    Table* _subgroupTable = new Table("exposedSubgroups", tr("The most exposed subgroups"));
    ProjectionPlot* _projection;
    ChosenPanel* _reasons;
};

} // namespace gv
