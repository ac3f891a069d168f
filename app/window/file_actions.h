#pragma once

#include "app/window/preferences.h"
#include "app/window/workbench.h"

#include <QWidget>

namespace gv {

/// Asks the user what to open, save or export, and has the workbench do it.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, Workbench& workbench, Preferences& preferences);

    void openExample();
    /// A project, a node table with or without its edge list, a graph file, or a folder of health records.
    void openPaths(const QStringList& paths);
    void askForFiles();
    void askForRecords();
    void askForEmbedding(const std::function<void(const QString&)>& chosen);

    /// Asks for a place only if the project has none, or if `elsewhere`.
    void saveProject(bool elsewhere, const std::function<void()>& then = {});
    /// Offers to save a draft that has runs. Calls back unless the user cancels.
    void leaveProject(const std::function<void()>& then);

    void share();
    void shareRun();
    void sendNewPeople();
    void withdrawPeople();
    void exportRelease();
    void saveResults();
    void saveReport(const QString& format, Audience audience);

signals:
    /// `withRuns` is false for data that needs roles first.
    void opening(bool withRuns);
    void failed(const QString& message);

private:
    /// Calls back once the project is saved, as a draft's ledger could be discarded.
    void withLedger(const std::function<void()>& then);

    QWidget& _window;
    Workbench& _workbench;
    Preferences& _preferences;
};

} // namespace gv
