#pragma once

#include "model/base/progress.h"
#include "model/io/vectors/embedding_ids.h"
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
    /// What the ids name people by.
    const PeopleKey* key = nullptr;
    /// See IdColumns::certain().
    bool certain = false;
    /// Of what else the file holds.
    QStringList notes;

    Index rows() const { return width == 0 ? 0 : std::ssize(values) / width; }
    /// Gives each vector the id in its row of the sample.
    void takeIds(const IdSample& sample, const IdColumns& columns);
};

FileVectors readVectorFile(const QString& path, const PeopleKeys& keys, const Progress& progress);

} // namespace gv
