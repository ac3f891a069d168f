#pragma once

#include <Eigen/Core>

#include <functional>
#include <limits>
#include <vector>

namespace gv {

using Index = Eigen::Index;
/// One row per node. Row-major, so that a node's vector is contiguous.
using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using MatrixView = Eigen::Ref<const Matrix>;
using RowVector = Eigen::RowVectorXf;
using Rows = std::vector<int>;
/// Makes these rows of a matrix that is too large to be worth holding whole.
using RowsOf = std::function<Matrix(const Rows&)>;

/// A value that can be stored declares `void fields(Fields&, Value&)`: see packing.h.
class Fields;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

Rows allRows(Index count);
Rows rowsBetween(Index begin, Index end);
Rows joined(Rows first, const Rows& second);
/// Where each of `some` stands in `all`, which holds them.
Rows placesIn(const Rows& all, const Rows& some);
Matrix takeRows(const Matrix& matrix, const Rows& rows);
void putRows(Matrix& matrix, const Rows& rows, const Matrix& values);
/// The parts beside each other. Parts with no columns are skipped.
Matrix sideBySide(const std::vector<MatrixView>& parts);
/// Only these rows of that.
Matrix sideBySide(const std::vector<MatrixView>& parts, const Rows& rows);
/// With a last column of ones, for an intercept.
Matrix withOnes(const Matrix& matrix);
/// Column sums in double, in one pass over memory.
Eigen::RowVectorXd columnSums(const Matrix& matrix);
/// The rows that hold `values` in rising order. Ties keep their order.
Rows risingOrder(const std::vector<float>& values);
std::vector<float> columnOf(const Matrix& matrix, Index column);

template <typename T>
std::vector<T> take(const std::vector<T>& values, const Rows& rows) {
    std::vector<T> taken;
    taken.reserve(rows.size());
    for (const int row : rows)
        taken.push_back(values[row]);
    return taken;
}

template <typename Predicate>
Rows rowsWhere(const Rows& rows, Predicate keep) {
    Rows kept;
    for (const int row : rows)
        if (keep(row))
            kept.push_back(row);
    return kept;
}

} // namespace gv
