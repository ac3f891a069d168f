#include "model/io/output_files.h"

#include <QDir>

namespace gv {
namespace {

/// The folder itself if it exists, and otherwise each one that is missing, up to one that exists.
QStringList pathUpToExisting(const QString& folder) {
    QStringList chain{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())};
    while (!QFileInfo::exists(chain.last()))
        chain << QFileInfo(chain.last()).path();
    return chain;
}

[[noreturn]] void throwUnwritten(const QSaveFile& file) {
    throw InputError(file.fileName(), fill(Text::tr("it could not be written: %1."), file.errorString()));
}

} // namespace

void requireWritableFolder(const QString& folder) {
    const QFileInfo existing(pathUpToExisting(folder).last());
    if (!existing.isDir())
        throw InputError(existing.filePath(), Text::tr("this is a file, but a folder is needed."));
    if (!existing.isWritable())
        throw InputError(existing.filePath(), Text::tr("you have no permission to write in this folder."));
}

bool isSameFile(const QString& a, const QString& b) {
    return QFileInfo::exists(a) && QFileInfo(a).canonicalFilePath() == QFileInfo(b).canonicalFilePath();
}

OutputFiles::~OutputFiles() {
    _files.clear();
    for (const QString& folder : std::as_const(_madeFolders))
        QDir().rmdir(folder);
}

QIODevice& OutputFiles::add(const QString& path, bool secret) {
    const QString folder = QFileInfo(path).path();
    requireWritableFolder(folder);
    const QStringList chain = pathUpToExisting(folder);
    _madeFolders = chain.first(chain.size() - 1) + _madeFolders;
    QDir().mkpath(folder);
    QSaveFile& file = *_files.emplace_back(std::make_unique<QSaveFile>(path));
    if (!file.open(QIODevice::WriteOnly) ||
        (secret && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)))
        throwUnwritten(file);
    return file;
}

void OutputFiles::commit() {
    // A full disk shows here, before any old file is replaced.
    for (const auto& file : _files)
        if (file->error() != QFile::NoError || !file->flush())
            throwUnwritten(*file);
    for (const auto& file : _files)
        if (!file->commit())
            throwUnwritten(*file);
    _madeFolders.clear();
}

} // namespace gv
