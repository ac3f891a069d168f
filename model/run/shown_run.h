#pragma once

#include "model/audit/explanation.h"
#include "model/projection/density.h"
#include "model/projection/projection.h"
#include "model/run/run_record.h"

namespace gv {

/// A projection with what is drawn on it.
struct Picture {
    Projection projection;
    QRectF frame;
    /// The order in which to paint the points, so that no class covers another.
    Rows order;
    /// The people of each vector, if most share theirs.
    std::vector<Rows> cohorts = {};
    /// The edges of a network, in a random order.
    std::vector<Edge> links = {};

    std::size_t bytes() const {
        return bytesOf(projection.points, order, cohorts) + links.size() * sizeof(Edge);
    }
};

using SharedPicture = std::shared_ptr<const Picture>;

SharedPicture pictureOf(Projection projection);
/// A point for every node, texts too.
SharedPicture pictureOfGraph(const Graph& graph, const Progress& progress = {});
/// A node and those within so many links of it, the nearest first, up to 1,500. Every other node lies far
/// outside the frame, and is not in `order`.
SharedPicture pictureOfEgo(const Graph& graph, int node, int steps, const Progress& progress = {});
/// Turned to match an earlier picture of the same people.
SharedPicture alignedTo(Picture picture, const Picture& earlier);

/// The study's features, or the embedding that the run's steps start from, and the release, projected alike.
struct PicturePair {
    ProjectionKind kind = ProjectionKind::Pca;
    SharedPicture before;
    SharedPicture after;
    LayoutSettings settings = {};
};

/// The attacker's view is of the `viewed` sensitive column, or of the one that fares worst. `before` is
/// computed once for each study.
PicturePair picturesOf(const Run& run, ProjectionKind kind, const Progress& progress = {},
                       std::optional<std::size_t> viewed = {}, const LayoutSettings& settings = {});

/// The captions of a run's two projections. `unprotected` is the features' audited leakage, or NaN.
std::array<QString, 2> projectionCaptions(const Run& run, double unprotected,
                                          std::optional<std::size_t> column = {});

/// A run that is ready to be shown.
struct ShownRun {
    /// Its number is 0 for a live preview.
    RunRecord record;
    Run run;
    PicturePair pictures;
    /// The audited leakage of the study's features, if a run has measured it.
    double unprotectedLeakage = notANumber;
    /// Null until it is asked for.
    std::shared_ptr<const LeakExplanation> leak = nullptr;
};

using SharedRun = std::shared_ptr<const ShownRun>;

/// With PCA pictures.
SharedRun shownRun(RunRecord record, Run run, const Progress& progress = {});

} // namespace gv
