#pragma once

#include "model/io/tables/cell_values.h"
#include "model/io/tables/table_reader.h"

namespace gv {

/// What the user said about how the tables are written.
struct TableStyle {
    QString encoding;
    std::optional<DateOrder> dateOrder = {};
};

/// A table of records, whose cells are read by column name, in any case.
class NamedTable {
public:
    /// A further part of a split table may lack the header, and then takes `inherited`.
    NamedTable(const QString& path, const TableStyle& style, const Progress& progress,
               const QStringList& inherited = {});

    /// A column with one value in every row, as a partition folder's name gives.
    void addConstant(const std::string& name, const std::string& value);

    const QString& path() const { return _reader.path(); }
    const QStringList& names() const { return _names; }
    /// Those of these columns that the table has.
    std::vector<qsizetype> findAll(const QStringList& names) const;
    /// The first of these columns that the table has, or -1.
    qsizetype find(const QStringList& names) const;
    qsizetype require(const QStringList& names) const;

    bool next();
    std::int64_t line() const { return _row.line; }
    QStringList warnings() const;
    /// Empty if unknown, or if the column is -1.
    std::string_view raw(qsizetype column) const;
    QString text(qsizetype column) const { return asText(raw(column)); }
    /// As text(), but a whole number that pandas saved as a float is still that number.
    QString key(qsizetype column) const;
    std::optional<double> number(qsizetype column) const;
    std::optional<double> day(qsizetype column);
    /// The day in the first of these columns that has one.
    std::optional<double> firstDay(const std::vector<qsizetype>& columns);
    /// Fails if the cell holds something that is no date.
    std::optional<double> checkedDay(qsizetype column);

private:
    TableReader _reader;
    QStringList _names;
    Row _row;
    std::string _lastDate;
    std::optional<double> _lastDay;
    std::vector<std::string> _constants;
    std::optional<DateOrder> _dateOrder;
    /// The first date that had to be read month first for want of evidence.
    std::optional<std::pair<std::int64_t, QString>> _guessed;
};

} // namespace gv
