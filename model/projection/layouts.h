#pragma once

#include "model/base/progress.h"
#include "model/learn/neighbours.h"
#include "model/numeric/graph.h"
#include "model/projection/settings.h"

namespace gv {

// Neighbour embeddings in two dimensions. Each step moves every point from a snapshot of the others, so the
// picture does not depend on the thread count.

/// UMAP (McInnes, Healy and Melville 2018).
Matrix layOutByUmap(const Matrix& vectors, const Progress& progress = {},
                    const LayoutSettings& settings = {});
/// Barnes–Hut t-SNE (van der Maaten 2014).
Matrix layOutByTsne(const Matrix& vectors, const Progress& progress = {},
                    const LayoutSettings& settings = {});
/// Force-directed, with t-SNE's forces: edges pull, and all nodes push each other apart.
Matrix layOutGraph(const Graph& graph, const Progress& progress = {});

/// UMAP's similarity in the plane, 1 / (1 + a·d^2b).
struct UmapCurve {
    float a;
    float b;
};

/// The least-squares fit to a curve that is 1 up to the minimum distance and decays exponentially beyond it.
UmapCurve umapCurve(double minimumDistance);

} // namespace gv
