#include "model/io/tables/table_reader.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/tables/arff.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/delimited.h"
#include "model/io/tables/header_row.h"
#include "model/io/tables/parquet.h"
#include "model/io/tables/spreadsheet.h"
#include "model/io/tables/statistics_file.h"

#include <QFileInfo>
#include <map>

namespace gv {
namespace {

constexpr std::size_t rowsLookedAhead = 200;

bool holdsNumber(const std::string& cell) {
    return parseNumber(cell, '.') || parseNumber(cell, ',');
}

std::ptrdiff_t filledCells(const Row& row) {
    return std::count_if(row.cells.begin(), row.cells.end(),
                         [](const std::string& cell) { return !cell.empty(); });
}

/// The row without its comment mark, as NumPy writes a header.
Row unmarked(Row row) {
    // An indented mark is not in the first cell.
    const auto first = std::find_if(row.cells.begin(), row.cells.end(),
                                    [](const std::string& cell) { return !cell.empty(); });
    if (first == row.cells.end())
        return row;
    *first = trimmed(std::string_view(*first).substr(1));
    if (first->empty())
        row.cells.erase(first);
    return row;
}

std::unique_ptr<RowSource> openRows(const QString& path, const TableOptions& options,
                                    const Progress& progress) {
    const QString suffix = formatSuffix(path);
    if (isParquetFile(path) || QFileInfo(path).isDir())
        return openParquet(path, options, progress);
    if (isStatisticsFile(path))
        return openStatisticsFile(path, options.encoding, progress);
    if (suffix == "arff")
        return openArff(path, options.encoding, progress);
    if (suffix == "xlsx" || suffix == "xlsm")
        return openSpreadsheet(path, options.isId ? "edges" : "nodes", progress);
    return openDelimited(path, options, progress);
}

} // namespace

void noteDropped(QStringList& dropped, const QString& line) {
    constexpr qsizetype most = 100'000;
    if (dropped.size() < most)
        dropped << line;
    else if (dropped.size() == most)
        dropped << Text::tr("More were left out than can be listed.");
}

bool isTypedTable(const QString& path) {
    return isParquetFile(path) || QFileInfo(path).isDir() || isStatisticsFile(path) ||
           formatSuffix(path) == "arff";
}

TableReader::TableReader(const QString& path, const TableOptions& options, const Progress& progress)
    : _path(path), _source(openRows(path, options, progress)) {
    std::map<std::size_t, int> widths;
    std::size_t unmarkedRows = 0;
    std::size_t cells = 0;
    for (Row row;
         unmarkedRows < rowsLookedAhead && (cells < 200'000 || unmarkedRows < 4) && _source->next(row);) {
        if (row.usedWidth() == 0 && !hasSchema())
            continue;
        cells += row.cells.size();
        if (!row.marked) {
            ++unmarkedRows;
            ++widths[row.cells.size()];
        }
        _ahead.push_back(row);
    }
    // A sheet leaves out the empty cells that end its first rows.
    if (!separator() && !widths.empty())
        for (Row& row : _ahead)
            row.cells.resize(widths.rbegin()->first);
    int most = 0;
    for (const auto& [width, count] : widths) {
        if (count >= most) {
            most = count;
            _usualWidth = width;
        }
    }
    if (!separator() && !_ahead.empty())
        _usualWidth = _ahead.front().cells.size();
    if (!hasSchema())
        skipPreamble(options);
}

void TableReader::skip(const Row& row, const QString& cause) {
    noteDropped(_skipped, atLine(_path, row.line, cause));
}

/// Merged cells above the header leave a row with gaps, then a row of words, then data with numbers. A name
/// that is merged over both rows stands in the upper one.
bool TableReader::startsWithGroupLabels() const {
    const auto hasNumber = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(), holdsNumber);
    };
    if (_ahead.size() < 3 || _ahead[0].cells.size() != _ahead[1].cells.size() || hasNumber(_ahead[1]) ||
        !hasNumber(_ahead[2]))
        return false;
    const std::vector<std::string>& upper = _ahead[0].cells;
    const std::vector<std::string>& lower = _ahead[1].cells;
    // One gap at the start is a saved index.
    const auto gaps = std::count(upper.begin() + 1, upper.end(), "");
    return gaps > 0 && std::equal(upper.begin(), upper.end(), lower.begin(),
                                  [](const std::string& above, const std::string& below) {
                                      return !above.empty() || !below.empty();
                                  });
}

bool TableReader::isClosingTotal(const Row& row) {
    static const QStringList words{"total", "totals", "grand total", "sum", "summe", "total:"};
    if (row.cells[0].size() > 11 || row.cells[0].find_first_of("TtGgSs") != 0 ||
        !words.contains(asText(row.cells[0]), Qt::CaseInsensitive))
        return false;
    Row following;
    if (!nextFilled(following))
        return true;
    _ahead.push_front(std::move(following));
    return false;
}

