#include "model/io/tables/cell_values.h"

#include "model/base/text.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gv {
namespace {

using Spellings = std::initializer_list<std::string_view>;

/// ASCII's unit separator, with which no text starts.
constexpr char unknownMark = '\x1F';

bool isOneOf(std::string_view cell, Spellings words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
        return cell.size() == word.size() && qstrnicmp(cell.data(), word.data(), word.size()) == 0;
    });
}

bool dropPrefix(std::string_view& text, Spellings prefixes) {
    const auto* found =
        std::find_if(prefixes.begin(), prefixes.end(), [&](auto prefix) { return text.starts_with(prefix); });
    text.remove_prefix(found == prefixes.end() ? 0 : found->size());
    return found != prefixes.end();
}

bool dropSuffix(std::string_view& text, Spellings suffixes) {
    const auto* found =
        std::find_if(suffixes.begin(), suffixes.end(), [&](auto suffix) { return text.ends_with(suffix); });
    text.remove_suffix(found == suffixes.end() ? 0 : found->size());
    return found != suffixes.end();
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Takes the leading digits off `text`, through thousands groups. Empty if the groups are malformed.
std::optional<std::string> takeWholePart(std::string_view& text, char groupMark) {
    std::string digits;
    std::size_t groups = 0;
    for (bool more = true; more; ++groups) {
        const auto run =
            static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isDigit) - text.begin());
        digits += text.substr(0, run);
        text.remove_prefix(run);
        more = dropPrefix(text, {std::string_view(&groupMark, 1), " ", "'", "’", "\u00A0", "\u202F"});
        // Inner groups of two are the Indian style.
        const bool wellFormed = groups == 0 ? !more || (run >= 1 && run <= 3 && digits[0] != '0')
                                            : run == 3 || (more && run == 2);
        if (!wellFormed)
            return std::nullopt;
    }
    return digits;
}

int monthNumber(const QString& word) {
    for (int month = 1; month <= 12; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive))
            return month;
    return 0;
}

int fullYear(const QString& digits) {
    const int year = digits.toInt();
    // Excel's rule for two digits.
    return digits.size() > 2 ? year : year + (year < 30 ? 2000 : 1900);
}

QDate dateOf(const QString& text, DateOrder order) {
    static const QString time =
        R"((?:(?:T|,? +)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[AaPp][Mm])? ?(?:Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$)";
    static const QString weekday = "^(?:[A-Za-z]{3,9},? )?";
    static const QRegularExpression yearFirst(R"(^(\d{4})([-/.])(\d\d?)\2(\d\d?))" + time);
    static const QRegularExpression yearLast(R"(^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d))" + time);
    static const QRegularExpression dayAndName(
        weekday + R"((\d\d?)(?:st|nd|rd|th|\.)?[- /]?([A-Za-z]{3,9})\.?,?[- /]?(\d{4}|\d\d))" + time);
    static const QRegularExpression nameAndDay(
        weekday + R"(([A-Za-z]{3,9})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4}|\d\d))" + time);
    if (const auto match = yearFirst.match(text); match.hasMatch())
        return {match.captured(1).toInt(), match.captured(3).toInt(), match.captured(4).toInt()};
    if (const auto match = yearLast.match(text); match.hasMatch()) {
        const bool dayFirst = order == DateOrder::DayFirst || match.captured(2) == ".";
        return {fullYear(match.captured(4)), match.captured(dayFirst ? 3 : 1).toInt(),
                match.captured(dayFirst ? 1 : 3).toInt()};
    }
    if (const auto match = dayAndName.match(text); match.hasMatch())
        return {fullYear(match.captured(3)), monthNumber(match.captured(2)), match.captured(1).toInt()};
    if (const auto match = nameAndDay.match(text); match.hasMatch())
        return {fullYear(match.captured(3)), monthNumber(match.captured(1)), match.captured(2).toInt()};
    return {};
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter < 0x7F; };
    if (text.empty() || (isPlain(text.front()) && isPlain(text.back())))
        return text;
    const Spellings blanks{" ", "\t", "\n", "\r", "\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"};
    while (dropPrefix(text, blanks) || dropSuffix(text, blanks)) {
    }
    return text;
}

