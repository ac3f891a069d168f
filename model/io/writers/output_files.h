#pragma once

#include "model/base/progress.h"

#include <QSaveFile>

#include <memory>

namespace gv {

/// Files that appear together or not at all. Until commit(), whatever stood at their paths is untouched.
class OutputFiles {
public:
    /// None of the `spared` files, such as the inputs, can be written.
    explicit OutputFiles(QStringList spared = {}) : _spared(std::move(spared)) {}
    /// Removes the folders that it made, if nothing was committed.
    ~OutputFiles();
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;

    // Each makes the folder if need be. None replaces a project, and only addKey() a key.

    /// A file that only its owner can read.
    QIODevice& add(const QString& path);
    QIODevice& addKey(const QString& path);
    QIODevice& addForRecipient(const QString& path);
    /// Fails if anything could not be written. A full disk shows here, before any old file is replaced.
    void flush();
    void commit();

private:
    enum class Kind { Private, Key, ForRecipient };

    QIODevice& open(const QString& path, Kind kind);

    std::vector<std::unique_ptr<QSaveFile>> _files;
    QStringList _madeFolders;
    QStringList _spared;
};

/// Fails if the owner's files could not be written in `folder`, or might be handed over from there, so that
/// this is known before any long work.
void requireWritableFolder(const QString& folder);

/// Fails if the file is a project or a key, which nothing could bring back.
void requireReplaceable(const QString& path);

/// Whether both paths lead to one file that exists.
bool isSameFile(const QString& a, const QString& b);

} // namespace gv
