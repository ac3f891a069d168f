#pragma once

#include "model/run/shown_run.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

class ProjectionPlot;

/// The most exposed people and subgroups, linked to the projection.
class WhoSection : public QWidget {
    Q_OBJECT

public:
    WhoSection();
    void showColumn(const ShownRun& shown, int column);

private:
    Rows _people;
    std::vector<ExposedSubgroup> _subgroups;
    QLabel* _explanation = hintLabel();
    Table* _peopleTable = new Table("exposedPeople");
    Table* _subgroupTable = new Table("exposedSubgroups");
    ProjectionPlot* _projection;
};

} // namespace gv
