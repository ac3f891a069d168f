#pragma once

#include "model/data/dataset.h"

namespace gv {

/// Something by which people can be grouped, filtered or coloured.
struct Facet {
    enum class Kind { Column, Links, Community, Text };
    Kind kind = Kind::Column;
    /// Among the dataset's columns, or its texts.
    int place = 0;
    QString name;
};

/// The columns; with links, their number and the community; and the conditions
/// and other texts, the commonest first.
std::vector<Facet> facetsOf(const Dataset& dataset, const Graph& graph);
/// Each person's value. `graph` is the study's, or else the dataset's. Communities are slow to find.
Column valuesOf(const Facet& facet, const Dataset& dataset, const Graph& graph);

} // namespace gv
