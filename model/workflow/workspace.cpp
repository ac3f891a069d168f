#include "model/workflow/workspace.h"

#include "model/clearance/sendings.h"
#include "model/project/project_link.h"

namespace gv {

Workspace::Workspace(QString path) : _path(std::move(path)) {
    studies.findLinkDraw = [this](const QByteArray& fingerprint) {
        return isMade() ? project().linkDraw(fingerprint) : nullptr;
    };
}

std::unique_ptr<Workspace> Workspace::open(const QString& path, const Progress& progress) {
    auto workspace = std::make_unique<Workspace>();
    workspace->opened = Project::open(projectFileIn(path), progress);
    return workspace;
}

Project& Workspace::project() {
    const std::scoped_lock lock(mutex);
    if (!opened)
        opened = Project::openOrCreate(_path);
    return *opened;
}

bool Workspace::isMade() {
    const std::scoped_lock lock(mutex);
    return opened || QFileInfo::exists(_path);
}

QString Workspace::path() {
    return isMade() ? project().path() : _path;
}

Ledger Workspace::ledger() {
    return isMade() ? wholeLedger(project(), project().ledger()) : Ledger();
}

RunRecord Workspace::store(const RunRecord& record, const Run& run) {
    RunRecord stored = project().putRun(record, &run);
    if (onStored)
        onStored(stored);
    return stored;
}

} // namespace gv
