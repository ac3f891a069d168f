#pragma once

#include "model/io/tables/table_reader.h"

namespace gv {

/// A table of records, whose cells are read by column name, in any case.
class NamedTable {
public:
    /// A further part of a split table may lack the header, and then takes `inherited`.
    NamedTable(const QString& path, const QString& encoding, const Progress& progress,
               const QStringList& inherited = {});

    const QString& path() const { return _reader.path(); }
    const QStringList& names() const { return _names; }
    /// The first of these columns that the table has, or -1.
    qsizetype find(const QStringList& names) const;
    qsizetype require(const QStringList& names) const;

    bool next() { return _reader.next(_row); }
    std::int64_t line() const { return _row.line; }
    QStringList warnings() const { return _reader.warnings(); }
    /// Empty if unknown, or if the column is -1.
    std::string_view raw(qsizetype column) const;
    QString text(qsizetype column) const { return asText(raw(column)); }
    std::optional<double> number(qsizetype column) const;
    std::optional<double> day(qsizetype column);
    /// Fails if the cell holds something that is no date.
    std::optional<double> checkedDay(qsizetype column);

private:
    TableReader _reader;
    QStringList _names;
    Row _row;
    std::string _lastDate;
    std::optional<double> _lastDay;
    bool _dayFirst = false;
};

/// The table that a file is, or is a part of: "observations" for observations-2.csv.gz and for
/// observations/part-0.parquet.
QString tableName(const QString& path);

} // namespace gv
