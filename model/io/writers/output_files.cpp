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

void requireWritable(const QString& folder, bool forOwner) {
    const QStringList chain = pathUpToExisting(folder);
    const QFileInfo existing(chain.last());
    if (!existing.isDir())
        throw InputError(existing.filePath(), Text::tr("this is a file, but a folder is needed."));
    if (!existing.isWritable())
        throw InputError(existing.filePath(), Text::tr("you have no permission to write in this folder."));
    // Links are followed, as one may lead into a package.
    const QString real = existing.canonicalFilePath() + chain.first().mid(chain.last().size());
    int depth = 0;
    for (QFileInfo above(real); !above.isRoot(); above = QFileInfo(above.path()), ++depth)
        if (above.fileName() == "send" &&
            ((forOwner && depth < 2) || QDir(above.filePath()).exists("SHA256SUMS")))
            throw InputError(above.filePath(),
                             Text::tr("what lies in this folder is handed over. Choose another."));
}

QByteArray startOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(72) : QByteArray();
}

} // namespace

void requireWritableFolder(const QString& folder) {
    requireWritable(folder, true);
}

void requireReplaceable(const QString& path) {
    const QByteArray start = startOf(path);
    if (start.startsWith("SQLite format 3") && start.endsWith("GVEL"))
        throw InputError(path, Text::tr("this is a project, and is never replaced. Choose another name."));
    if (start.startsWith("pseudonym,id"))
        throw InputError(path, Text::tr("this is a key, and is never replaced. Choose another name."));
}

bool isSameFile(const QString& a, const QString& b) {
    return QFileInfo::exists(a) && QFileInfo(a).canonicalFilePath() == QFileInfo(b).canonicalFilePath();
}

OutputFiles::~OutputFiles() {
    _files.clear();
    for (const QString& folder : std::as_const(_madeFolders))
        QDir().rmdir(folder);
}

QIODevice& OutputFiles::add(const QString& path) {
    return open(path, Kind::Private);
}

QIODevice& OutputFiles::addKey(const QString& path) {
    return open(path, Kind::Key);
}

QIODevice& OutputFiles::addForRecipient(const QString& path) {
    return open(path, Kind::ForRecipient);
}

QIODevice& OutputFiles::open(const QString& path, Kind kind) {
    const bool secret = kind != Kind::ForRecipient;
    if (kind != Kind::Key)
        requireReplaceable(path);
    for (const QString& input : std::as_const(_spared))
        if (isSameFile(input, path))
            throw InputError(path,
                             Text::tr("the results would replace this input. Choose another name for them."));
    const QString folder = QFileInfo(path).path();
    requireWritable(folder, secret);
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
