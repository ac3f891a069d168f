#include "model/io/raw_table.h"

#include "model/io/cell_values.h"
#include "model/io/limits.h"
#include "model/io/table_reader.h"

namespace gv {
namespace {

/// Data in the header's place would lose a person and give columns nonsense names.
void requireRealHeader(const QString& path, const QStringList& names) {
    qsizetype numbers = 0;
    for (qsizetype place = 0; place < names.size(); ++place) {
        const auto number = parseNumber(names[place].toStdString(), '.');
        // pandas names columns 0, 1, 2...
        const bool counts =
            place > 0 && number && (*number == 0 || names[place - 1] == QString::number(*number - 1));
        numbers += number && !counts ? 1 : 0;
    }
    if (numbers >= 2 && 2 * numbers >= names.size())
        throw InputError(path, Text::tr("the first row holds numbers, not column names. Add a header row."));
}

} // namespace

QStringList RawTable::names() const {
    QStringList all;
    for (const RawColumn& column : columns)
        all << column.name;
    return all;
}

void requireTableSize(const QString& path, std::int64_t rows, std::int64_t columns) {
    if (rows > limits::rows || columns > limits::columns || rows * columns > limits::cells)
        throw InputError(path,
                         fill(Text::tr("the table is past the limits of %1 rows, %2 columns or %3 cells."),
                              limits::rows, limits::columns, limits::cells));
}

RawTable readRawTable(const QString& path, std::optional<char> separator, const Progress& progress) {
    TableReader reader(path, separator, progress);
    RawTable table{.path = path};
    for (const QString& name : reader.readHeader())
        table.columns.emplace_back(name);
    requireRealHeader(path, table.names());
    for (Row row; reader.next(row);) {
        for (std::size_t place = 0; place < table.columns.size(); ++place)
            table.columns[place].add(row.cells[place]);
        table.lines.push_back(row.line);
        requireTableSize(path, table.rows(), std::ssize(table.columns));
    }
    if (reader.separator() == ';')
        table.likelyDecimalMark = ',';
    else if (reader.separator() != '\t')
        table.likelyDecimalMark = '.';
    table.warnings = reader.warnings();
    table.dropped = reader.skipped();
    return table;
}

} // namespace gv
