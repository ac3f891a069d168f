#include "app/window/main_window.h"
#include "views/data/data_page.h"
#include "views/help/help_window.h"
#include "views/question_bar.h"
#include "views/style/panels.h"
#include "views/workspace/sweep_dialog.h"
#include "views/workspace/workspace_page.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>

namespace gv {

void MainWindow::buildFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const QString& text, const char* name, const QKeySequence& keys,
                         const std::function<void()>& act) {
        QAction* action = file->addAction(text, keys, this, act);
        action->setObjectName(name);
        return action;
    };
    const auto useEmbedding = [this](bool protect) {
        _files.askForEmbedding([this, protect](const QString& path) {
            showMessage({}, true);
            if (protect)
                _workspace->methods->setEmbeddingFile(path);
            _workbench.train(protect ? _workspace->methods->recipe() : Recipe{path, {}});
            showPage(_workspace);
        });
    };
    add(tr("&Open files…"), "openFilesAction", QKeySequence::Open, [this] { _files.askForFiles(); });
    add(tr("Open &health records…"), "openRecordsAction", tr("Ctrl+Shift+O"),
        [this] { _files.askForRecords(); });
    add(tr("Open the e&xample"), "openExampleAction", {}, [this] { _files.openExample(); });
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    file->addSeparator();
    _needData << add(tr("&Save the project"), "saveProjectAction", QKeySequence::Save,
                     [this] { _files.saveProject(false); })
              << add(tr("Save the project as…"), "saveProjectAsAction", tr("Ctrl+Shift+S"),
                     [this] { _files.saveProject(true); });
    file->addSeparator();
    _needStudy << add(tr("&Audit an embedding…"), "auditEmbeddingAction", tr("Ctrl+I"),
                      [=] { useEmbedding(false); })
               << add(tr("&Protect an embedding…"), "protectEmbeddingAction", {}, [=] { useEmbedding(true); })
               << add(tr("Audit an embedding of some of the people…"), "auditEmbeddedAction", {}, [this] {
                      _files.askForEmbedding([this](const QString& path) {
                          _workbench.assessEmbedded(path);
                          showPage(_workspace);
                      });
                  });
    file->addSeparator();
    _needStudy << add(tr("Find a release and share it…"), "shareAction", {}, [this] { _files.share(); });
    _needAuditedRun << add(tr("Share this run…"), "shareRunAction", {}, [this] { _files.shareRun(); });
    _needAuditedRun << add(tr("Send new people…"), "sendNewPeopleAction", {}, [this] {
        _files.sendNewPeople();
    }) << add(tr("Show what was sent"), "sentAction", {}, [this] {
        _workbench.handover.listSendings();
    }) << add(tr("Withdraw a person…"), "withdrawAction", {}, [this] { _files.withdrawPeople(); });
    _needAuditedRun << add(tr("&Export the embedding…"), "exportAction", tr("Ctrl+E"), [this] {
        _files.exportRelease();
    }) << add(tr("Save the run's results…"), "saveResultsAction", {}, [this] { _files.saveResults(); });
    file->addSeparator();
    add(tr("&Quit"), "quitAction", tr("Ctrl+Q"), [this] { close(); });
}

void MainWindow::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& entry : _preferences.recent())
        menu.addAction(QString(entry).replace('&', "&&").replace('\n', ", "), this,
                       [this, entry] { _files.openPaths(entry.split('\n')); });
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), this, [this] { _preferences.clearRecent(); });
}

void MainWindow::buildEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = _workbench.shelf.history.createUndoAction(this, tr("&Undo the deletion of runs"));
    QAction* redo = _workbench.shelf.history.createRedoAction(this, tr("&Redo the deletion"));
    undo->setObjectName("undoAction");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcut(QKeySequence::Redo);
    edit->addActions({undo, redo});
}

void MainWindow::buildRunMenu() {
    QMenu* runs = menuBar()->addMenu(tr("&Runs"));
    QAction* sweep = runs->addAction(tr("&Sweep…"), this, [this] {
        showPage(_workspace);
        _sweep->open();
    });
    QAction* search = runs->addAction(tr("Find the &best of all methods within my limits"), this, [this] {
        showMessage({}, true);
        showPage(_workspace);
        _workbench.search({.embeddingFile = _workspace->methods->recipe().embeddingFile});
    });
    sweep->setObjectName("sweepAction");
    search->setObjectName("searchAction");
    _needStudy << sweep << search;
}

void MainWindow::buildViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QTabBar* pages = _question->pages;
    for (int page = 0; page < pages->count(); ++page)
        view->addAction(pages->tabText(page), QKeySequence("Ctrl+" + asText(page + 1)), this, [pages, page] {
            if (pages->isTabEnabled(page))
                pages->setCurrentIndex(page);
        });

    const auto addChoices = [&](const QString& title, const QStringList& names, qsizetype current,
                                const std::function<void(int)>& chosen) {
        QMenu* menu = view->addMenu(title);
        auto* group = new QActionGroup(menu);
        for (int place = 0; place < names.size(); ++place) {
            QAction* action = group->addAction(menu->addAction(names[place], this, [=] { chosen(place); }));
            action->setCheckable(true);
            action->setChecked(place == current);
        }
    };
    view->addSeparator();
    view->addMenu(new PanelMenu({_data, _workspace}, this));
    addChoices(tr("&Theme"), {tr("As the system"), tr("Light"), tr("Dark")},
               static_cast<int>(_preferences.theme()), [this](int place) {
                   _preferences.setTheme(static_cast<Theme>(place));
                   applyTheme(_preferences.theme());
               });
    // Each language is named in itself.
    const QStringList codes{{}, "en", "pt_BR", "zh_CN"};
    addChoices(
        tr("&Language"),
        {tr("As the system"), "English", "Português do Brasil (tradução automática)", "简体中文（机器翻译）"},
        codes.indexOf(_preferences.language()), [this, codes](int place) {
            _preferences.setLanguage(codes[place]);
            showMessage(tr("The language changes when Graphveil is next started."), true);
        });
}

void MainWindow::buildHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    auto* window = new HelpWindow(this);
    help->addAction(tr("A &walk through the window"), QKeySequence::HelpContents, window,
                    [window] { window->showManual("docs/window.md"); })
        ->setObjectName("walkAction");
    help->addAction(tr("&Manual"), window, [window] { window->showManual("README.md#manual"); })
        ->setObjectName("manualAction");
    help->addAction(tr("&Glossary"), window, &HelpWindow::showGlossary)->setObjectName("glossaryAction");
    help->addAction(tr("&About Graphveil"), this, [this] {
        QMessageBox::about(this, tr("About Graphveil"),
                           fill(tr("Graphveil %1 makes and audits embeddings that hide a sensitive column. "
                                   "It is free software under the GNU GPL, version 3 or later. Its "
                                   "translations were made by a machine."),
                                QStringLiteral(GRAPHVEIL_VERSION)));
    });
}

} // namespace gv
