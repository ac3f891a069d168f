#pragma once

#include "model/learn/classifier.h"

namespace gv {

/// For each query row, its `count` nearest reference rows by Euclidean distance, the nearest first.
std::vector<Rows> nearestNeighbours(const Matrix& reference, const Matrix& query, int count,
                                    const Progress& progress);

constexpr Index mostSearchedExactly = 32'768;

/// The same up to `mostSearchedExactly` reference rows. Beyond that they are cut into cells by k-means, and a
/// query searches only its nearest cells. A query then costs about √n, and may miss some neighbours.
std::vector<Rows> nearNeighbours(const Matrix& reference, const Matrix& query, int count,
                                 const Progress& progress);

/// Beyond this many training rows kNN takes a sample, so that its cost grows only with the queries.
constexpr Index mostKnnReferenceRows = 40'000;

/// kNN in which nearer neighbours weigh more, so that one model covers both fine and coarse structure.
struct NeighbourClassifier {
    RowVector priors;
    Matrix reference;
    std::vector<int> classes;

    Matrix predict(const Matrix& x, const Progress& progress = {}) const;
};

void fields(Fields& f, NeighbourClassifier& model);

NeighbourClassifier fitNeighbours(const Matrix& x, const FitRequest& request);
Matrix fitPredictNeighbours(const Matrix& x, const FitRequest& request);

} // namespace gv
