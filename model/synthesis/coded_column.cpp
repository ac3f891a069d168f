#include "model/synthesis/coded_column.h"

#include <numeric>
#include <utility>

namespace gv {
namespace {

/// With these, a code and a pick each fit in two bytes.
constexpr Index mostDrawnLevels = 30'000;
constexpr Index mostValuesInRange = 1000;

/// The largest power of ten that every value is a multiple of, down to six digits of the largest.
int lastDigitOf(const std::vector<double>& sorted) {
    const double largest = std::max({std::abs(sorted.front()), std::abs(sorted.back()), 1e-300});
    const int first = static_cast<int>(std::floor(std::log10(largest)));
    int digit = first;
    const auto fits = [&](double value) {
        const double steps = value / std::pow(10.0, digit);
        return std::abs(steps - std::round(steps)) < 1e-6;
    };
    while (digit > std::min(0, first - 6) && !std::ranges::all_of(sorted, fits))
        --digit;
    return digit;
}

/// Each value if many hold it, and else the mean of its neighbours in rank, within the extremes and rounded
/// as the column is.
std::vector<double> blurred(const std::vector<double>& sorted) {
    const Index count = std::ssize(sorted);
    const double step = std::pow(10.0, lastDigitOf(sorted));
    const Index edge = std::min<Index>(fewestHolders - 1, (count - 1) / 2);
    std::vector<double> values;
    for (Index place = 0, first = 0, last = 0; place < count; ++place) {
        if (place == last)
            first = std::exchange(last, std::ranges::upper_bound(sorted, sorted[place]) - sorted.begin());
        const auto window =
            sorted.begin() + std::clamp<Index>(place - fewestHolders / 2, 0, count - fewestHolders);
        const double mean = std::accumulate(window, window + fewestHolders, 0.0) / fewestHolders;
        values.push_back(last - first >= fewestHolders ? sorted[place]
                                                       : std::clamp(std::round(mean / step) * step,
                                                                    sorted[edge], sorted[count - 1 - edge]));
    }
    return values;
}

} // namespace

Column DrawnColumn::cellsOf(const Rows& people) const {
    const std::vector<std::uint16_t> own = take(picks, people);
    return values.subset({own.begin(), own.end()});
}

CodedColumn::CodedColumn(const Column& column, int mostRanges) : _column(&column), _codes(column.size(), -1) {
    if (column.isNumeric())
        codeNumbers(mostRanges);
    else
        codeLevels();
    const Rows unknown = rowsWhere(allRows(column.size()), [&](int row) { return !column.isKnown(row); });
    if (std::ssize(unknown) >= fewestHolders || _values.empty())
        addCode(unknown, {notANumber});
    if (column.isNumeric())
        describeNumbers();
}

void CodedColumn::addCode(const Rows& holders, std::vector<double> values) {
    for (const int row : holders)
        _codes[row] = static_cast<std::int16_t>(count());
    _values.push_back(std::move(values));
}

void CodedColumn::codeLevels() {
    std::vector<Rows> holders(_column->levels.size());
    for (int row = 0; row < _column->size(); ++row)
        if (_column->isKnown(row))
            holders[_column->codes[row]].push_back(row);
    const Index fewest = std::max<Index>(
        fewestHolders, std::ssize(holders) > mostDrawnLevels ? 1 + _column->size() / mostDrawnLevels : 0);
    for (std::size_t level = 0; level < holders.size(); ++level)
        if (std::ssize(holders[level]) >= fewest)
            addCode(holders[level], {static_cast<double>(level)});
}

void CodedColumn::codeNumbers(int mostRanges) {
    const std::vector<double>& numbers = _column->numbers;
    std::vector<std::pair<double, int>> keyed;
    for (int row = 0; row < _column->size(); ++row)
        if (_column->isKnown(row))
            keyed.emplace_back(numbers[row], row);
    std::ranges::sort(keyed, {}, &std::pair<double, int>::first);
    Rows order(keyed.size());
    std::ranges::transform(keyed, order.begin(), &std::pair<double, int>::second);
    const Index known = std::ssize(order);
    if (known < fewestHolders)
        return;
    const std::vector<double> sorted = take(numbers, order);
    const auto endOfTies = [&](Index place) -> Index {
        return std::ranges::upper_bound(sorted, sorted[place]) - sorted.begin();
    };
    const auto holders = [&](Index begin, Index end) {
        return Rows(order.begin() + begin, order.begin() + end);
    };
    Index distinct = 0;
    Index common = 0;
    for (Index begin = 0; begin < known; begin = endOfTies(begin), ++distinct)
        common += endOfTies(begin) - begin >= fewestHolders ? endOfTies(begin) - begin : 0;
    // A few values are levels, between which nothing may be drawn.
    if (distinct <= mostRanges && 10 * common >= 9 * known) {
        for (Index begin = 0; begin < known; begin = endOfTies(begin))
            if (endOfTies(begin) - begin >= fewestHolders)
                addCode(holders(begin, endOfTies(begin)), {sorted[begin]});
        return;
    }
    const std::vector<double> values = blurred(sorted);
    const Index usual = std::max<Index>(fewestHolders, known / mostRanges);
    for (Index begin = 0, end = 0; begin < known; begin = end) {
        // Ranges narrow toward the top, where long tails lie.
        const Index wanted = std::clamp<Index>(
            (known - begin) / 2, std::min(usual, std::max<Index>(fewestHolders, usual / 4)), usual);
        const Index last = std::min(known, begin + wanted) - 1;
        const Index ties = std::ranges::lower_bound(sorted, sorted[last]) - sorted.begin();
        // A value that fills a range by itself gets one.
        end = endOfTies(last) - ties >= usual && ties - begin >= fewestHolders ? ties : endOfTies(last);
        end = known - end < fewestHolders ? known : end;
        // Of a long range, evenly spaced values stand for the rest.
        std::vector<double> drawable(std::min(end - begin, mostValuesInRange));
        for (Index place = 0; place < std::ssize(drawable); ++place)
            drawable[place] = values[begin + (2 * place + 1) * (end - begin) / (2 * std::ssize(drawable))];
        addCode(holders(begin, end), std::move(drawable));
    }
}

void CodedColumn::describeNumbers() {
    Eigen::ArrayXd means(count());
    for (int code = 0; code < count(); ++code)
        means[code] = std::accumulate(_values[code].begin(), _values[code].end(), 0.0) /
                      static_cast<double>(_values[code].size());
    const Eigen::ArrayXd held = means(rowsWhere(
        {_codes.begin(), _codes.end()}, [&](int code) { return code >= 0 && !std::isnan(means[code]); }));
    const double centre = held.size() > 0 ? held.mean() : 0;
    const double deviation = held.size() > 0 ? std::sqrt((held - centre).square().mean()) : 0;
    _traits = Matrix::Zero(count(), 3);
    for (int code = 0; code < count(); ++code) {
        if (std::isnan(means[code]))
            _traits(code, 2) = 1;
        else if (deviation > 0)
            _traits.row(code) << static_cast<float>(
                std::clamp((means[code] - centre) / deviation, -4.0, 4.0)),
                3 * (static_cast<float>(code) + 0.5F) / static_cast<float>(count()) - 1.5F, 0;
    }
}

QStringList CodedColumn::names() const {
    QStringList all;
    for (const std::vector<double>& values : _values) {
        const auto [low, high] = std::ranges::minmax(values);
        if (std::isnan(low))
            all << QString();
        else if (!_column->isNumeric())
            all << _column->levels[static_cast<int>(low)];
        else
            all << (low == high ? _column->format(low)
                                : fill(Text::tr("%1 to %2"), _column->format(low), _column->format(high)));
    }
    return all;
}

DrawnColumn CodedColumn::decoded(const Codes& codes, Random& random) const {
    DrawnColumn drawn{{.name = _column->name,
                       .kind = _column->kind,
                       .levels = _column->levels,
                       .levelVectors = _column->levelVectors}};
    Rows starts;
    for (const std::vector<double>& values : _values) {
        starts.push_back(drawn.values.size());
        if (_column->isNumeric())
            std::ranges::copy(values, std::back_inserter(drawn.values.numbers));
        else
            drawn.values.codes.push_back(std::isnan(values[0]) ? -1 : static_cast<int>(values[0]));
    }
    drawn.picks.reserve(codes.size());
    for (const std::int16_t code : codes)
        drawn.picks.push_back(
            static_cast<std::uint16_t>(starts[code] + random.below(std::ssize(_values[code]))));
    return drawn;
}

} // namespace gv
