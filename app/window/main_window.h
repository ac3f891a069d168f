#pragma once

#include "app/window/file_actions.h"
#include "views/help/glossary.h"
#include "views/people/people_selection.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>

namespace gv {

class DataPage;
class ExplorePage;
class FloatingMessage;
class LeakagePage;
class ReportPage;
class WelcomePage;

/// Joins the pages to the workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    FileActions& files() { return _files; }
    Workbench& workbench() { return _workbench; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPages();
    void buildStatusBar();
    void followWorkbench();
    void followRuns();
    void followPages();

    // In main_menus.cpp.
    void buildFileMenu();
    void buildEditMenu();
    void buildViewMenu();
    void buildHelpMenu();
    void listRecent(QMenu& menu);

    void showPage(QWidget* page);
    void showTitle();
    void showEstimate();
    /// The Leakage and Report pages are filled only while they can be seen.
    void fillOpenPage();
    void enablePages();
    void showMessage(const QString& message, bool isGood);

    Preferences _preferences;
    Workbench _workbench;
    FileActions _files{*this, _workbench, _preferences};
    PeopleSelection _selection;
    QStackedWidget* _stack = new QStackedWidget;
    QTabWidget* _tabs = new QTabWidget;
    WelcomePage* _welcome;
    DataPage* _data;
    ExplorePage* _explore;
    LeakagePage* _leakage;
    ReportPage* _report;
    FloatingMessage* _message = nullptr;
    TermTips _termTips;
    QList<QAction*> _needData;
    QList<QAction*> _needStudy;
    QList<QAction*> _needAuditedRun;
    /// The run that the Report page shows; 0 if it must be written again.
    int _reported = 0;
    bool _mayClose = false;
};

} // namespace gv
