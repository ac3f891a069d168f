#include "model/io/writers/output_files.h"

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

/// Qt takes a short write for a success. Writing the rest brings out the cause.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 length) override {
        for (qint64 done = 0; done < length;) {
            const qint64 written = QSaveFile::writeData(data + done, length - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return length;
    }
};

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
    for (const QString& input : std::as_const(_spared))
        if (isSameFile(input, path))
            throw InputError(path,
                             Text::tr("the results would replace this input. Choose another name for them."));
    const QString folder = QFileInfo(path).path();
    requireWritableFolder(folder);
    const QStringList chain = pathUpToExisting(folder);
    _madeFolders = chain.first(chain.size() - 1) + _madeFolders;
    QDir().mkpath(folder);
    QSaveFile& file = *_files.emplace_back(std::make_unique<WholeFile>(path));
    if (!file.open(QIODevice::WriteOnly) ||
        (secret && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)))
        throwUnwritten(file);
    return file;
}

void OutputFiles::flush() {
    for (const auto& file : _files)
        if (file->error() != QFile::NoError || !file->flush())
            throwUnwritten(*file);
}

void OutputFiles::commit() {
    flush();
    for (const auto& file : _files)
        if (!file->commit())
            throwUnwritten(*file);
    _madeFolders.clear();
}

} // namespace gv
