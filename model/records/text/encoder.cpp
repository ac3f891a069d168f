#include "model/records/text/encoder.h"

#include "model/base/sha256.h"
#include "model/records/text/model_hub.h"
#include "model/records/text/sentence_model.h"

#include <QDataStream>
#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace gv {
namespace {

constexpr Index ngramWidth = 256;
/// From a text's hash to its vector's bytes.
using VectorCache = QHash<QByteArray, QByteArray>;

/// Named for the model's files as they are now, so that a changed model gets a new cache.
QString cachePathFor(const QString& folder) {
    QStringList files;
    for (QDirIterator entry(folder, {"*.json", "*.txt", "*.safetensors"}, QDir::Files,
                            QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QFileInfo file(entry.next());
        files << fill(QStringLiteral("%1 %2 %3"), file.absoluteFilePath(), file.size(),
                      file.lastModified().toMSecsSinceEpoch());
    }
    files.sort();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/graphveil/texts-2-" +
           sha256(files.join('\n').toUtf8()).toHex().left(32);
}

/// The file is a checksum and then the table. A damaged one counts as empty.
VectorCache readCache(const QString& path) {
    QFile file(path);
    VectorCache cache;
    if (file.open(QIODevice::ReadOnly)) {
        const QByteArray checksum = file.read(32);
        const QByteArray table = file.readAll();
        if (QDataStream stream(table); sha256(table) == checksum)
            stream >> cache;
    }
    return cache;
}

/// A cache that cannot be written only costs time.
void writeCache(const QString& path, const VectorCache& cache) {
    QByteArray table;
    QDataStream stream(&table, QIODevice::WriteOnly);
    stream << cache;
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
        file.write(sha256(table) + table) > 0)
        file.commit();
}

Matrix encodeWithModel(const QStringList& texts, const QString& folder, const Progress& progress) {
    const QString cachePath = cachePathFor(folder);
    VectorCache cache = readCache(cachePath);
    QStringList unseen;
    for (const QString& text : texts)
        if (!cache.contains(sha256(text.toUtf8())))
            unseen << text;
    if (!unseen.isEmpty()) {
        const Matrix fresh = SentenceModel(folder, progress).encode(unseen, progress);
        if (!fresh.allFinite())
            throw InputError(folder, Text::tr("the model is broken: it gives NaN."));
        for (Index row = 0; row < fresh.rows(); ++row)
            cache[sha256(unseen[row].toUtf8())] = QByteArray(reinterpret_cast<const char*>(&fresh(row, 0)),
                                                             fresh.cols() * Index{sizeof(float)});
        writeCache(cachePath, cache);
    }
    Matrix vectors(texts.size(), cache.isEmpty() ? 0 : cache.begin()->size() / Index{sizeof(float)});
    for (Index row = 0; row < vectors.rows(); ++row)
        std::memcpy(&vectors(row, 0), cache[sha256(texts[row].toUtf8())].constData(),
                    vectors.cols() * sizeof(float));
    return vectors;
}

} // namespace

Matrix encodeByNgrams(const QStringList& texts) {
    static const QRegularExpression gap("[^\\p{L}\\p{N}]+");
    Matrix vectors = Matrix::Zero(texts.size(), ngramWidth);
    for (Index row = 0; row < vectors.rows(); ++row) {
        const auto add = [&](const QString& gram) {
            const std::uint64_t hash = Random(0, gram.toStdString()).next();
            vectors(row, static_cast<Index>(hash % ngramWidth)) += (hash >> 63) != 0 ? 1 : -1;
        };
        for (const QString& word : texts[row].toCaseFolded().split(gap, Qt::SkipEmptyParts)) {
            const QString marked = '<' + word + '>';
            add(marked);
            for (const qsizetype length : {3, 4})
                for (qsizetype begin = 0; begin + length <= marked.size(); ++begin)
                    add(marked.mid(begin, length));
        }
        vectors.row(row).normalize();
    }
    return vectors;
}

EncodedTexts encodeTexts(const QStringList& texts, const EncoderChoice& choice, const Progress& progress) {
    const QString name = choice.model.isEmpty() ? defaultEncoder : choice.model;
    if (name != builtInEncoder) {
        std::optional<QString> folder = QFileInfo(name).isDir() ? name : cachedModel(name);
        if (!folder && choice.mayDownload)
            folder = downloadModel(name, progress);
        if (folder)
            return {encodeWithModel(texts, *folder, progress), name};
        if (!choice.model.isEmpty())
            throw InputError(fill(Text::tr("The encoder %1 is not on this computer, or only in part. Allow "
                                           "its download (--download), or give its folder."),
                                  quoted(name)));
    }
    return {encodeByNgrams(texts), builtInEncoder};
}

} // namespace gv
