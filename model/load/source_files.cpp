#include "model/load/source_files.h"

#include "model/base/sha256.h"
#include "model/io/tables/table_parts.h"

#include <QDir>
#include <QRegularExpression>

namespace gv {

namespace {

DataRequest withAbsolutePaths(DataRequest request) {
    std::vector<QString*> paths{&request.nodes, &request.edges, &request.graph, &request.records};
    for (QString& path : request.joined)
        paths.push_back(&path);
    for (QString* path : paths)
        if (!path->isEmpty())
            *path = QDir::cleanPath(QFileInfo(*path).absoluteFilePath());
    return request;
}

std::vector<SourceFile> checksumFiles(const DataRequest& request, const Progress& progress) {
    QStringList paths;
    static const QRegularExpression table(R"(\.(csv|tsv|txt|(nd)?jsonl?|parq|pq)[^/]*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const QString& folder : QStringList{request.nodes, request.edges, request.records} + request.joined)
        if (QFileInfo(folder).isDir())
            paths << (folder == request.records ? filesBelow(folder).filter(table) : filesBelow(folder));
    paths.sort();
    std::vector<SourceFile> files;
    for (const QString& path :
         QStringList{request.nodes, request.edges, request.graph, request.records} + paths + request.joined) {
        // A pipe cannot be read twice.
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        Sha256 hash;
        for (QByteArray bytes; !(bytes = file.read(4 << 20)).isEmpty(); progress.throwIfStopped())
            hash.add(bytes);
        files.push_back({path, file.size(), hash.result().toHex()});
    }
    return files;
}

} // namespace

StoredData loadWithChecksums(const DataRequest& request, const Progress& progress) {
    auto dataset = loadDataset(request, progress);
    const DataRequest whole = withAbsolutePaths(request);
    return {whole, checksumFiles(whole, progress), std::move(dataset)};
}

QStringList StoredData::paths() const {
    QStringList all{request.nodes, request.edges, request.graph};
    for (const SourceFile& file : files)
        all << file.path;
    all.removeAll(QString());
    return all;
}

} // namespace gv
