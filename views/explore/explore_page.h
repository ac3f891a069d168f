#pragma once

#include "views/explore/method_panel.h"
#include "views/explore/projection_pair.h"
#include "views/style.h"
#include "views/table.h"

namespace gv {

class LossPlot;
class TradeoffPlot;

/// Trains runs and compares them.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    ExplorePage();

    MethodPanel* methodPanel() const { return _methods; }
    /// `current` is one of the runs, or a live preview.
    void showRuns(const std::vector<SharedRun>& runs, const SharedRun& current);
    void showBusy(bool busy);
    void addEpoch(const EpochLosses& losses);

signals:
    void runChosen(int number);
    void fullAuditWanted();
    void exportWanted();

private:
    void enableButtons();

    SharedRun _current;
    bool _busy = false;
    MethodPanel* _methods = new MethodPanel;
    LossPlot* _losses;
    Banner* _verdict = new Banner("verdict");
    TradeoffPlot* _tradeoff;
    Table* _runs = new Table("runs");
    QLabel* _utility = plainLabel();
    ProjectionPair* _projections = new ProjectionPair;
    QPushButton* _finishAudit;
    QPushButton* _export;
};

} // namespace gv
