#include "views/workspace/workspace_page.h"

#include "views/style/card.h"
#include "views/style/panels.h"

#include <QTabWidget>

namespace gv {

WorkspacePage::WorkspacePage(PeopleSelection& selection)
    : maps(new PeopleView(selection)), _mapHolders{cardOf(stackOf({})), cardOf(stackOf({})),
                                                   cardOf(stackOf({}))},
      runs(new RunsView(_mapHolders[0])), whyAndWho(new WhyWhoView(selection)),
      chosenPeople(new ChosenPanel("traits", selection)),
      _besideChooser(makeChooser("beside", tr("The run to compare with"), 20)),
      _compare(new CompareView(selection, _mapHolders[2])), _network(new NetworkView("network", selection)),
      _people(new PeopleTable("selectedPeople", selection)), _filter(new FilterPanel("filter", selection)) {
    QPushButton* pin = makeButton(Symbol::Pin, tr("Pin…"), "pin");
    pin->setToolTip(tr("Pin a view to the report"));
    pin->setShortcut(tr("Ctrl+P"));
    QWidget* side = boxOf(stackOf({{methods, 1}, training}));
    QWidget* main = boxOf(stackOf({rowOf({_tabs, {}, _besideChooser, pin}), {makeViews(selection), 1}}));
    side->layout()->setSpacing(cardGap);
    main->layout()->setSpacing(4);
    setLayout(stackOf({decision,
                       {splitterOf("workspaceSides", Qt::Horizontal,
                                   {{asPanel(side, tr("Method")), 268}, {main, 1080}}, 500),
                        1}}));
    layout()->setContentsMargins(cardGap, 0, cardGap, 0);
    layout()->setSpacing(cardGap);

    connect(_tabs, &QTabBar::currentChanged, this, &WorkspacePage::showView);
    connect(training, &TrainingPanel::frameChosen, maps, &PeopleView::showFrame);
    connect(decision, &DecisionStrip::whyWanted, this, [this] {
        const Finding* deciding = _current->run.audit.assessment.deciding();
        _tabs->setCurrentIndex(deciding->threat == "inference" && deciding->outcome() == Outcome::OverLimits
                                   ? WhyAndWho
                                   : Threats);
    });
    connect(_besideChooser, &QComboBox::activated, this,
            [this] { emit besideChosen(_besideChooser->currentData().toInt()); });
    connect(pin, &QPushButton::clicked, this, &WorkspacePage::pinWanted);
    showView(Runs);
    showCurrent(nullptr);
}

QWidget* WorkspacePage::makeViews(PeopleSelection& selection) {
    auto* parameters = new ParametersView;
    QWidget* people = splitterOf("peopleRows", Qt::Vertical,
                                 {{asPanel(_mapHolders[1], tr("Maps")), 420},
                                  {asPanel(cardOf(_people), tr("The selected people")), 160}},
                                 300);
    _tabs->setObjectName("views");
    _tabs->setAccessibleName(tr("Views"));
    _tabs->setExpanding(false);
    const QList<std::pair<QString, QWidget*>> views{
        {tr("Runs"), runs},
        {tr("Parameters"), parameters},
        {tr("People"), people},
        {tr("Compare"), _compare},
        {tr("Why and who"), whyAndWho},
        {tr("Threats"), threats},
        {tr("Network"), asPanel(cardOf(_network), tr("Network"))}};
    for (const auto& [title, view] : views) {
        addAction(QString(), QKeySequence("Alt+" + asText(_tabs->count() + 1)), this,
                  [this, place = _tabs->count()] { _tabs->setCurrentIndex(place); });
        _tabs->addTab(title);
        _views->addWidget(view);
    }
    connect(runs, &RunsView::viewChanged, parameters, &ParametersView::showRuns);
    connect(parameters, &ParametersView::runsSelected, runs, &RunsView::select);

    auto* inspector = new QTabWidget;
    inspector->setObjectName("inspector");
    inspector->setDocumentMode(true);
    inspector->addTab(_filter, tr("Filter"));
    inspector->addTab(chosenPeople, tr("Selected"));
    connect(&selection, &PeopleSelection::changed, this, [this, inspector, &selection] {
        if (selection.hasChosen())
            inspector->setCurrentWidget(chosenPeople);
    });
    _inspector = boxOf(stackOf({asPanel(cardOf(inspector), tr("Selected people and filter"))}));
    return splitterOf("workspaceViews", Qt::Horizontal, {{_views, 780}, {_inspector, 295}}, 500);
}

void WorkspacePage::showView(int view) {
    if (const auto holder = QList<int>{Runs, People, Compare}.indexOf(view); holder >= 0) {
        _mapHolders[holder]->layout()->itemAt(0)->layout()->addWidget(maps);
        maps->setCompact(view != People);
    }
    _besideChooser->setVisible(view == Runs || view == People || view == Compare);
    _inspector->setVisible(view == People || view == WhyAndWho || view == Network);
    _views->setCurrentIndex(view);
}

void WorkspacePage::showRecords(const RunRecords& records, const QMap<int, QString>& dataTitles) {
    _records = records;
    runs->showRecords(records, dataTitles);
    offerBeside();
}

void WorkspacePage::offerBeside() {
    if (_besideChooser->view()->isVisible())
        return;
    _besideChooser->clear();
    _besideChooser->addItem(_current && _current->run.release->input.size() > 0 ? tr("Beside: the embedding")
                                                                                : tr("Beside: the features"),
                            0);
    for (const RunRecord& run : _current ? comparableRuns(_records, _current->record) : RunRecords())
        _besideChooser->addItem(fill(tr("Beside: %1"), run.title()), run.number);
    _besideChooser->setCurrentIndex(std::max(0, _besideChooser->findData(_besideNumber)));
}

void WorkspacePage::showCurrent(const SharedRun& current) {
    const SharedRun earlier = std::exchange(_current, current);
    const bool isRun = current && current->record.number > 0;
    if (isRun && (!earlier || earlier->record.number != current->record.number)) {
        methods->showRecipe(current->record.recipe);
        offerBeside();
    }
    const PeopleSource source(current);
    decision->showRun(current, _busy);
    runs->showCurrent(current ? std::optional(current->record) : std::nullopt);
    maps->showRun(current);
    training->showRelease(current ? current->run.release : nullptr);
    _compare->showRuns(_beside, current);
    whyAndWho->showRun(current);
    threats->showRun(current);
    chosenPeople->showRun(current);
    _network->showPeople(source);
    _people->showPeople(source.dataset);
    _filter->showPeople(source);
}

void WorkspacePage::showBeside(const SharedRun& beside, int chosen) {
    _beside = beside;
    _besideNumber = chosen;
    _besideChooser->setCurrentIndex(std::max(0, _besideChooser->findData(chosen)));
    maps->showBeside(chosen > 0 ? beside : nullptr);
    _compare->showRuns(beside, _current);
}

void WorkspacePage::showBusy(bool busy) {
    _busy = busy;
    if (!busy && training->isTraining())
        training->showRelease(nullptr);
    decision->showRun(_current, busy);
}

} // namespace gv
