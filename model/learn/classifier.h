#pragma once

#include "model/base/progress.h"
#include "model/learn/classes.h"

namespace gv {

/// Learn the classes of the rows `train`, then guess those of the rows `query`.
/// A classifier reads the classes of no other row.
struct FitRequest {
    const Classes& classes;
    const Rows& train;
    const Rows& query;
    std::uint64_t seed = 0;
    Progress progress = {};
};

/// Returns one row of class probabilities for each query row.
using Classifier = std::function<Matrix(const FitRequest&)>;

/// For a classifier whose row i is of people[i], who include the request's.
Matrix fitPredictAmong(const Rows& people, const FitRequest& request, const Classifier& classifier);

/// Probabilities for every row, none from a model that saw that row's class: known rows are held out in
/// turn, and unknown rows are dealt out among the folds.
Matrix crossFit(const Classifier& classifier, const Classes& classes, int foldCount, std::uint64_t seed,
                const Progress& progress);

} // namespace gv
