#include "app/window/main_window.h"

#include "model/report/colours.h"
#include "model/sweep/neighbourhood.h"
#include "views/data/data_page.h"
#include "views/question_bar.h"
#include "views/report/pin_dialog.h"
#include "views/report/report_page.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"
#include "views/welcome_page.h"
#include "views/workspace/sweep_dialog.h"
#include "views/workspace/workspace_page.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStatusBar>

namespace gv {

MainWindow::MainWindow()
    : _question(new QuestionBar), _welcome(new WelcomePage), _data(new DataPage(_selection)),
      _workspace(new WorkspacePage(_selection)), _report(new ReportPage), _sweep(new SweepDialog(this)) {
    setAcceptDrops(true);
    resize(1366, 720);
    buildPages();
    buildFileMenu();
    buildEditMenu();
    buildRunMenu();
    buildViewMenu();
    buildHelpMenu();
    buildStatusBar();
    followWorkbench();
    followRuns();
    followPages();
    followWorkspace();
    enablePages();
    showTitle();
    _preferences.restoreLayout(*this);
}

void MainWindow::buildPages() {
    _welcome->showProjects(_preferences.recent(), ProjectSlot::leftDrafts());
    for (QWidget* page : std::initializer_list<QWidget*>{_data, _workspace, _report})
        _pages->addWidget(page);
    _stack->addWidget(_welcome);
    _stack->addWidget(boxOf(stackOf({_question, {_pages, 1}})));
    setCentralWidget(boxOf(stackOf({_stack})));
    _message = new FloatingMessage(centralWidget());
}

void MainWindow::buildStatusBar() {
    QLabel* stage = plainLabel();
    stage->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(180);
    bar->setTextVisible(false);
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    cancel->setShortcut(QKeySequence::Cancel);
    QWidget* activity = boxOf(rowOf({{}, stage, bar, cancel}));
    auto* sweep = new SweepBar;
    statusBar()->addWidget(sweep);
    statusBar()->addPermanentWidget(activity);
    statusBar()->setFixedHeight(cancel->sizeHint().height() + 2);
    statusBar()->setSizeGripEnabled(false);
    activity->hide();
    sweep->hide();
    connect(cancel, &QPushButton::clicked, &_workbench, &Workbench::cancel);
    connect(&_workbench, &Workbench::busyChanged, this, [this, activity] {
        activity->setVisible(_workbench.busy());
        _workspace->showBusy(_workbench.busy());
    });
    connect(&_workbench, &Workbench::progressed, this, [stage, bar](const QString& name, double share) {
        stage->setText(name);
        bar->setValue(static_cast<int>(100 * share));
    });
    SweepControl* sweeps = &_workbench.sweeps;
    connect(sweeps, &SweepControl::statusChanged, sweep, [=] { sweep->showStatus(sweeps->status()); });
    connect(sweep, &SweepBar::pauseWanted, sweeps, &SweepControl::pause);
    connect(sweep, &SweepBar::resumeWanted, sweeps, &SweepControl::resume);
    connect(sweep, &SweepBar::cancelWanted, sweeps, &SweepControl::cancel);
}

void MainWindow::followWorkbench() {
    connect(&_workbench, &Workbench::outlined, _data, &DataPage::showOutline);
    connect(&_workbench, &Workbench::dataChanged, this, [this] {
        _data->showData(_workbench.request(), _workbench.dataset());
        _workspace->methods->setEmbeddingFile({});
        showTitle();
    });
    connect(&_workbench, &Workbench::planChanged, this, [this] {
        showMessage({}, true);
        _data->showPlan(_workbench.plan());
        enablePages();
    });
    connect(&_workbench, &Workbench::studyChanged, this, [this] {
        _data->showStudy(_workbench.study(), _workbench.warnings());
        showEstimate();
        enablePages();
    });
    connect(&_workbench, &Workbench::projectChanged, this, &MainWindow::showTitle);
    connect(&_workbench, &Workbench::projectOpened, this, [this] {
        showPage(_workbench.plan().sensitive.isEmpty() ? static_cast<QWidget*>(_data) : _workspace);
    });
    connect(&_workbench, &Workbench::epochFinished, _workspace->training, &TrainingPanel::addEpoch);
    connect(&_workbench, &Workbench::frameMade, _workspace->training, &TrainingPanel::addFrame);
    connect(&_workbench, &Workbench::announced, this, &MainWindow::showMessage);
    const auto showFailure = [this](const QString& message) { showMessage(message, false); };
    connect(&_workbench, &Workbench::failed, this, showFailure);
    connect(&_files, &FileActions::failed, this, showFailure);
    connect(&_files, &FileActions::opening, this,
            [this](bool withRuns) { showPage(withRuns ? static_cast<QWidget*>(_workspace) : _data); });
}

void MainWindow::followRuns() {
    RunShelf* shelf = &_workbench.shelf;
    connect(shelf, &RunShelf::recordsChanged, this, [=, this] {
        _workspace->showRecords(shelf->records(), shelf->dataTitles());
        showEstimate();
        showTitle();
    });
    connect(shelf, &RunShelf::currentChanged, this, [=, this] {
        _reported = shelf->current() ? _reported : 0;
        _workspace->showCurrent(shelf->current());
        enablePages();
        fillReport();
    });
    connect(shelf, &RunShelf::besideChanged, _workspace, &WorkspacePage::showBeside);
    connect(_workspace, &WorkspacePage::besideChosen, shelf, &RunShelf::setBeside);
    connect(_workspace->runs, &RunsView::runChosen, &_workbench, &Workbench::choose);
    connect(_workspace->runs->table(), &RunTable::deletionWanted, shelf, &RunShelf::remove);
    // Queued, as the table is still finishing its edit.
    connect(_workspace->runs->table()->runs(), &RunModel::notesEdited, shelf, &RunShelf::annotate,
            Qt::QueuedConnection);
    connect(_workspace->maps, &PeopleView::projectionChosen, shelf, &RunShelf::setProjection);
    connect(_workspace->whyAndWho, &WhyWhoView::explanationWanted, shelf, &RunShelf::explain);
    connect(_workspace->chosenPeople, &ChosenPanel::explanationWanted, shelf, [shelf] { shelf->explain(0); });
    connect(&_workbench.handover, &Handover::reportReady, _report, &ReportPage::showPreview);
    connect(&_workbench.handover, &Handover::reportRefused, _report, &ReportPage::showRefusal);
}

void MainWindow::followPages() {
    connect(_welcome, &WelcomePage::exampleWanted, &_files, &FileActions::openExample);
    connect(_welcome, &WelcomePage::filesWanted, &_files, &FileActions::askForFiles);
    connect(_welcome, &WelcomePage::recordsWanted, &_files, &FileActions::askForRecords);
    connect(_welcome, &WelcomePage::pathChosen, this,
            [this](const QString& entry) { _files.openPaths(entry.split('\n')); });
    connect(_data, &DataPage::requestEdited, &_workbench, &Workbench::reread);
    connect(_data, &DataPage::planEdited, &_workbench, &Workbench::setPlan);
    connect(_data, &DataPage::finished, this, [this] {
        showPage(_workspace);
        _workbench.showBaseline();
    });
    connect(_question, &QuestionBar::rolesWanted, this, [this] { showPage(_data); });
    connect(_question, &QuestionBar::shareWanted, &_files, &FileActions::shareRun);

    const auto refill = [this] {
        _reported = 0;
        fillReport();
    };
    connect(_question->pages, &QTabBar::currentChanged, this, [this, refill](int page) {
        const bool leavesData = _pages->currentWidget() == _data && _pages->widget(page) == _workspace;
        _pages->setCurrentIndex(page);
        if (leavesData)
            _workbench.showBaseline();
        enablePages();
        refill();
    });
    connect(_report, &ReportPage::audienceChosen, this, refill);
    connect(_report, &ReportPage::saveWanted, &_files, &FileActions::saveReport);
    connect(_report, &ReportPage::exportWanted, &_files, &FileActions::exportRelease);
    connect(_report, &ReportPage::pinEdited, &_workbench.pins, &PinBoard::update);
    connect(_report, &ReportPage::unpinWanted, &_workbench.pins, &PinBoard::remove);
    connect(&_workbench.pins, &PinBoard::changed, this, [this, refill](const std::vector<Pin>& pins) {
        _report->showPins(pins);
        refill();
    });
}

void MainWindow::followWorkspace() {
    connect(_workspace->decision, &DecisionStrip::fullAuditWanted, this,
            [this] { _workbench.handover.assess(); });
    connect(_workspace->decision, &DecisionStrip::fitWanted, this, [this] {
        showMessage({}, true);
        _workbench.makeFit();
    });
    connect(_workspace->methods, &MethodPanel::sliderApproached, &_workbench, &Workbench::approach);
    connect(_workspace->methods, &MethodPanel::previewWanted, &_workbench, &Workbench::preview);
    connect(_workspace->methods, &MethodPanel::trainWanted, this, [this](const Recipe& recipe) {
        showMessage({}, true);
        _workbench.train(recipe);
    });
    connect(_workspace->methods, &MethodPanel::sweepWanted, this, [this](const Recipe& recipe) {
        SweepPlan plan = sweepRound(recipe);
        // An axis that the user unticks stays where its slider is.
        plan.fixed = settingsOf(recipe);
        _sweep->showPlan(plan);
        _sweep->open();
    });
    connect(_sweep, &SweepDialog::planEdited, this, &MainWindow::showEstimate);
    connect(_sweep, &QDialog::accepted, this, [this] {
        showMessage({}, true);
        SweepPlan plan = _sweep->plan();
        plan.embeddingFile = _workspace->methods->recipe().embeddingFile;
        _workbench.startSweep(plan);
    });
    connect(_workspace->threats, &ThreatsView::recipientEdited, &_workbench, &Workbench::assessFor);
    connect(_workspace->whyAndWho, &WhyWhoView::ignoreWanted, &_workbench, &Workbench::rerunWithout);
    connect(_workspace, &WorkspacePage::pinWanted, this, [this] {
        askToPin(_workspace,
                 [this,
                  run = _workbench.shelf.current() ? _workbench.shelf.current()->record.number : 0](Pin pin) {
                     pin.run = run;
                     _workbench.pins.add(pin);
                     showMessage(tr("It is pinned to your report."), true);
                 });
    });
}

void MainWindow::showPage(QWidget* page) {
    _stack->setCurrentIndex(1);
    _pages->setCurrentWidget(page);
    _question->pages->setCurrentIndex(_pages->currentIndex());
}

void MainWindow::showTitle() {
    const QString path = !_workbench.projectPath().isEmpty() || !_workbench.dataset()
                             ? _workbench.projectPath()
                             : _workbench.dataset()->title;
    setWindowTitle(path.isEmpty() ? QStringLiteral("Graphveil[*]")
                                  : fill(tr("%1 – Graphveil"), QString(QFileInfo(path).fileName() + "[*]")));
    setWindowModified(_workbench.hasUnsavedRuns());
}

void MainWindow::showEstimate() {

    SweepPlan plan = _sweep->plan();
    plan.study = _workbench.plan();
    try {
        const int size = sweepSize(plan);
        const auto& study = _workbench.study();
        _sweep->showEstimate(
            study ? fill(tr("%1 runs, roughly %2."), size,
                         durationText(estimateSeconds(plan, *study, _workbench.shelf.records())))
                  : tr("The study is not ready yet."),
            study != nullptr);
    } catch (const InputError& error) {
        _sweep->showEstimate(describe(error), false);
    }
}

void MainWindow::fillReport() {
    const SharedRun current = _workbench.shelf.current();
    if (!current || current->record.number == 0)
        return;
    if (_pages->currentWidget() != _report ||
        std::exchange(_reported, current->record.number) == current->record.number)
        return;
    _report->showTitle(current->record.title());
    _workbench.handover.composeReport(_report->audience());
}

void MainWindow::enablePages() {
    const SharedRun& current = _workbench.shelf.current();
    const bool hasRoles = !_workbench.plan().sensitive.isEmpty();
    const bool hasRun = current && current->record.number > 0;
    // The tab of the page in view stays, or Qt would turn to another.
    _question->pages->setTabEnabled(_pages->indexOf(_report), hasRun || _pages->currentWidget() == _report);
    _question->pages->setTabEnabled(_pages->indexOf(_workspace),
                                    hasRoles || current || _pages->currentWidget() == _workspace);
    _question->showPlan(current && _pages->currentWidget() != _data ? current->record.plan
                                                                    : _workbench.plan());
    const bool canShare = hasRun && !current->record.provisional() && _pages->currentWidget() != _data;
    _question->offerToShare(canShare ? current->record.number : 0,
                            canShare && current->record.decision == Outcome::WithinLimits);
    _workspace->methods->setEnabled(hasRoles && _workbench.dataset());
    for (QAction* action : std::as_const(_needData))
        action->setEnabled(_workbench.dataset() || hasRun);
    for (QAction* action : std::as_const(_needStudy))
        action->setEnabled(_workbench.study() != nullptr);
    for (QAction* action : std::as_const(_needAuditedRun))
        action->setEnabled(hasRun && !current->run.audit.provisional());
}

void MainWindow::showMessage(const QString& message, bool isGood) {
    _message->say(message, outcomeColour(isGood ? Outcome::WithinLimits : Outcome::OverLimits));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    _preferences.saveLayout(*this);
    if (_mayClose || !_workbench.hasUnsavedRuns())
        return;
    event->ignore();
    _files.leaveProject([this] {
        _mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() &&
        std::all_of(urls.begin(), urls.end(), [](const QUrl& url) { return url.isLocalFile(); }))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    _files.openPaths(paths);
    event->acceptProposedAction();
}

} // namespace gv
