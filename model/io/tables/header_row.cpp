#include "model/io/tables/header_row.h"

#include "model/io/tables/cell_values.h"
#include "model/io/tables/column_typing.h"
#include "model/io/vectors/embedding_ids.h"

#include <QRegularExpression>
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

bool namesAUnit(const std::string& cell) {
    static const QRegularExpression unit(
        R"(^[(\[].*[)\]]$|^(in )?(units?|years?|yrs?|y|a|months?|weeks?|days?|hours?|h|min|s|ms|[kmµu]?g|lbs?|[kcm]?m|in|)"
        R"(ft|[md]?l|mm ?hg|bpm|kcal|°.|%|\p{Sc}|usd|eur|gbp|count|points|score|int|integer|float|numeric|number|)"
        R"(continuous|(yyyy|mm|dd)[-/.].*)$|^[^\s/]{1,8}/[^\s/]{1,8}$)",
        QRegularExpression::CaseInsensitiveOption);
    return unit.match(asText(cell)).hasMatch();
}

/// It has words where the rows from `body` on have numbers or dates, and nothing that one of them has.
bool isSubheading(const std::vector<std::string>& header, const std::deque<Row>& rows, std::size_t place,
                  std::size_t body) {
    const std::vector<std::string>& cells = rows[place].cells;
    int words = 0;
    bool telling = cells[0].empty();
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string& cell = cells[column];
        if (cell.starts_with(R"({"ImportId")"))
            return true;
        // A dash stands for "no unit".
        if (meansUnknown(cell) || (meansNoNumber(cell) && (cell != "-" || !cells[0].empty())))
            continue;
        Index known = 0;
        Index values = 0;
        bool recurs = false;
        for (std::size_t below = body; below < rows.size(); ++below) {
            const std::string other = column < rows[below].cells.size() ? rows[below].cells[column] : "";
            recurs = recurs || other == cell;
            known += meansUnknown(other) || meansNoNumber(other) ? 0 : 1;
            values += !meansUnknown(other) && isValue(other) ? 1 : 0;
        }
        if (recurs || isValue(cell))
            return false;
        const bool amongValues = known > 0 && 5 * values >= 4 * known;
        // As "Response ID" does below ResponseId.
        const bool echoes = column < header.size() && !header[column].empty() &&
                            nameWords(asText(header[column])) == nameWords(asText(cell));
        words += amongValues || (echoes && header[column] != cell) ? 1 : 0;
        telling = telling || echoes || (amongValues && namesAUnit(cell));
    }
    // One word may be a person's "refused".
    return words > (telling ? 0 : 1);
}

} // namespace

std::size_t countSubheadings(const std::vector<std::string>& header, const std::deque<Row>& rows) {
    constexpr std::size_t most = 3;
    for (std::size_t count = std::min(most, rows.size() - std::min<std::size_t>(1, rows.size())); count > 0;
         --count) {
        std::size_t place = 0;
        while (place < count && isSubheading(header, rows, place, count))
            ++place;
        if (place == count)
            return count;
    }
    return 0;
}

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
