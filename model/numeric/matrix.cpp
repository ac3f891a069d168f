#include "model/numeric/matrix.h"

#include <algorithm>
#include <numeric>

namespace gv {

Rows allRows(Index count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Matrix takeRows(const Matrix& matrix, const Rows& rows) {
    Matrix taken(std::ssize(rows), matrix.cols());
    for (Index i = 0; i < taken.rows(); ++i)
        taken.row(i) = matrix.row(rows[i]);
    return taken;
}

void putRows(Matrix& matrix, const Rows& rows, const Matrix& values) {
    for (Index i = 0; i < values.rows(); ++i)
        matrix.row(rows[i]) = values.row(i);
}

Matrix sideBySide(const std::vector<MatrixView>& parts) {
    Index height = 0;
    Index width = 0;
    for (const MatrixView& part : parts) {
        height = std::max(height, part.rows());
        width += part.cols();
    }
    Matrix joined(height, width);
    Index next = 0;
    for (const MatrixView& part : parts) {
        if (part.cols() > 0)
            joined.middleCols(next, part.cols()) = part;
        next += part.cols();
    }
    return joined;
}

Eigen::RowVectorXd columnSums(const Matrix& matrix) {
    Eigen::RowVectorXd sums = Eigen::RowVectorXd::Zero(matrix.cols());
    for (Index row = 0; row < matrix.rows(); ++row)
        sums += matrix.row(row).cast<double>();
    return sums;
}

Rows risingOrder(const std::vector<float>& values) {
    std::vector<std::pair<float, int>> keyed(values.size());
    for (int row = 0; row < std::ssize(values); ++row)
        keyed[row] = {values[row], row};
    std::sort(keyed.begin(), keyed.end());
    Rows order(values.size());
    std::transform(keyed.begin(), keyed.end(), order.begin(), [](const auto& key) { return key.second; });
    return order;
}

std::vector<float> columnOf(const Matrix& matrix, Index column) {
    std::vector<float> values(matrix.rows());
    for (Index row = 0; row < matrix.rows(); ++row)
        values[row] = matrix(row, column);
    return values;
}

} // namespace gv
