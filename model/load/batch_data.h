#pragma once

#include "model/load/source_files.h"

namespace gv {

/// Ids that stay the same from file to file. Row numbers are marked with their file, as they mean nothing
/// outside it.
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
BatchData loadBatch(DataRequest request, const StoredData& earlier, const Progress& progress);

} // namespace gv
