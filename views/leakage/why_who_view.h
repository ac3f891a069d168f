#pragma once

#include "model/run/shown_run.h"
#include "views/people/people_selection.h"
#include "views/plots/finding_plots.h"
#include "views/plots/projection_plot.h"
#include "views/style/widgets.h"
#include "views/table.h"

namespace gv {

/// What carries the secret to the attacker who won a finding, and whom they expose.
class WhyWhoView : public QWidget {
    Q_OBJECT

public:
    explicit WhyWhoView(PeopleSelection& selection);

    void showRun(const SharedRun& shown);

signals:
    /// By its place among explainableFindings().
    void explanationWanted(int finding);
    void ignoreWanted(const gv::Proxy& proxy);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showWhy(const LeakExplanation& leak);
    void showWho(const LeakExplanation& leak);
    void listPeople();
    void showChosen();

    PeopleSelection& _selection;
    SharedRun _shown;
    Rows _people;

    QComboBox* _finding;
    QLabel* _attacker = plainLabel();
    LineLabel* _floors = new LineLabel("floors");
    QPushButton* _ignore;
    ScoresPlot* _why = new ScoresPlot("why", tr("Share of the leak"));
    Table* _groups = new Table("exposedSubgroups", tr("The most exposed groups"));
    Table* _exposed = new Table("exposedPeople", tr("The most exposed people"));
    ProjectionPlot* _map = new ProjectionPlot("exposure");
};

} // namespace gv
