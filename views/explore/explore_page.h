#pragma once

#include "views/explore/method_panel.h"
#include "views/explore/run_views.h"
#include "views/explore/sweep_panel.h"
#include "views/explore/training_panel.h"
#include "views/style/widgets.h"

namespace gv {

/// Trains runs and compares them.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(PeopleSelection& selection);

    MethodPanel* methodPanel() const { return _methods; }
    SweepPanel* sweepPanel() const { return _sweep; }
    TrainingPanel* training() const { return _training; }
    RunViews* runViews() const { return _views; }

    /// One of the project's runs, a live preview, or null.
    void showCurrent(const SharedRun& current);
    void showBusy(bool busy);

signals:
    void fullAuditWanted();
    void exportWanted();
    void shareWanted();

private:
    void enableButtons();

    SharedRun _current;
    bool _busy = false;
    TrainingPanel* _training = new TrainingPanel;
    MethodPanel* _methods = new MethodPanel(_training);
    SweepPanel* _sweep = new SweepPanel;
    RunViews* _views;
    Banner* _verdict = new Banner("verdict");
    QPushButton* _finishAudit;
    QPushButton* _export;
    QPushButton* _share;
};

} // namespace gv
