#pragma once

#include "model/run/run.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

class AttackerPlot;
class RocPlot;

/// Every threat model and group of victims, and the attackers of the chosen one.
class HowMuchSection : public QWidget {
    Q_OBJECT

public:
    HowMuchSection();
    void showColumn(const Run& run, int column);

private:
    void showGroup(int row);

    std::vector<GroupAudit> _groups;
    Table* _threats = new Table("threats", tr("Attacks"));
    AttackerPlot* _attackers;
    RocPlot* _roc;
    QLabel* _paperMeasure = hintLabel();
};

} // namespace gv
