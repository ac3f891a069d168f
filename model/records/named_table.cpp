#include "model/records/named_table.h"

#include "model/base/error.h"
#include "model/data/dataset.h"
#include "model/io/tables/cell_values.h"

#include <QDir>
#include <QRegularExpression>

namespace gv {

NamedTable::NamedTable(const QString& path, const QString& encoding, const Progress& progress,
                       const QStringList& inherited)
    : _reader(path, {.encoding = encoding}, progress) {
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
    // A spreadsheet that saved the file again may have changed the order.
    const auto monthFirst = parseDate(date, DateOrder::MonthFirst);
    const auto dayFirst = parseDate(date, DateOrder::DayFirst);
    if (monthFirst.has_value() != dayFirst.has_value())
        _dayFirst = dayFirst.has_value();
    return _lastDay = _dayFirst ? dayFirst : monthFirst;
}

std::optional<double> NamedTable::checkedDay(qsizetype column) {
    const std::optional<double> found = day(column);
    if (!found && !raw(column).empty())
        throw InputError(path(), line(), fill(Text::tr("%1 is not a date."), quoted(text(column))));
    return found;
}

QString tableName(const QString& path) {
    static const QRegularExpression number(R"([-_ ]?(part)?[-_ ]?\(?\d[-_\d]*\)?$)");
    static const QRegularExpression part(R"(^(part|data|chunk)?([-_]?\d.*)?$)");
    const QFileInfo file(path);
    const QString name = file.baseName().toLower();
    return part.match(name).hasMatch() ? QFileInfo(file.path()).baseName().toLower()
                                       : QString(name).remove(number);
}

} // namespace gv
