#pragma once

#include "views/leakage/threats_view.h"
#include "views/leakage/why_who_view.h"
#include "views/people/chosen_panel.h"
#include "views/people/filter_panel.h"
#include "views/people/network_view.h"
#include "views/people/people_table.h"
#include "views/people/people_view.h"
#include "views/workspace/compare_view.h"
#include "views/workspace/decision_strip.h"
#include "views/workspace/method_panel.h"
#include "views/workspace/parameters_view.h"
#include "views/workspace/runs_view.h"
#include "views/workspace/training_panel.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gv {

/// The chosen run: its decision, its settings, and every view of it.
class WorkspacePage : public QWidget {
    Q_OBJECT

public:
    explicit WorkspacePage(PeopleSelection& selection);

    void showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles);
    /// One of the project's runs, a live preview, or null.
    void showCurrent(const SharedRun& current);
    /// `chosen` is its number if the user chose it, and 0 if it stands for the features.
    void showBeside(const SharedRun& beside, int chosen);
    void showBusy(bool busy);

    DecisionStrip* const decision = new DecisionStrip;
    MethodPanel* const methods = new MethodPanel;
    TrainingPanel* const training = new TrainingPanel;
    PeopleView* const maps;

private:
    enum View { Runs, Parameters, People, Compare, WhyAndWho, Threats, Network };
    /// The one pair of maps moves to whichever of these is in view.
    std::array<QWidget*, 3> _mapHolders;

public:
    RunsView* const runs;
    WhyWhoView* const whyAndWho;
    ThreatsView* const threats = new ThreatsView;
    ChosenPanel* const chosenPeople;

signals:
    void besideChosen(int number);
    void pinWanted();

private:
    QWidget* makeViews(PeopleSelection& selection);
    void showView(int view);
    void offerBeside();

    RunRecords _records;
    SharedRun _current;
    SharedRun _beside;
    int _besideNumber = 0;
    bool _busy = false;

    QTabBar* _tabs = new QTabBar;
    QStackedWidget* _views = new QStackedWidget;
    QComboBox* _besideChooser;
    QWidget* _inspector = nullptr;
    CompareView* _compare;
    NetworkView* _network;
    PeopleTable* _people;
    FilterPanel* _filter;
};

} // namespace gv
