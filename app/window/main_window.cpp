#include "app/window/main_window.h"

#include "views/data/data_page.h"
#include "views/dialogs.h"
#include "views/explore/explore_page.h"
#include "views/leakage/leakage_page.h"
#include "views/welcome_page.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStatusBar>

namespace gv {

MainWindow::MainWindow()
    : _stack(new QStackedWidget), _tabs(new QTabWidget), _data(new DataPage), _explore(new ExplorePage),
      _leakage(new LeakagePage), _message(new Banner("message")) {
    setWindowTitle(QStringLiteral("Graphveil"));
    setAcceptDrops(true);
    resize(1340, 720);
    buildPages();
    buildMenus();
    buildStatusBar();
    followWorkbench();
    followPages();
    enablePages();
}

void MainWindow::buildPages() {
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::exampleWanted, this, &MainWindow::openExample);
    connect(welcome, &WelcomePage::filesWanted, this, &MainWindow::askForFiles);
    connect(welcome, &WelcomePage::recordsWanted, this, &MainWindow::askForRecords);
    _tabs->setObjectName("pages");
    _tabs->setDocumentMode(true);
    _tabs->addTab(_data, tr("&1  Data"));
    _tabs->addTab(_explore, tr("&2  Explore"));
    _tabs->addTab(_leakage, tr("&3  Leakage"));
    _stack->addWidget(welcome);
    _stack->addWidget(_tabs);
    QPushButton* dismiss = makeButton(tr("Dismiss"), "dismiss");
    _messageRow = boxOf(rowOf({{_message, 1}, dismiss}));
    _messageRow->layout()->setContentsMargins(9, 4, 9, 0);
    connect(dismiss, &QPushButton::clicked, this, [this] { showMessage({}, true); });
    setCentralWidget(boxOf(stackOf({_messageRow, {_stack, 1}})));
    _messageRow->hide();
}

void MainWindow::buildMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         const std::function<void()>& act) {
        QAction* action = file->addAction(text, keys, this, act);
        action->setObjectName(name);
        return action;
    };
    add(tr("&Open files…"), "openFilesAction", QKeySequence::Open, [this] { askForFiles(); });
    add(tr("Open &health records…"), "openRecordsAction", tr("Ctrl+Shift+O"), [this] { askForRecords(); });
    add(tr("Open the e&xample"), "openExampleAction", {}, [this] { openExample(); });
    file->addSeparator();
    _needStudy << add(tr("&Audit an embedding…"), "auditEmbeddingAction", tr("Ctrl+I"), [this] {
        askForEmbedding(false);
    }) << add(tr("&Protect an embedding…"), "protectEmbeddingAction", {}, [this] { askForEmbedding(true); });
    file->addSeparator();
    _needAuditedRun << add(tr("&Export the embedding…"), "exportAction", tr("Ctrl+E"),
                           [this] { askForExport(); })
                    << add(tr("&Save the run's results…"), "saveResultsAction", QKeySequence::Save,
                           [this] { askForResultsFolder(); });
    file->addSeparator();
    add(tr("&Quit"), "quitAction", QKeySequence::Quit, [this] { close(); });
}

void MainWindow::buildStatusBar() {
    QLabel* stage = plainLabel();
    stage->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setFixedWidth(220);
    QPushButton* cancel = makeButton(tr("Cancel"), "cancel");
    cancel->setShortcut(QKeySequence::Cancel);
    QWidget* activity = boxOf(rowOf({stage, bar, cancel}));
    statusBar()->addPermanentWidget(activity);
    statusBar()->setFixedHeight(cancel->sizeHint().height() + 6);
    activity->hide();
    connect(cancel, &QPushButton::clicked, &_workbench, &Workbench::cancel);
    connect(&_workbench, &Workbench::busyChanged, this, [this, activity] {
        activity->setVisible(_workbench.busy());
        _explore->showBusy(_workbench.busy());
    });
    connect(&_workbench, &Workbench::progressed, this, [stage, bar](const QString& name, double share) {
        stage->setText(name);
        bar->setValue(static_cast<int>(100 * share));
    });
}

void MainWindow::followWorkbench() {
    connect(&_workbench, &Workbench::dataChanged, this, [this] {
        const auto& dataset = _workbench.dataset();
        _data->showData(_workbench.request(), dataset);
        _explore->methodPanel()->setEmbeddingFile({});
        setWindowTitle(dataset ? fill(tr("%1 – Graphveil"), QFileInfo(dataset->title).fileName())
                               : QStringLiteral("Graphveil"));
    });
    connect(&_workbench, &Workbench::planChanged, this, [this] {
        showMessage({}, true);
        _data->showPlan(_workbench.plan());
    });
    connect(&_workbench, &Workbench::studyChanged, this, [this] {
        _data->showStudy(_workbench.study(), _workbench.warnings());
        enablePages();
    });
    connect(&_workbench, &Workbench::runsChanged, this, &MainWindow::showRuns);
    connect(&_workbench, &Workbench::epochFinished, _explore, &ExplorePage::addEpoch);
    connect(&_workbench, &Workbench::announced, this, &MainWindow::showMessage);
    connect(&_workbench, &Workbench::failed, this,
            [this](const QString& message) { showMessage(message, false); });
}

