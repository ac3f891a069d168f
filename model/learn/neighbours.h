#pragma once

#include "model/learn/classifier.h"

namespace gv {

/// For each query row, its `count` nearest reference rows by Euclidean distance, the nearest first.
std::vector<Rows> nearestNeighbours(const Matrix& reference, const Matrix& query, int count,
                                    const Progress& progress);

/// kNN in which nearer neighbours weigh more, so that one model covers both fine and coarse structure.
Matrix guessByNeighbours(const Matrix& x, const Lesson& lesson);

} // namespace gv
