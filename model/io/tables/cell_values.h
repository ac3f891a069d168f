#pragma once

#include <optional>
#include <string>
#include <string_view>

// What one cell can mean.
namespace gv {

/// Without blanks, no-break spaces or zero-width spaces at either end.
std::string_view trimmed(std::string_view text);

/// Empty, NA, NULL, ? and their kin, which mean "unknown" in any column.
bool meansUnknown(std::string_view cell);
/// A cell that its file declares to be missing, as Stata's .a is. It means unknown, but keeps its spelling.
std::string declaredUnknown(std::string_view spelling);
/// The cell without the mark that declaredUnknown() gave it.
std::string_view asWritten(std::string_view cell);
/// Words such as "none" and "-", which mean "unknown" among numbers or dates but may be a real category.
bool meansNoNumber(std::string_view cell);

/// A number as a program writes it, with nothing around it. Infinities and NaN count.
std::optional<double> parsePlainNumber(std::string_view cell);
/// A number as a person or a spreadsheet writes it: with thousands groups, a currency or percent sign,
/// or brackets for a negative.
std::optional<double> parseNumber(std::string_view cell, char decimalMark);

enum class DateOrder { DayFirst, MonthFirst };

/// Days since 1970. `order` decides only dates like 01/02/2024. A time of day is allowed and dropped.
std::optional<double> parseDate(std::string_view cell, DateOrder order);

/// Days since 1970 of a date that a spreadsheet saved as its bare serial number, from 1908 to 2119.
std::optional<double> parseSerialDate(std::string_view cell);

/// "8" for a whole number written as a float, such as "8.0e+00", that is small enough to be exact.
std::optional<std::string> wholeNumberOfFloat(std::string_view cell);

} // namespace gv
