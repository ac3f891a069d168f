#pragma once

#include "model/experiment/shown_run.h"
#include "views/plots/plot.h"

namespace gv {

/// Privacy against utility: one point per run. A provisional point is hollow.
class TradeoffPlot : public Plot {
    Q_OBJECT

public:
    TradeoffPlot();
    /// Shows `current`, and the runs that have its data, task and sensitive columns.
    void showRuns(const std::vector<SharedRun>& runs, const SharedRun& current);

signals:
    void runChosen(int number);

private:
    void addRun(const ShownRun& shown, bool isCurrent);
    void chooseNearest(const QMouseEvent* event);

    std::vector<std::pair<QPointF, int>> _points;
};

} // namespace gv
