#pragma once

#include "model/base/progress.h"

#include <optional>

namespace gv {

/// In the raw layout of the Open Graph Benchmark, edge.csv lists many graphs one after another, and each
/// numbers its own nodes from 0. Two files beside it give their sizes.
class GraphSizes {
public:
    /// Empty unless `path` is such a list of several graphs. Fails if their nodes are not so many `people`.
    static std::optional<GraphSizes> beside(const QString& path, int people, const Progress& progress);

    std::size_t graphs() const { return _nodes.size(); }
    /// Moves on to the next edge, and gives its ends their rows in the whole table.
    std::pair<int, int> rowsOfEdge(std::string_view from, std::string_view to, std::int64_t line);
    /// Fails if edges are missing.
    void finish();

private:
    void skipFinishedGraphs();

    QString _path;
    std::vector<int> _nodes;
    std::vector<int> _edgesLeft;
    std::size_t _graph = 0;
    int _firstRow = 0;
};

} // namespace gv
