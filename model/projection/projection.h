#pragma once

#include "model/base/progress.h"
#include "model/learn/classes.h"
#include "model/projection/settings.h"

namespace gv {

enum class ProjectionKind { Pca, Umap, Tsne, Attacker };

struct Projection {
    /// One row of two values for each person.
    Matrix points;
    /// What was sampled or approximated, if anything.
    QString note;
};

QString projectionLabel(ProjectionKind kind);
/// How to read the picture, in a line.
QString projectionHelp(ProjectionKind kind);

/// Only the attacker's view reads `sensitive`.
Projection project(ProjectionKind kind, const Matrix& vectors, const Classes& sensitive,
                   const Progress& progress = {}, const LayoutSettings& settings = {});

/// The points, turned or mirrored about the origin to lie closest to the same rows of `earlier` (Procrustes).
Matrix alignedTo(const Matrix& points, const Matrix& earlier);

} // namespace gv