bool meansUnknown(std::string_view cell) {
    if (cell.empty() || isDigit(cell.front()) || (cell.front() == '-' && isDigit(cell.back())))
        return cell.empty();
    return cell.front() == unknownMark ||
           isOneOf(cell, {"na",     "n/a",     "n.a.",    "nan",   "-nan",  "nat",   "null",
                          "(null)", "<null>",  "<na>",    "?",     "\\n",   "#n/a",  "#na",
                          "#null!", "#div/0!", "#value!", "#num!", "#ref!", "#name?"});
}

std::string declaredUnknown(std::string_view spelling) {
    return unknownMark + std::string(spelling);
}

std::string_view asWritten(std::string_view cell) {
    return cell.substr(cell.starts_with(unknownMark) ? 1 : 0);
}

bool meansNoNumber(std::string_view cell) {
    return isOneOf(cell, {"none", "nil", "missing", "unknown", "undefined", "-", "--", "–", "—", ".", ".."});
}

std::optional<double> parsePlainNumber(std::string_view cell) {
    if (cell.size() > 1 && cell[0] == '+' && cell[1] != '-')
        cell.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (cell.empty() || end != cell.data() + cell.size())
        return std::nullopt;
    if (error == std::errc::result_out_of_range) {
        const bool tiny =
            cell.find("e-") != std::string_view::npos || cell.find("E-") != std::string_view::npos;
        return tiny ? 0 : HUGE_VAL;
    }
    return value;
}

std::optional<double> parseNumber(std::string_view cell, char decimalMark) {
    if (decimalMark == '.' || cell.find('.') == std::string_view::npos)
        if (const auto plain = parsePlainNumber(cell))
            return plain;
    // East Asian keyboards type full-width digits.
    if (cell.find("\xEF\xBC") != std::string_view::npos)
        if (const std::string narrow = asText(cell).normalized(QString::NormalizationForm_KC).toStdString();
            narrow.find("\xEF\xBC") == std::string::npos)
            return parseNumber(narrow, decimalMark);
    const Spellings currencies{"R$", "US$", "$", "€", "£", "¥", "₹"};
    const Spellings minuses{"-", "−", "–"};
    bool negative = cell.starts_with('(') && cell.ends_with(')');
    if (negative)
        cell = cell.substr(1, cell.size() - 2);
    negative = negative || dropPrefix(cell, minuses);
    dropPrefix(cell, {"+"});
    if (dropPrefix(cell, currencies) || dropSuffix(cell, currencies) || dropSuffix(cell, {"%"}))
        cell = trimmed(cell);
    negative = negative || dropPrefix(cell, minuses) || dropSuffix(cell, {"-"});
    auto plain = takeWholePart(cell, decimalMark == '.' ? ',' : '.');
    if (!plain)
        return std::nullopt;
    if (dropPrefix(cell, {std::string_view(&decimalMark, 1)}))
        *plain += '.';
    else if (plain->empty())
        return std::nullopt;
    const auto value = parsePlainNumber(plain->append(cell));
    return value && negative ? -*value : value;
}

std::optional<double> parseDate(std::string_view cell, DateOrder order) {
    if (cell.size() < 6 || cell.size() > 48)
        return std::nullopt;
    const QDate date = dateOf(asText(cell), order);
    if (!date.isValid())
        return std::nullopt;
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date));
}

std::optional<double> parseSerialDate(std::string_view cell) {
    // Smaller numbers could be years.
    constexpr double earliest = 3000;
    constexpr double latest = 80'000;
    constexpr double serialOf1970 = 25'569;
    const auto serial = parseNumber(cell, cell.find(',') == std::string_view::npos ? '.' : ',');
    if (!serial || !(*serial >= earliest && *serial <= latest))
        return std::nullopt;
    return std::floor(*serial) - serialOf1970;
}

std::optional<std::string> wholeNumberOfFloat(std::string_view cell) {
    if (cell.find_first_of(".,eE") == std::string_view::npos)
        return std::nullopt;
    auto value = parsePlainNumber(cell);
    if (!value)
        value = parseNumber(cell, ',');
    if (!value || std::floor(*value) != *value || std::abs(*value) >= 1e15)
        return std::nullopt;
    return std::to_string(static_cast<long long>(*value));
}

} // namespace gv
