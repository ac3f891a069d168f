#include "model/io/bytes/zip_file.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/limits.h"

#include <archive.h>
#include <archive_entry.h>

namespace gv {

QMap<QString, QByteArray> readZip(const QString& path, const std::function<bool(const QString&)>& wanted,
                                  const Progress& progress) {
    const QByteArray packed = readWholeFile(path, progress);
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    const auto require = [&](bool fine) {
        if (!fine)
            throw InputError(
                path, fill(Text::tr("this is not a whole zip archive, as a file of this kind must be (%1)."),
                           QString::fromUtf8(archive_error_string(zip.get())).trimmed()));
    };
    // By its central directory, which a file that was cut short lacks.
    archive_read_support_format_zip_seekable(zip.get());
    require(archive_read_open_memory(zip.get(), packed.constData(), packed.size()) == ARCHIVE_OK);

    QMap<QString, QByteArray> members;
    std::int64_t unpacked = 0;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        require(status >= ARCHIVE_WARN);
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (!wanted(name))
            continue;
        QByteArray& bytes = members[name];
        for (la_ssize_t count = 0; (count = archive_read_data(zip.get(), chunk.data(), chunk.size())) != 0;) {
            require(count > 0);
            progress.throwIfStopped();
            requireSaneUnpacking(path, archive_filter_bytes(zip.get(), -1), unpacked += count);
            requireWholeFileSize(path, unpacked);
            bytes.append(chunk.constData(), count);
        }
    }
    return members;
}

} // namespace gv
