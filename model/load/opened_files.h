#pragma once

#include "model/load/data_request.h"

namespace gv {

/// Works out which of the files that a user opened or dropped is which. It reads no more than their first
/// lines.
DataRequest requestForFiles(const QStringList& paths);

/// The columns that a user can choose from, even where the data as a whole cannot be read.
struct SourceOutline {
    QStringList nodeColumns;
    /// The first row of the edge file.
    QStringList edgeColumns;
};

/// What cannot be read is left empty: loading says why.
SourceOutline outlineOf(const DataRequest& request);

} // namespace gv
