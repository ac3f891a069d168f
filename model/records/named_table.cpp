#include "model/records/named_table.h"

#include "model/base/error.h"
#include "model/data/dataset.h"

namespace gv {
namespace {

/// The only order in which the cell is a date, if there is just one.
std::optional<DateOrder> evidentOrder(std::string_view cell) {
    const bool dayFirst = parseDate(cell, DateOrder::DayFirst).has_value();
    if (dayFirst == parseDate(cell, DateOrder::MonthFirst).has_value())
        return std::nullopt;
    return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

} // namespace

NamedTable::NamedTable(const QString& path, const TableStyle& style, const Progress& progress,
                       const QStringList& inherited)
    : _reader(path, {.encoding = style.encoding}, progress), _dateOrder(style.dateOrder) {
    // No table of records has a date or a number among its column names.
    const auto isValue = [](const std::string& cell) {
        return parsePlainNumber(cell) || parseDate(cell, DateOrder::MonthFirst);
    };
    const std::deque<Row>& start = _reader.ahead();
    if (start.empty() || std::none_of(start[0].cells.begin(), start[0].cells.end(), isValue)) {
        for (const QString& name : _reader.readHeader())
            _names << name.toUpper();
        return;
    }
    if (static_cast<qsizetype>(_reader.expectNoHeader()) != inherited.size())
        throw InputError(
            path, start[0].line,
            Text::tr("this table has no header, so its columns cannot be told apart. Synthea writes none "
                     "when it appends to a file: copy in the header of a fresh export."));
    _names = inherited;
}

void NamedTable::addConstant(const std::string& name, const std::string& value) {
    _names << asText(name).toUpper();
    _constants.push_back(value);
}

bool NamedTable::next() {
    const bool found = _reader.next(_row);
    _row.cells.insert(_row.cells.end(), _constants.begin(), _constants.end());
    return found;
}

QStringList NamedTable::warnings() const {
    QStringList all = _reader.warnings();
    if (_guessed && !_dateOrder)
        all << atLine(
            path(), _guessed->first,
            fill(Text::tr("%1 could be day first or month first. It was read month first; set the date order "
                          "(--dates) if that is wrong."),
                 quoted(_guessed->second)));
    return all;
}

std::vector<qsizetype> NamedTable::findAll(const QStringList& names) const {
    std::vector<qsizetype> places;
    for (const QString& name : names)
        if (const qsizetype place = find({name}); place >= 0)
            places.push_back(place);
    return places;
}

qsizetype NamedTable::find(const QStringList& names) const {
    for (const QString& name : names)
        if (const qsizetype place = _names.indexOf(name.toUpper()); place >= 0)
            return place;
    return -1;
}

qsizetype NamedTable::require(const QStringList& names) const {
    if (find(names) < 0)
        throwUnknownColumn(path(), names.first(), _names);
    return find(names);
}

std::string_view NamedTable::raw(qsizetype column) const {
    return column < 0 || meansUnknown(_row.cells[column]) ? std::string_view() : _row.cells[column];
}

QString NamedTable::key(qsizetype column) const {
    return asText(wholeNumberOfFloat(raw(column)).value_or(std::string(raw(column))));
}

std::optional<double> NamedTable::number(qsizetype column) const {
    return parseNumber(raw(column), raw(column).find('.') == std::string_view::npos ? ',' : '.');
}

std::optional<double> NamedTable::day(qsizetype column) {
    if (raw(column) == _lastDate)
        return _lastDay;
    std::string date = _lastDate = raw(column);
    // OHDSI's tools write 20240131.
    if (date.size() == 8 && date.find_first_not_of("0123456789") == std::string::npos)
        date.insert(6, "-").insert(4, "-");
    if (date.size() >= 10 && date[4] == '-')
        return _lastDay = parseDate(date.substr(0, date.find_first_of("T ")), DateOrder::DayFirst);
    // A spreadsheet that saved the file again may have left its own numbers, or changed the order.
    if (const auto serial = parseSerialDate(date); serial || date.empty())
        return _lastDay = serial;
    if (!_dateOrder && !_guessed)
        for (const Row& row : _reader.ahead())
            _dateOrder =
                _dateOrder || column >= std::ssize(row.cells) ? _dateOrder : evidentOrder(row.cells[column]);
    const std::optional<DateOrder> own = evidentOrder(date);
    if (!_dateOrder && _guessed && own == DateOrder::DayFirst)
        throw InputError(path(), line(),
                         fill(Text::tr("%1 is day first, but earlier dates were read month first. Set the "
                                       "date order (--dates)."),
                              quoted(asText(date))));
    _dateOrder = _dateOrder ? _dateOrder : own;
    _lastDay = parseDate(date, own.value_or(_dateOrder.value_or(DateOrder::MonthFirst)));
    if (!_dateOrder && !_guessed && _lastDay != parseDate(date, DateOrder::DayFirst))
        _guessed = {line(), asText(date)};
    return _lastDay;
}

std::optional<double> NamedTable::firstDay(const std::vector<qsizetype>& columns) {
    for (const qsizetype column : columns)
        if (const auto found = day(column))
            return found;
    return std::nullopt;
}

std::optional<double> NamedTable::checkedDay(qsizetype column) {
    const std::optional<double> found = day(column);
    if (!found && !raw(column).empty())
        throw InputError(path(), line(), fill(Text::tr("%1 is not a date."), quoted(text(column))));
    return found;
}

} // namespace gv
