#include "model/io/tables/raw_table.h"

#include "model/io/limits.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/table_reader.h"

namespace gv {
namespace {

QStringList readNames(TableReader& reader, const ImportOptions& options, QStringList& warnings) {
    QStringList names;
    if (reader.hasSchema() || options.header.value_or(!reader.lacksHeader())) {
        names = reader.readHeader();
        reader.skipSubheadings();
    } else {
        // What may be only a separator at each line's end is named later, if it holds anything.
        for (std::size_t place = 1, width = reader.expectNoHeader(); place <= width; ++place)
            names << (place <= reader.ahead().front().usedWidth() ? "column_" + asText(place) : QString());
        if (!options.header)
            warnings << atLine(
                reader.path(), reader.ahead().front().line,
                Text::tr(
                    "there seems to be no header, so this row was read as a person, and the columns are "
                    "numbered. Give them names (--names), or say that it is the header (--header yes)."));
    }
    if (options.names.size() > names.size())
        throw InputError(reader.path(),
                         fill(Text::tr("%1 names were given (--names), but there are %2 columns."),
                              options.names.size(), names.size()));
    std::copy(options.names.begin(), options.names.end(), names.begin());
    return names;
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

RawTable readRawTable(const QString& path, const ImportOptions& options, const Progress& progress,
                      std::int64_t mostRows) {
    TableReader reader(path, {options.separator, options.encoding}, progress);
    RawTable table{.path = path};
    for (const QString& name : readNames(reader, options, table.warnings))
        table.columns.emplace_back(name, reader.typeOf(table.columns.size()));
    for (Row row; table.rows() < mostRows && reader.next(row);) {
        for (std::size_t place = 0; place < table.columns.size(); ++place)
            table.columns[place].add(row.cells[place]);
        table.lines.push_back(row.line);
        requireTableSize(path, table.rows(), std::ssize(table.columns));
    }
    if (reader.separator() == ';')
        table.likelyDecimalMark = ',';
    else if (reader.separator() != '\t')
        table.likelyDecimalMark = '.';
    table.warnings += reader.warnings();
    table.dropped = reader.skipped();
    return table;
}

} // namespace gv
