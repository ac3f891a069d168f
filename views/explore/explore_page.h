#pragma once

#include "views/explore/method_panel.h"
#include "views/explore/run_views.h"
#include "views/explore/sweep_panel.h"
#include "views/style/widgets.h"

namespace gv {

class LossPlot;

/// Trains runs and compares them.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    ExplorePage();

    MethodPanel* methodPanel() const { return _methods; }
    SweepPanel* sweepPanel() const { return _sweep; }
    RunViews* runViews() const { return _views; }

    /// One of the project's runs, a live preview, or null.
    void showCurrent(const SharedRun& current);
    void showBusy(bool busy);
    void addEpoch(const EpochLosses& losses);

signals:
    void fullAuditWanted();
    void exportWanted();

private:
    void enableButtons();

    SharedRun _current;
    bool _busy = false;
    MethodPanel* _methods = new MethodPanel;
    SweepPanel* _sweep = new SweepPanel;
    RunViews* _views = new RunViews;
    LossPlot* _losses;
    Banner* _verdict = new Banner("verdict");
    QPushButton* _finishAudit;
    QPushButton* _export;
};

} // namespace gv
