#pragma once

#include "model/learn/classifier.h"

namespace gv {

struct TreeOptions {
    int rounds = 100;
    int depth = 6;
    float rate = 0.1F;
    /// The least sum of p(1 − p) in a leaf.
    float leafWeight = 1;
    /// For many columns that overlap. Bins are coarser, and a tree reads the columns that have gained most,
    /// and some of the others in turn.
    bool screensColumns = false;
};

/// Node i has the children 2i + 1 and 2i + 2. Every path runs to the full depth, so walking one never
/// branches.
struct DecisionTree {
    int depth = 0;
    std::vector<int> columns;
    std::vector<float> edges;
    std::vector<float> values;
};

struct BoostedTrees {
    RowVector priors;
    /// The margins before any tree: one for two classes, and otherwise one for each. The trees add to them in
    /// turn.
    RowVector start;
    std::vector<DecisionTree> trees;

    /// Class probabilities for these rows of `x`.
    Matrix predict(const Matrix& x, const Rows& rows, const Progress& progress = {}) const;
};

void fields(Fields& f, BoostedTrees& model);

/// Gradient-boosted trees on histograms, with the gains and leaf values of Chen and Guestrin 2016. They use
/// one thread, as callers run folds side by side. Only the order of a column's values matters.
BoostedTrees fitTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options = {});
Matrix fitPredictTrees(const Matrix& x, const FitRequest& request, const TreeOptions& options = {});
/// For several fits among all the rows of `x`, to which it refers. They are binned once, which reads no
/// class.
Classifier treesOn(const Matrix& x, const TreeOptions& options);

} // namespace gv
