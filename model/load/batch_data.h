#pragma once

#include "model/load/source_files.h"

namespace gv {

/// The ids, each marked with its file. A row number means nothing outside that.
QStringList markedIds(const StoredData& data);
/// Ids that stay the same from file to file. With no id column they are marked.
QStringList lastingIds(const StoredData& data);
/// A lasting id as its own file has it.
QString idInFile(const Dataset& dataset, const QString& id);

struct BatchData {
    /// The earlier people and then the new ones, under lasting ids.
    StoredData all;
    /// The ids in the files that were read.
    QStringList listed;
    /// The earlier columns that those files lack.
    QStringList missingColumns;
};

/// Reads later people as the earlier ones were read. Their edges may lead to earlier people.
BatchData loadBatch(DataRequest request, const StoredData& earlier,
                    const std::function<StoredData(StoredData)>& recognise, const Progress& progress);

} // namespace gv
