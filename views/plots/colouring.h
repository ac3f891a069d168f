#pragma once

#include "model/data/labels.h"
#include "views/plots/plot.h"

namespace gv {

enum class NodeShape : std::uint8_t { Disc, Ring, Square };

/// A colour for each person, and what the colours mean.
struct Colouring {
    std::vector<int> shade;
    QList<QColor> shades;
    QList<KeyEntry> key;
    /// Empty if all are discs.
    std::vector<NodeShape> shapes = {};
};

Colouring colourByClass(const Labels& labels);
Colouring colourByExposure(const std::vector<float>& exposure);

} // namespace gv
