#pragma once

#include "model/base/memo.h"
#include "model/numeric/matrix.h"

#include <QStringList>

namespace gv {

/// What a method gives back: one vector per person, in the dataset's order.
struct Release {
    Matrix vectors;
    QStringList notes;
    /// The guesses of the method's own classifiers, if it has any. They are never stored or exported.
    Matrix taskLogits;
    std::vector<Matrix> sensitiveLogits;

    std::size_t bytes() const { return bytesOf(vectors, taskLogits, sensitiveLogits); }
};

/// The SHA-256 of the values, in their order.
QByteArray digestOf(const Matrix& vectors);

} // namespace gv
