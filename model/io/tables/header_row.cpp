#include "model/io/tables/header_row.h"

#include "model/io/tables/cell_values.h"
#include "model/io/vectors/embedding_ids.h"

#include <set>

namespace gv {
namespace {

bool isValue(const std::string& cell) {
    return parseNumber(cell, '.') || parseNumber(cell, ',') || parseDate(cell, DateOrder::DayFirst) ||
           parseDate(cell, DateOrder::MonthFirst);
}

/// What one column's first cell suggests.
enum class Vote { None, SurelyName, Name, Word, Number };

Vote voteOf(const std::deque<Row>& rows, std::size_t place) {
    const std::string& first = rows[0].cells[place];
    std::set<std::string_view> distinct;
    Index known = 0;
    Index values = 0;
    for (const Row& row : rows) {
        if (row.marked || row.cells == rows[0].cells || place >= row.cells.size() ||
            meansUnknown(row.cells[place]) || meansNoNumber(row.cells[place]))
            continue;
        distinct.insert(row.cells[place]);
        ++known;
        values += isValue(row.cells[place]) ? 1 : 0;
    }
    if (known == 0 || meansUnknown(first) || meansNoNumber(first))
        return Vote::None;
    if (distinct.contains(first) && !isValue(first))
        return Vote::Word;
    if (5 * values >= 4 * known)
        return isValue(first) ? Vote::Number : Vote::SurelyName;
    return 2 * std::ssize(distinct) <= known && !distinct.contains(first) ? Vote::Name : Vote::None;
}

/// Years, or the 0, 1, 2... of pandas.
bool numbersCountUp(const Row& row) {
    std::vector<double> numbers;
    for (const std::string& cell : row.cells)
        if (const auto number = parsePlainNumber(cell))
            numbers.push_back(*number);
    return numbers.size() >= 2 && std::adjacent_find(numbers.begin(), numbers.end(), [](double a, double b) {
                                      return b != a + 1;
                                  }) == numbers.end();
}

} // namespace

bool looksLikeData(const std::deque<Row>& rows) {
    // R's header is one cell short.
    if (rows.size() < 2 || rows[0].cells.size() != rows[1].cells.size() || namesAnId(rows[0].cells[0]))
        return false;
    std::vector<Vote> votes;
    for (std::size_t place = 0; place < rows[0].cells.size(); ++place)
        votes.push_back(voteOf(rows, place));
    const auto count = [&](Vote vote) { return std::count(votes.begin(), votes.end(), vote); };
    // One name may happen to recur as a value, but hardly two. Data has a stray word among its numbers now
    // and then.
    const auto forData = std::max<std::ptrdiff_t>(0, 2 * count(Vote::Word) - 1) +
                         (numbersCountUp(rows[0]) ? 0 : count(Vote::Number));
    return forData > count(Vote::Name) + 3 * count(Vote::SurelyName);
}

} // namespace gv
