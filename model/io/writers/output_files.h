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

    /// Makes the folder if need be. A `secret` file can be read by its owner only.
    QIODevice& add(const QString& path, bool secret = false);
    /// Fails if anything could not be written. A full disk shows here, before any old file is replaced.
    void flush();
    void commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> _files;
    QStringList _madeFolders;
    QStringList _spared;
};

/// Fails if files could not be written in `folder`, so that this is known before any long work.
void requireWritableFolder(const QString& folder);

/// Whether both paths lead to one file that exists.
bool isSameFile(const QString& a, const QString& b);

} // namespace gv
