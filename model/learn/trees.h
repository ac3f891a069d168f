#pragma once

#include "model/learn/classifier.h"

namespace gv {

struct TreeOptions {
    int rounds = 100;
    int depth = 6;
    float rate = 0.1F;
    /// The least sum of p(1 − p) in a leaf.
    float leafWeight = 1;
};

/// Gradient-boosted trees on histograms, with the gains and leaf values of Chen and Guestrin 2016. They use
/// one thread, as callers run folds side by side. Only the order of a column's values matters.
Matrix fitPredictTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options = {});

} // namespace gv
