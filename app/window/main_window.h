#pragma once

#include "app/window/workbench.h"

#include <QMainWindow>

class QLabel;
class QProgressBar;
class QStackedWidget;
class QTabWidget;

namespace gv {

class Banner;
class DataPage;
class ExplorePage;
class LeakagePage;

/// Joins the pages to the workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    void openExample();
    /// A node table with or without its edge list, a graph file, or a folder of health records.
    void openPaths(const QStringList& paths);
    Workbench& workbench() { return _workbench; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPages();
    void buildMenus();
    void buildStatusBar();
    void followWorkbench();
    void followPages();
    void showPage(QWidget* page);
    void showRuns();
    void enablePages();
    void showMessage(const QString& message, bool isGood);
    void askForFiles();
    void askForRecords();
    void askForEmbedding(bool protect);
    void askForExport();
    void askForResultsFolder();

    Workbench _workbench;
    QStackedWidget* _stack;
    QTabWidget* _tabs;
    DataPage* _data;
    ExplorePage* _explore;
    LeakagePage* _leakage;
    Banner* _message;
    QWidget* _messageRow = nullptr;
    QList<QAction*> _needStudy;
    QList<QAction*> _needAuditedRun;
};

} // namespace gv
