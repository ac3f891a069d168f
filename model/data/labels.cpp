#include "model/data/labels.h"

#include <algorithm>
#include <set>

namespace gv {
namespace {

constexpr std::size_t mostPlainValues = 12;

std::vector<double> sortedKnown(const Column& column, const Rows& rows) {
    std::vector<double> values =
        take(column.numbers, rowsWhere(rows, [&](int row) { return column.isKnown(row); }));
    std::sort(values.begin(), values.end());
    return values;
}

/// The upper end of every bin but the last.
std::vector<double> binEnds(const std::vector<double>& sorted, int binCount) {
    std::vector<double> ends;
    for (int bin = 1; bin < binCount; ++bin) {
        auto end = sorted.begin() + (std::ssize(sorted) - 1) * bin / binCount;
        if (*end == sorted.back())
            end = std::lower_bound(sorted.begin(), end, *end) - 1;
        if (ends.empty() || *end > ends.back())
            ends.push_back(*end);
    }
    return ends;
}

} // namespace

Labels labelsOf(const Column& column, const Rows& binRows, int binCount) {
    if (!column.isNumeric())
        return {column.name, column.levels, {column.codes, static_cast<int>(column.levels.size())}};
    std::set<double> distinct;
    for (int row = 0; row < column.size() && distinct.size() <= mostPlainValues; ++row)
        if (column.isKnown(row))
            distinct.insert(column.numbers[row]);
    std::vector<double> ends(distinct.begin(), distinct.end());
    Labels labels{.name = column.name, .binned = ends.size() > mostPlainValues};
    if (labels.binned) {
        const std::vector<double> seen = sortedKnown(column, binRows);
        ends = binEnds(
            seen.empty() || seen.front() == seen.back() ? sortedKnown(column, allRows(column.size())) : seen,
            binCount);
        labels.classNames << QStringLiteral("≤ ") + column.format(ends.front());
        for (std::size_t bin = 1; bin < ends.size(); ++bin)
            labels.classNames << fill(QStringLiteral("> %1, ≤ %2"), column.format(ends[bin - 1]),
                                      column.format(ends[bin]));
        labels.classNames << "> " + column.format(ends.back());
    } else {
        for (const double value : ends)
            labels.classNames << column.format(value);
    }
    labels.classes.count = static_cast<int>(labels.classNames.size());
    labels.classes.of.resize(column.size());
    // Among so few ends, counting is quicker than a binary search's branches.
    std::ranges::transform(column.numbers, labels.classes.of.begin(), [&](double value) {
        return std::isnan(value)
                   ? unknownClass
                   : static_cast<int>(std::ranges::count_if(ends, [&](double end) { return end < value; }));
    });
    return labels;
}

} // namespace gv
