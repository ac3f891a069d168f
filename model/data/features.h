#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"
#include "model/learn/network.h"

namespace gv {

/// Turns columns, and the network's texts if it has any, into centred numbers:
/// - a number, a date or a two-class category has variance 1, with unknown cells at the mean and marked;
/// - another category has an indicator for each level, and a text of the network has one too;
/// - an encoded text column has its vectors' main components.
/// Fails before allocating if a run on the result could not fit in memory.
Matrix encodeFeatures(const std::vector<const Column*>& columns, const Network& network,
                      const Progress& progress);

/// Features for a graph that has no columns: degree, and smoothed random vectors that place each node.
Matrix structuralFeatures(const Network& network);

/// Fails with a clear message if a run on this many people and features cannot fit in `availableBytes`.
void requireMemory(Index people, Index width, std::int64_t edges, double availableBytes);

} // namespace gv
