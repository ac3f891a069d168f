#include "app/window/project_slot.h"

#include "model/io/writers/output_files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace gv {
namespace {

QDir draftFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/graphveil/drafts"};
}

/// Null if another window holds it.
std::unique_ptr<QLockFile> tryLocking(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A lock goes stale only when its process is gone.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

ProjectSlot::ProjectSlot(const QString& path, const Progress& progress)
    : _isDraft(isSameFile(QFileInfo(path).path(), draftFolder().path())) {
    if (_isDraft)
        lockDraft(path);
    opened = Project::open(path, progress);
    _hasRuns = true;
}

ProjectSlot::~ProjectSlot() {
    if (!_draftPath.isEmpty() && (!_hasRuns || _discarded))
        QFile::remove(_draftPath);
}

void ProjectSlot::lockDraft(const QString& path) {
    _draftLock = tryLocking(path);
    if (!_draftLock)
        throw InputError(path, Text::tr("another window has it open, or its folder cannot be written."));
    _draftPath = path;
}

Project& ProjectSlot::project() {
    const std::scoped_lock lock(mutex);
    if (!opened) {
        draftFolder().mkpath(".");
        lockDraft(draftFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + projectSuffix));
        opened = Project::create(_draftPath);
    }
    return *opened;
}

void ProjectSlot::saveAs(const QString& path) {
    project().saveAs(path, !_isDraft);
    const std::scoped_lock lock(mutex);
    if (!_isDraft || isSameFile(path, _draftPath))
        return;
    QFile::remove(std::exchange(_draftPath, {}));
    _draftLock.reset();
    _isDraft = false;
}

QStringList ProjectSlot::leftDrafts() {
    QStringList paths;
    for (const QFileInfo& file :
         draftFolder().entryInfoList({QStringLiteral("*.") + projectSuffix}, QDir::Files, QDir::Time))
        if (tryLocking(file.filePath()))
            paths << file.filePath();
    return paths;
}

} // namespace gv
