#include "model/projection/pca.h"

#include "model/numeric/linear.h"

namespace gv {

Matrix projectByPca(const Matrix& vectors, const Progress& progress) {
    const Rows sample = Random(0, "projection").sample(allRows(vectors.rows()), 20'000);
    const Matrix found = principalAxes(takeRows(vectors, sample), 2, 1e-6, progress).project(vectors);
    return sideBySide({found, Matrix(Matrix::Zero(vectors.rows(), 2 - found.cols()))});
}

} // namespace gv
