#pragma once

#include "model/load/data_request.h"

namespace gv {

struct SourceFile {
    QString path;
    qint64 bytes = 0;
    QString sha256;
};

/// A dataset, and where it came from.
struct StoredData {
    DataRequest request;
    std::vector<SourceFile> files;
    std::shared_ptr<const Dataset> dataset;
    /// By a row's id, its lasting id, where that is not the usual one. See workflow/recognition.h.
    QHash<QString, QString> knownAs = {};

    QStringList paths() const;
};

/// Reads the data, with absolute paths and with the checksums of its files: those that the request names, and
/// the tables and JSON files in its folders.
StoredData loadWithChecksums(const DataRequest& request, const Progress& progress = {});

} // namespace gv
