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
    /// From 0 to 1; empty if all are alike.
    std::vector<float> sizes = {};

    /// In pixels, where an ordinary dot has `usual`.
    int dotOf(int row, int usual) const {
        return sizes.empty() ? usual
                             : static_cast<int>(static_cast<float>(usual) * (0.8F + 2.2F * sizes[row]));
    }
};

Colouring colourByClass(const Labels& labels);
Colouring colourByExposure(const std::vector<float>& exposure);

} // namespace gv
