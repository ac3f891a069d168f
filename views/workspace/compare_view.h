#pragma once

#include "model/run/comparison.h"
#include "model/run/shown_run.h"
#include "views/jobs.h"
#include "views/people/people_selection.h"
#include "views/plots/distribution_plot.h"
#include "views/table.h"

namespace gv {

/// Two runs side by side: their figures, who became more or less exposed, and each column before and after.
class CompareView : public QWidget {
    Q_OBJECT

public:
    /// `maps` stands at the top left.
    CompareView(PeopleSelection& selection, QWidget* maps);

    /// Either may be null.
    void showRuns(const SharedRun& beside, const SharedRun& chosen);
    bool busy() const { return _comparing.busy() || _drawing.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showFigures();
    void compareExposure();
    void listColumns();
    void showColumn(int row);

    PeopleSelection& _selection;
    /// The one beside, and the chosen one.
    std::array<SharedRun, 2> _runs;
    std::vector<ExposureChange> _changes;
    /// Each run's synthetic table, and the release that it is of.
    std::array<std::vector<ColumnDistribution>, 2> _distributions;
    std::array<std::weak_ptr<const Release>, 2> _drawn;
    int _column = 0;

    Table* _figures = new Table("comparison", tr("Figures of both runs"));
    Table* _exposure = new Table("exposureChanges", tr("Who became more or less exposed"));
    Table* _columns = new Table("columnsKept", tr("How much of each column is kept"));
    DistributionPlot* _plot = new DistributionPlot;
    JobLane _comparing;
    JobLane _drawing;
};

} // namespace gv
