#pragma once

#include "model/base/progress.h"
#include "model/data/labels.h"

// What a dataset looks like at a glance.
namespace gv {

struct Histogram {
    /// Each person's bar. Numbers have bars of equal width. Categories beyond the commonest share the last.
    Labels bars;
    std::vector<int> counts;
};

/// It has no bars for a column that could identify people.
Histogram histogramOf(const Column& column);

/// Newman's assortativity over these pairs: 1 if linked people always agree, and 0 if as often as strangers.
/// NaN if the column does not vary among them.
double assortativity(const Column& column, const std::vector<Edge>& pairs);

struct ColumnShape {
    std::vector<int> counts;
    double assortativity = notANumber;
};

struct DataShape {
    /// Of the people.

    int lowestDegree = 0;
    int medianDegree = 0;
    int highestDegree = 0;
    /// The people in each connected component, the most first.
    std::vector<int> components;
    std::vector<ColumnShape> columns;
};

/// The graph's first nodes are the people. Those who share a text or a thing count as linked.
DataShape shapeOf(const Dataset& dataset, const Graph& graph, const Progress& progress = {});

} // namespace gv
