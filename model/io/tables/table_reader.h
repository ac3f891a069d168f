#pragma once

#include "model/io/tables/row_source.h"

#include <deque>
#include <memory>

namespace gv {

/// Streams the rows of a table in any format, without its title, comments and empty rows.
class TableReader {
public:
    /// In a workbook, the sheet called "nodes" or "edges" is read in place of the first.
    TableReader(const QString& path, const TableOptions& options, const Progress& progress);

    /// Takes the first row as the header. After this, a row of another width is an error.
    QStringList readHeader();
    /// After readHeader(): passes over the rows of questions, units and the like that stand below it.
    void skipSubheadings();
    /// Whether the first row looks like the others, and not like their names.
    bool lacksHeader() const;
    /// In place of readHeader(): takes the first row's width, and returns it.
    std::size_t expectNoHeader();
    /// The first rows that next() will give, and any comments among them.
    const std::deque<Row>& ahead() const { return _ahead; }
    bool hasSchema() const { return _source->hasSchema(); }
    ColumnType typeOf(std::size_t column) const { return _source->typeOf(column); }
    bool next(Row& row);

    const QString& path() const { return _path; }
    std::optional<char> separator() const { return _source->separator(); }
    QStringList warnings() const { return _source->warnings() + _warnings; }
    /// The title, comments and repeated headers that were passed over, for the user to see.
    const QStringList& skipped() const { return _skipped; }

private:
    bool nextFilled(Row& row);
    void skip(const Row& row, const QString& cause);
    void skipPreamble(const TableOptions& options);
    bool startsWithGroupLabels() const;
    bool commentIsHeader() const;
    bool isClosingTotal(const Row& row);

    QString _path;
    std::unique_ptr<RowSource> _source;
    std::deque<Row> _ahead;
    std::size_t _usualWidth = 0;
    std::optional<Row> _lastComment;
    std::vector<std::string> _header;
    std::size_t _width = 0;
    std::size_t _namedWidth = 0;
    QStringList _skipped;
    QStringList _warnings;
};

/// Whether the format names its columns and their types. A folder does, as it can only hold Parquet's parts.
bool isTypedTable(const QString& path);

/// Lists what was left out, up to a length that a person could still scroll through.
void noteDropped(QStringList& dropped, const QString& line);

} // namespace gv
