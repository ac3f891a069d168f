#pragma once

#include "model/base/progress.h"

#include <memory>

namespace gv {

/// A file's bytes, unpacked as they are read.
class ByteSource {
public:
    virtual ~ByteSource() = default;
    /// The next few kilobytes; empty at the end.
    virtual QByteArray read() = 0;
};

/// Opens a plain or gzip file. Reading reports to `progress`, and stops with it.
std::unique_ptr<ByteSource> openBytes(const QString& path, const Progress& progress);

QByteArray readWholeFile(const QString& path, const Progress& progress = {});

/// Fails if `unpacked` bytes are too many in all, or too many to have come from `packed`.
void requireSaneUnpacking(const QString& path, std::int64_t packed, std::int64_t unpacked);
/// Fails if this is too much for a format that is parsed in one piece.
void requireWholeFileSize(const QString& path, std::int64_t bytes);
/// Fails with the cause if `path` is not a file that can be read.
void requireReadableFile(const QString& path);
/// The file's ending in lower case, less any ".gz".
QString formatSuffix(const QString& path);

} // namespace gv
