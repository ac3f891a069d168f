#pragma once

#include "model/run/run.h"
#include "views/data/known_columns_list.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

class FindingsPlot;
class ScoresPlot;

/// One chart of all findings, the detail of the chosen one, and what the recipient knows.
class FindingsSection : public QWidget {
    Q_OBJECT

public:
    FindingsSection();

    void showRun(const Run& run);

signals:
    void recipientEdited(const gv::Recipient& recipient);

private:
    void showFinding(int place);
    void showExposed(const Finding& finding);

    std::shared_ptr<const Study> _study;
    Assessment _assessment;
    std::vector<Finding> _listed;
    FindingsPlot* _chart;
    KnownColumnsList* _known = new KnownColumnsList("tickedColumns");
    QPushButton* _assumeWorst;
    QLabel* _remarks = hintLabel();
    LineLabel* _title = new LineLabel;
    QLabel* _figures = plainLabel();
    ScoresPlot* _attackers;
    ScoresPlot* _curve;
    Table* _details = new Table("findingDetails", tr("Details of the finding"));
};

} // namespace gv
