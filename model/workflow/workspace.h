#pragma once

#include "model/project/project.h"
#include "model/run/study_cache.h"

namespace gv {

/// A project, and what the work on it shares. Not for the UI thread.
class Workspace {
public:
    /// The file is made when something is first stored, so that work that fails leaves none.
    explicit Workspace(QString path = {});
    /// Of a project file, or of a folder that a command wrote. Fails clearly if there is none.
    static std::unique_ptr<Workspace> open(const QString& path, const Progress& progress);
    virtual ~Workspace() = default;
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    virtual Project& project();
    bool isMade();
    QString path();
    /// Joined with those of the project's copies. It makes no file.
    Ledger ledger();
    /// As Project::putRun().
    RunRecord store(const RunRecord& record, const Run& run);

    StudyCache studies;
    /// Called on the thread that stored the run.
    std::function<void(const RunRecord&)> onStored;

protected:
    std::recursive_mutex mutex;
    std::shared_ptr<Project> opened;

private:
    QString _path;
};

} // namespace gv
