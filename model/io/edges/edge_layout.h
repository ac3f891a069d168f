#pragma once

#include "model/io/edges/edge_collector.h"
#include "model/io/tables/row_source.h"

namespace gv {

/// How a text file or a sheet holds its edges.
struct EdgeLayout {
    static constexpr std::size_t noColumn = SIZE_MAX / 2;

    EdgeShape shape = EdgeShape::List;
    bool hasHeader = false;
    /// In a matrix, each row starts with its id.
    bool hasLabels = false;
    std::size_t from = 0;
    std::size_t to = 1;
    std::size_t weight = noColumn;
    /// What was guessed.
    QStringList warnings;
};

/// What the layout is judged by.
struct EdgeSample {
    QString path;
    /// The first rows, without comments.
    std::vector<Row> rows;
    bool hasSchema = false;
    /// R's text files leave out the header cell above their row names.
    bool isText = true;
    int people = 0;
    const EdgeCollector& ids;
};

/// Fails if the options name columns that are not there, or if the second end plainly is a thing and they do
/// not say so.
EdgeLayout edgeLayoutOf(const EdgeSample& sample, const EdgeOptions& options);

/// The places of the columns named source and target, or the like.
std::optional<std::pair<std::size_t, std::size_t>> namedEnds(const Row& header);

} // namespace gv
