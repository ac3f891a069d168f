#include "model/numeric/matrix.h"

#include "model/numeric/simd.h"
#include "model/numeric/threads.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace gv {
namespace {

constexpr Index copiedAtOnce = 16'384;

GV_VECTORISED void sumColumns(double* __restrict sums, const float* __restrict values, Index rows,
                              Index width) {
    for (Index row = 0; row < rows; ++row, values += width)
        for (Index column = 0; column < width; ++column)
            sums[column] += values[column];
}

} // namespace

Rows allRows(Index count) {
    return rowsBetween(0, count);
}

Rows rowsBetween(Index begin, Index end) {
    Rows rows(end - begin);
    std::iota(rows.begin(), rows.end(), static_cast<int>(begin));
    return rows;
}

Rows joined(Rows first, const Rows& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Rows placesIn(const Rows& all, const Rows& some) {
    Rows placeOf(all.empty() ? 0 : std::ranges::max(all) + 1);
    for (int place = 0; place < std::ssize(all); ++place)
        placeOf[all[place]] = place;
    return take(placeOf, some);
}

Matrix takeRows(const Matrix& matrix, const Rows& rows) {
    Matrix taken(std::ssize(rows), matrix.cols());
    parallelBlocks(taken.rows(), copiedAtOnce, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            // Scattered rows of a large matrix come from memory.
            const float* later = matrix.data() + rows[std::min(i + 6, end - 1)] * matrix.cols();
            for (Index column = 0; column < matrix.cols(); column += wideLaneCount)
                __builtin_prefetch(later + column);
            std::copy_n(matrix.data() + rows[i] * matrix.cols(), matrix.cols(),
                        taken.data() + i * matrix.cols());
        }
    });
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
    Matrix all(height, width);
    parallelBlocks(height, copiedAtOnce, [&](Index begin, Index end) {
        // A few rows at a time, which stay in the cache while each part is added.
        for (constexpr Index step = 64; begin < end; begin += step) {
            const Index rows = std::min(step, end - begin);
            for (Index next = 0; const MatrixView& part : parts) {
                if (part.cols() > 0)
                    all.block(begin, next, rows, part.cols()) = part.middleRows(begin, rows);
                next += part.cols();
            }
        }
    });
    return all;
}

Matrix sideBySide(const std::vector<MatrixView>& parts, const Rows& rows) {
    Index width = 0;
    for (const MatrixView& part : parts)
        width += part.cols();
    Matrix all(std::ssize(rows), width);
    for (float* next = all.data(); const int row : rows)
        for (const MatrixView& part : parts)
            if (part.cols() > 0)
                next = std::copy_n(part.row(row).data(), part.cols(), next);
    return all;
}

Matrix withOnes(const Matrix& matrix) {
    return sideBySide({matrix, Matrix(Matrix::Ones(matrix.rows(), 1))});
}

Eigen::RowVectorXd columnSums(const Matrix& matrix) {
    Eigen::RowVectorXd sums = Eigen::RowVectorXd::Zero(matrix.cols());
    sumColumns(sums.data(), matrix.data(), matrix.rows(), matrix.cols());
    return sums;
}

Rows risingOrder(const std::vector<float>& values) {
    // A radix sort, as ranks and bins are taken for every attacker and fold. The key is the upper half.
    std::vector<std::uint64_t> keyed(values.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
        constexpr std::uint32_t sign = 1U << 31;
        const auto bits = std::bit_cast<std::uint32_t>(values[row] == 0 ? 0.0F : values[row]);
        keyed[row] = std::uint64_t{(bits & sign) != 0 ? ~bits : bits | sign} << 32 | row;
    }
    std::array<std::array<int, 256>, 4> counts{};
    for (const std::uint64_t key : keyed)
#pragma GCC unroll 4
        for (int digit = 0; digit < 4; ++digit)
            ++counts[digit][key >> (32 + 8 * digit) & 255];
    std::vector<std::uint64_t> sorted(keyed.size());
    for (int shift = 32; std::array<int, 256> & starts : counts) {
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
        for (const std::uint64_t key : keyed)
            sorted[starts[key >> shift & 255]++] = key;
        keyed.swap(sorted);
        shift += 8;
    }
    Rows order(values.size());
    std::transform(keyed.begin(), keyed.end(), order.begin(),
                   [](std::uint64_t key) { return static_cast<int>(static_cast<std::uint32_t>(key)); });
    return order;
}

std::vector<float> columnOf(const Matrix& matrix, Index column) {
    std::vector<float> values(matrix.rows());
    for (Index row = 0; row < matrix.rows(); ++row)
        values[row] = matrix(row, column);
    return values;
}

} // namespace gv
