#include "app/window/main_window.h"

#include "model/report/colours.h"
#include "views/data/data_page.h"
#include "views/explore/explore_page.h"
#include "views/leakage/leakage_page.h"
#include "views/report/report_page.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"
#include "views/welcome_page.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStatusBar>

namespace gv {

MainWindow::MainWindow()
    : _welcome(new WelcomePage), _data(new DataPage(_selection)), _explore(new ExplorePage(_selection)),
      _leakage(new LeakagePage(_selection)), _report(new ReportPage) {
    setAcceptDrops(true);
    resize(1340, 700);
    buildPages();
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    buildHelpMenu();
    buildStatusBar();
    followWorkbench();
    followRuns();
    followPages();
    enablePages();
    showTitle();
    _preferences.restoreLayout(*this);
}

void MainWindow::buildPages() {
    _welcome->showProjects(_preferences.recent(), ProjectSlot::leftDrafts());
    _tabs->setObjectName("pages");
    _tabs->setDocumentMode(true);
    _tabs->addTab(_data, tr("&1  Data"));
    _tabs->addTab(_explore, tr("&2  Explore"));
    _tabs->addTab(_leakage, tr("&3  Leakage"));
    _tabs->addTab(_report, tr("&4  Report"));
    _stack->addWidget(_welcome);
    _stack->addWidget(_tabs);
    setCentralWidget(boxOf(stackOf({_stack})));
    _message = new FloatingMessage(centralWidget());
}

void MainWindow::buildStatusBar() {
    QLabel* stage = plainLabel();
    stage->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(180);
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    cancel->setShortcut(QKeySequence::Cancel);
    QWidget* activity = boxOf(rowOf({stage, bar, cancel}));
    auto* sweep = new SweepBar;
    statusBar()->addWidget(sweep);
    statusBar()->addPermanentWidget(activity);
    statusBar()->setFixedHeight(cancel->sizeHint().height() + 6);
    activity->hide();
    sweep->hide();
    connect(cancel, &QPushButton::clicked, &_workbench, &Workbench::cancel);
    connect(&_workbench, &Workbench::busyChanged, this, [this, activity] {
        activity->setVisible(_workbench.busy());
        _explore->showBusy(_workbench.busy());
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
        _explore->methodPanel()->setEmbeddingFile({});
        showTitle();
    });
    connect(&_workbench, &Workbench::planChanged, this, [this] {
        showMessage({}, true);
        _data->showPlan(_workbench.plan());
    });
    connect(&_workbench, &Workbench::studyChanged, this, [this] {
        _data->showStudy(_workbench.study(), _workbench.warnings());
        showEstimate();
        enablePages();
    });
    connect(&_workbench, &Workbench::projectChanged, this, &MainWindow::showTitle);
    connect(&_workbench, &Workbench::projectOpened, this, [this] {
        showPage(_workbench.plan().sensitive.isEmpty() ? static_cast<QWidget*>(_data) : _explore);
    });
    connect(&_workbench, &Workbench::epochFinished, _explore->training(), &TrainingPanel::addEpoch);
    connect(&_workbench, &Workbench::frameMade, _explore->training(), &TrainingPanel::addFrame);
    connect(&_workbench, &Workbench::announced, this, &MainWindow::showMessage);
    const auto showFailure = [this](const QString& message) { showMessage(message, false); };
    connect(&_workbench, &Workbench::failed, this, showFailure);
    connect(&_files, &FileActions::failed, this, showFailure);
    connect(&_files, &FileActions::opening, this,
            [this](bool withRuns) { showPage(withRuns ? static_cast<QWidget*>(_explore) : _data); });
}

void MainWindow::followRuns() {
    RunShelf* shelf = &_workbench.shelf;
    RunViews* views = _explore->runViews();
    connect(shelf, &RunShelf::recordsChanged, this, [=, this] {
        views->showRecords(shelf->records(), shelf->dataTitles());
        showEstimate();
        showTitle();
    });
    connect(shelf, &RunShelf::currentChanged, this, [=, this] {
        _reported = shelf->current() ? _reported : 0;
        _explore->showCurrent(shelf->current());
        enablePages();
        fillOpenPage();
    });
    connect(views, &RunViews::runChosen, shelf, &RunShelf::choose);
    connect(views->table(), &RunTable::deletionWanted, shelf, &RunShelf::remove);
    // Queued, as the table is still finishing its edit.
    connect(views->table(), &RunTable::notesEdited, shelf, &RunShelf::annotate, Qt::QueuedConnection);
    connect(views->people(), &PeopleView::projectionChosen, shelf, &RunShelf::setProjection);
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
    connect(_data, &DataPage::shareWanted, &_files, &FileActions::share);
    connect(_data, &DataPage::finished, this, [this] { showPage(_explore); });
    connect(_explore, &ExplorePage::fullAuditWanted, this, [this] { _workbench.handover.assess(); });
    connect(_explore, &ExplorePage::shareWanted, &_files, &FileActions::shareRun);
    connect(_explore, &ExplorePage::exportWanted, &_files, &FileActions::exportRelease);
    const MethodPanel* methods = _explore->methodPanel();
    connect(methods, &MethodPanel::previewWanted, &_workbench, &Workbench::preview);
    connect(methods, &MethodPanel::trainWanted, this, [this](const Recipe& recipe) {
        showMessage({}, true);
        _workbench.train(recipe);
    });
    connect(methods, &MethodPanel::searchWanted, this, [this](const QString& embeddingFile) {
        showMessage({}, true);
        _workbench.search({.embeddingFile = embeddingFile});
    });
    connect(_explore->sweepPanel(), &SweepPanel::planEdited, this, &MainWindow::showEstimate);
    connect(_explore->sweepPanel(), &SweepPanel::startWanted, this, [this, methods] {
        showMessage({}, true);
        SweepPlan plan = _explore->sweepPanel()->plan();
        plan.embeddingFile = methods->recipe().embeddingFile;
        _workbench.startSweep(plan);
    });
    connect(_leakage, &LeakagePage::recipientEdited, &_workbench, &Workbench::assessFor);
    connect(_leakage, &LeakagePage::ignoreWanted, &_workbench, &Workbench::rerunWithout);
    const auto refill = [this] {
        _reported = 0;
        fillOpenPage();
    };
    connect(_tabs, &QTabWidget::currentChanged, this, refill);
    connect(_report, &ReportPage::audienceChosen, this, refill);
    connect(_report, &ReportPage::saveWanted, &_files, &FileActions::saveReport);
    connect(_report, &ReportPage::exportWanted, &_files, &FileActions::exportRelease);
}

void MainWindow::showPage(QWidget* page) {
    _stack->setCurrentWidget(_tabs);
    _tabs->setCurrentWidget(page);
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
    SweepPanel* panel = _explore->sweepPanel();
    SweepPlan plan = panel->plan();
    plan.study = _workbench.plan();
    try {
        const int size = sweepSize(plan);
        const auto& study = _workbench.study();
        panel->showEstimate(
            study ? fill(tr("%1 runs, roughly %2."), size,
                         durationText(estimateSeconds(plan, *study, _workbench.shelf.records())))
                  : tr("The study is not ready yet."),
            study != nullptr);
    } catch (const InputError& error) {
        panel->showEstimate(describe(error), false);
    }
}

void MainWindow::fillOpenPage() {
    const SharedRun current = _workbench.shelf.current();
    if (!current || current->record.number == 0)
        return;
    if (_tabs->currentWidget() == _leakage)
        _leakage->showRun(current);
    if (_tabs->currentWidget() != _report ||
        std::exchange(_reported, current->record.number) == current->record.number)
        return;
    _report->showTitle(current->record.title());
    _workbench.handover.composeReport(_report->audience());
}

void MainWindow::enablePages() {
    const SharedRun& current = _workbench.shelf.current();
    const bool hasRoles = !_workbench.plan().sensitive.isEmpty();
    const bool hasRun = current && current->record.number > 0;
    _tabs->setTabEnabled(_tabs->indexOf(_report), hasRun);
    _tabs->setTabEnabled(_tabs->indexOf(_leakage), hasRun);
    _tabs->setTabEnabled(_tabs->indexOf(_explore), hasRoles || current);
    _explore->methodPanel()->setEnabled(hasRoles && _workbench.dataset());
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
