#pragma once

#include "model/study/study.h"

#include <QPointF>

namespace gv {

/// Something that a group of people has more, or less, than everyone else.
struct Trait {
    QString name;
    QString inGroup;
    QString elsewhere;
    /// The difference, in standard deviations of everyone.
    double strength = 0;
};

/// For each column that could not identify people, how the group differs most. The strongest first.
std::vector<Trait> commonTraits(const Dataset& dataset, const Rows& group, const Progress& progress = {});

struct ClusterLabel {
    QPointF centre;
    QString text;
};

/// Cuts a picture of the people into a few clusters, and names those that a trait sets clearly apart.
std::vector<ClusterLabel> clusterLabels(const Dataset& dataset, const Matrix& points,
                                        const Progress& progress = {});

} // namespace gv
