#pragma once

#include "model/base/progress.h"
#include "model/io/nodes/id_index.h"
#include "model/numeric/matrix.h"

namespace gv {

/// The vectors of an embedding file in its own order, with the ids that it or a file beside it gives them.
struct FileVectors {
    std::vector<double> values;
    Index width = 0;
    /// Empty if there are none.
    std::vector<std::string> ids;
    std::vector<std::int64_t> idLines;
    QString idSource;
    /// See IdColumns::certain().
    bool certain = true;

    Index rows() const { return width == 0 ? 0 : std::ssize(values) / width; }
};

FileVectors readVectorFile(const QString& path, const IdIndex& index, const Progress& progress);

} // namespace gv