void TableReader::skipPreamble(const TableOptions& options) {
    // A single column may have a separator after each cell.
    const bool oneColumn = std::all_of(_ahead.begin(), _ahead.end(),
                                       [](const Row& row) { return row.marked || row.usedWidth() == 1; });
    const auto isPreamble = [&](const Row& row) {
        if (row.marked || oneColumn)
            return row.marked;
        if (options.isId &&
            std::all_of(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(row.usedWidth()),
                        options.isId))
            return false;
        // Spreadsheets pad a title with separators; other programs do not.
        const bool padded = row.cells.size() >= _usualWidth;
        if (filledCells(row) == 1)
            return _usualWidth >= 2 && (!padded || _usualWidth > 2 || row.cells[1].empty());
        if (separator() == ' ')
            return row.cells.size() > _usualWidth + 1 || row.cells.size() + 1 < _usualWidth;
        return row.usedWidth() <= 2 && _usualWidth > 3;
    };
    while (!_ahead.empty() && (isPreamble(_ahead.front()) || startsWithGroupLabels())) {
        // A lone "#" or "%" is a column's name if the rest of the row fits.
        const Row& row = _ahead.front();
        if (row.marked && separator() != ' ' && row.cells.size() == _usualWidth && row.cells[0].size() == 1 &&
            filledCells(row) > 1)
            return;
        if (!isPreamble(row))
            for (std::size_t place = 0; place < row.cells.size(); ++place)
                if (_ahead[1].cells[place].empty())
                    _ahead[1].cells[place] = row.cells[place];
        _lastComment = row.marked ? std::optional(unmarked(row)) : std::nullopt;
        skip(row, Text::tr("a title or comment was passed over."));
        _ahead.pop_front();
    }
}

bool TableReader::commentIsHeader() const {
    const std::vector<std::string>& first = _ahead.front().cells;
    return _lastComment && _lastComment->cells.size() == _usualWidth &&
           std::any_of(first.begin(), first.end(), holdsNumber);
}

bool TableReader::lacksHeader() const {
    return !_ahead.empty() && !hasSchema() && !commentIsHeader() && looksLikeData(_ahead);
}

std::size_t TableReader::expectNoHeader() {
    if (_ahead.empty())
        throw InputError(_path, Text::tr("the file holds no table."));
    _namedWidth = _ahead.front().usedWidth();
    return _width = _ahead.front().cells.size();
}

QStringList TableReader::readHeader() {
    if (_ahead.empty())
        throw InputError(_path, Text::tr("the file holds no table."));
    Row header;
    if (commentIsHeader()) {
        header = *_lastComment;
        _skipped.removeLast();
    } else {
        nextFilled(header);
    }
    _header = header.cells;
    // R leaves out the header cell above its row names.
    const auto isOneWider = [&](const Row& row) {
        return row.marked || row.cells.size() == _header.size() + 1;
    };
    const auto usesLast = [&](const Row& row) { return !row.marked && row.usedWidth() > _header.size(); };
    if (std::all_of(_ahead.begin(), _ahead.end(), isOneWider) &&
        std::any_of(_ahead.begin(), _ahead.end(), usesLast))
        _header.insert(_header.begin(), "");
    _width = _header.size();
    _namedWidth = Row{_header}.usedWidth();
    QStringList names;
    for (const std::string& cell : _header)
        names << asText(cell).simplified().normalized(QString::NormalizationForm_C);
    return names;
}

void TableReader::skipSubheadings() {
    for (std::size_t count = hasSchema() ? 0 : countSubheadings(_header, _ahead); count > 0; --count) {
        skip(_ahead.front(),
             Text::tr(
                 "this row describes the columns, as units or questions do, and was not read as a person."));
        _warnings << _skipped.last();
        _ahead.pop_front();
    }
}

bool TableReader::nextFilled(Row& row) {
    if (!_ahead.empty()) {
        row = std::move(_ahead.front());
        _ahead.pop_front();
        return true;
    }
    while (_source->next(row))
        if (row.usedWidth() > 0 || hasSchema())
            return true;
    return false;
}

bool TableReader::next(Row& row) {
    if (hasSchema())
        return nextFilled(row);
    while (nextFilled(row)) {
        const bool isComment = row.marked && (row.cells.size() != _usualWidth || filledCells(row) == 1 ||
                                              (row.cells[0].size() == 1 && separator() == ' ') ||
                                              row.cells[0].starts_with("# "));
        if (isComment || row.cells == _header) {
            skip(row, isComment ? Text::tr("a comment was passed over.")
                                : Text::tr("a repeat of the header was passed over."));
            continue;
        }
        if (isClosingTotal(row)) {
            skip(row, Text::tr("a closing row of totals was passed over."));
            _warnings << _skipped.last();
            return false;
        }
        if (_width == 0)
            return true;
        const bool lacksCells = separator() && row.cells.size() < _namedWidth;
        if (lacksCells || row.usedWidth() > _width)
            throw InputError(_path, row.line,
                             fill(Text::tr("the row has %1 cells, but the first has %2. A cell that holds "
                                           "the separator must be quoted."),
                                  row.cells.size(), _width));
        row.cells.resize(_width);
        return true;
    }
    return false;
}

} // namespace gv