void MainWindow::followPages() {
    connect(_data, &DataPage::requestEdited, &_workbench, &Workbench::reread);
    connect(_data, &DataPage::planEdited, &_workbench, &Workbench::setPlan);
    connect(_data, &DataPage::finished, this, [this] { showPage(_explore); });
    // Queued, as choosing a run resets the table that is reporting the choice.
    connect(_explore, &ExplorePage::runChosen, &_workbench, &Workbench::choose, Qt::QueuedConnection);
    connect(_explore, &ExplorePage::fullAuditWanted, &_workbench, &Workbench::finishAudit);
    connect(_explore, &ExplorePage::exportWanted, this, &MainWindow::askForExport);
    const MethodPanel* methods = _explore->methodPanel();
    connect(methods, &MethodPanel::previewWanted, &_workbench, &Workbench::preview);
    connect(methods, &MethodPanel::trainWanted, this, [this](const Recipe& recipe) {
        showMessage({}, true);
        _workbench.train(recipe);
    });
    connect(methods, &MethodPanel::searchWanted, this,
            [this](double mostLeakage, const QString& embeddingFile) {
                showMessage({}, true);
                _workbench.search({mostLeakage, {}, embeddingFile});
            });
    connect(_leakage, &LeakagePage::ignoreWanted, &_workbench, &Workbench::rerunWithout);
}

void MainWindow::showPage(QWidget* page) {
    _stack->setCurrentWidget(_tabs);
    _tabs->setCurrentWidget(page);
}

void MainWindow::showRuns() {
    const SharedRun& current = _workbench.current();
    _explore->showRuns(_workbench.runs(), current);
    if (current->number > 0)
        _leakage->showRun(current);
    enablePages();
}

void MainWindow::enablePages() {
    const SharedRun& current = _workbench.current();
    const bool hasRoles = !_workbench.plan().sensitive.isEmpty();
    _tabs->setTabEnabled(_tabs->indexOf(_leakage), current && current->number > 0);
    _tabs->setTabEnabled(_tabs->indexOf(_explore), hasRoles || current);
    _explore->methodPanel()->setEnabled(hasRoles && _workbench.dataset());
    for (QAction* action : std::as_const(_needStudy))
        action->setEnabled(_workbench.study() != nullptr);
    for (QAction* action : std::as_const(_needAuditedRun))
        action->setEnabled(current && !current->run.audit.provisional());
}

void MainWindow::showMessage(const QString& message, bool isGood) {
    _message->say(message, outcomeColour(isGood ? Outcome::NoLeakFound : Outcome::Leaks));
    _messageRow->setVisible(!message.isEmpty());
}

void MainWindow::openExample() {
    _workbench.openExample();
    showPage(_explore);
}

void MainWindow::openPaths(const QStringList& paths) {
    try {
        _workbench.open(requestForFiles(paths));
        showPage(_data);
    } catch (const InputError& error) {
        showMessage(describe(error), false);
    }
}

void MainWindow::askForFiles() {
    askForPaths(this, tr("Open a node table and its edge list, or a graph file"), QFileDialog::ExistingFiles,
                [this](const QStringList& paths) { openPaths(paths); });
}

void MainWindow::askForRecords() {
    askForPaths(this, tr("Open a folder of health records"), QFileDialog::Directory,
                [this](const QStringList& paths) { openPaths(paths); });
}

void MainWindow::askForEmbedding(bool protect) {
    askForPaths(this, tr("Choose an embedding: CSV, .npy, word2vec text or Projector TSV"),
                QFileDialog::ExistingFile, [this, protect](const QStringList& paths) {
                    showMessage({}, true);
                    if (protect)
                        _explore->methodPanel()->setEmbeddingFile(paths.first());
                    _workbench.train(protect ? _explore->methodPanel()->recipe() : Recipe{paths.first(), {}});
                    showPage(_explore);
                });
}

void MainWindow::askForExport() {
    const SharedRun shown = _workbench.current();
    askToExport(this, shown->run, [this, shown](const QString& path, const QString& keyPath) {
        _workbench.exportRelease(shown, path, keyPath);
    });
}

void MainWindow::askForResultsFolder() {
    askForPaths(this, tr("Choose a folder for the results"), QFileDialog::Directory,
                [this, shown = _workbench.current()](const QStringList& paths) {
                    const QDir folder(paths.first());
                    const auto save = [this, shown, folder] { _workbench.saveResults(shown, folder.path()); };
                    if (folder.entryList({"result.json", "embedding.csv", "split.csv"}).isEmpty())
                        save();
                    else
                        askYesOrNo(this, windowTitle(),
                                   fill(tr("%1 already holds results. Replace them?"), folder.path()), save);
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
    openPaths(paths);
    event->acceptProposedAction();
}

} // namespace gv
