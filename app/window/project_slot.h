#pragma once

#include "model/workflow/workspace.h"

#include <QLockFile>

#include <atomic>

namespace gv {

/// The project that the window works in. Until the user saves it, it is a draft in their data folder, made on
/// first use, so that a crash loses no run.
class ProjectSlot : public Workspace {
public:
    ProjectSlot() = default;
    /// Opens a saved project or a draft.
    ProjectSlot(const QString& path, const Progress& progress);
    /// Removes a draft, unless it is to be recovered.
    ~ProjectSlot() override;

    // Not for the UI thread.
    Project& project() override;
    void saveAs(const QString& path);

    bool isDraft() const { return _isDraft; }
    /// A draft that has runs is left to be recovered, unless the user discards it.
    void markUsed() { _hasRuns = true; }
    void discard() { _discarded = true; }

    /// The drafts that no window has open.
    static QStringList leftDrafts();

private:
    void lockDraft(const QString& path);

    QString _draftPath;
    std::unique_ptr<QLockFile> _draftLock;
    std::atomic<bool> _isDraft = true;
    std::atomic<bool> _hasRuns = false;
    std::atomic<bool> _discarded = false;
};

} // namespace gv
