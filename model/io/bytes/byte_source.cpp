#include "model/io/bytes/byte_source.h"

#include "model/io/limits.h"

#include <QFile>
#include <QFileInfo>

#include <zlib.h>

namespace gv {
namespace {

class FileSource : public ByteSource {
public:
    FileSource(const QString& path, Progress progress)
        : _path(path), _size(QFileInfo(path).size()), _progress(std::move(progress)),
          _stage(fill(Text::tr("Reading %1"), QFileInfo(path).fileName())),
          _file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose) {
        if (!_file)
            throw InputError(path, qt_error_string(errno));
        requireSaneUnpacking(path, _size, _size);
    }

    QByteArray read() override {
        QByteArray bytes(1 << 16, Qt::Uninitialized);
        const int count = gzread(_file.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
        int status = Z_OK;
        gzerror(_file.get(), &status);
        if (status == Z_ERRNO)
            throw InputError(_path, qt_error_string(errno));
        if (count < 0 || status != Z_OK)
            throw InputError(_path, Text::tr("the gzip data is damaged or cut short."));
        const std::int64_t packed = gzoffset(_file.get());
        _unpacked += count;
        requireSaneUnpacking(_path, packed < 0 ? _unpacked : packed, _unpacked);
        _progress.report(_stage, static_cast<double>(packed) / static_cast<double>(_size + 1));
        bytes.resize(count);
        return bytes;
    }

private:
    QString _path;
    std::int64_t _size;
    std::int64_t _unpacked = 0;
    Progress _progress;
    QString _stage;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> _file;
};

} // namespace

std::unique_ptr<ByteSource> openBytes(const QString& path, const Progress& progress) {
    requireReadableFile(path);
    return std::make_unique<FileSource>(path, progress);
}

QByteArray readWholeFile(const QString& path, const Progress& progress) {
    const auto source = openBytes(path, progress);
    requireWholeFileSize(path, QFileInfo(path).size());
    QByteArray all;
    for (QByteArray bytes = source->read(); !bytes.isEmpty(); bytes = source->read())
        requireWholeFileSize(path, all.append(bytes).size());
    return all;
}

void requireWholeFileSize(const QString& path, std::int64_t bytes) {
    if (bytes > limits::wholeFileBytes)
        throw InputError(path, Text::tr("a file of this format can hold at most 1 GiB."));
}

void requireSaneUnpacking(const QString& path, std::int64_t packed, std::int64_t unpacked) {
    if (unpacked > limits::fileBytes)
        throw InputError(path, Text::tr("the file holds more than the limit of 32 GiB."));
    if (unpacked > limits::freeUnpackedBytes && unpacked > limits::unpackRatio * packed)
        throw InputError(
            path,
            fill(Text::tr(
                     "the data unpacks to over %1 times its size. If it is genuine, save it uncompressed."),
                 limits::unpackRatio));
}

void requireReadableFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw InputError(path, Text::tr("there is no such file."));
    if (info.isDir())
        throw InputError(path, Text::tr("this is a folder, but a file is needed."));
    if (!info.isReadable())
        throw InputError(path, Text::tr("you have no permission to read this file."));
}

QString formatSuffix(const QString& path) {
    QString name = QFileInfo(path).fileName().toLower();
    if (name.endsWith(".gz"))
        name.chop(3);
    return QFileInfo(name).suffix();
}

} // namespace gv
