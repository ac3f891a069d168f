#pragma once

#include "model/learn/classes.h"

namespace gv {

/// Turns each row of logits into probabilities.
Matrix softmax(Matrix logits);
/// Logarithms of probabilities, bounded and centred in each row.
Matrix logitsOf(const Matrix& probabilities);

/// The mean cross-entropy over `rows`. Sets `gradient`, if given, which is 0 on the other rows.
double crossEntropy(const Matrix& logits, const std::vector<int>& classes, const Rows& rows,
                    Matrix* gradient = nullptr);
/// The same where each row stands for `counts` people of each class, or for shares of one.
double crossEntropy(const Matrix& logits, const Matrix& counts, Matrix& gradient);

} // namespace gv
