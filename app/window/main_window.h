#pragma once

#include "app/window/file_actions.h"
#include "views/help/glossary.h"
#include "views/people/people_selection.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace gv {

class DataPage;

class FloatingMessage;
class QuestionBar;
class ReportPage;
class SweepDialog;
class WelcomePage;
class WorkspacePage;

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
    void followWorkspace();

    // In main_menus.cpp.
    void buildFileMenu();
    void buildEditMenu();
    void buildRunMenu();
    void buildViewMenu();
    void buildHelpMenu();
    void listRecent(QMenu& menu);

    void showPage(QWidget* page);
    void showTitle();
    void showEstimate();
    /// The report is written only while it can be seen.
    void fillReport();
    void enablePages();
    void showMessage(const QString& message, bool isGood);

    Preferences _preferences;
    Workbench _workbench;
    FileActions _files{*this, _workbench, _preferences};
    PeopleSelection _selection;
    QStackedWidget* _stack = new QStackedWidget;
    QStackedWidget* _pages = new QStackedWidget;
    QuestionBar* _question;
    WelcomePage* _welcome;
    DataPage* _data;
    WorkspacePage* _workspace;
    ReportPage* _report;
    SweepDialog* _sweep;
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
