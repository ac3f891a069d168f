#include "model/io/edges/edge_list.h"

#include "model/io/edges/edge_layout.h"
#include "model/io/edges/graph_sizes.h"
#include "model/io/tables/table_reader.h"

namespace gv {
namespace {

std::optional<double> weightIn(const std::string& cell) {
    return cell.empty() ? 1 : parseNumber(cell, cell.find(',') == std::string::npos ? '.' : ',');
}

class EdgeTableReader {
public:
    EdgeTableReader(const QString& path, Dataset& dataset, const ImportOptions& options,
                    const Progress& progress)
        : _path(path), _dataset(dataset), _options(options.edges), _edges(dataset, path, options),
          _reader(path,
                  {.encoding = options.encoding,
                   .isId = [this](std::string_view cell) { return _edges.knows(cell); }},
                  progress),
          _sizes(GraphSizes::beside(path, dataset.people(), progress)) {}

    void read() {
        EdgeSample sample{_path, {}, _reader.hasSchema(), _reader.separator().has_value(), _dataset.people(),
                          _edges};
        std::copy_if(_reader.ahead().begin(), _reader.ahead().end(), std::back_inserter(sample.rows),
                     [&](const Row& row) { return !row.marked || _edges.knows(row.cells[0]); });
        // Some lists start with the number of nodes.
        if (sample.rows.size() > 2 && sample.rows[0].usedWidth() == 1 &&
            std::all_of(sample.rows.begin() + 1, sample.rows.end(),
                        [](const Row& row) { return row.usedWidth() == 2; })) {
            sample.rows.erase(sample.rows.begin());
            _reader.next(_row);
        }
        _layout = edgeLayoutOf(sample, _options);
        if (_layout.hasHeader && _reader.next(_header) && _layout.shape == EdgeShape::List &&
            !namedEnds(_header) && !_header.cells[0].empty())
            noteDropped(
                _dataset.dropped,
                atLine(_path, _header.line, Text::tr("taken as the header, as it names no known node.")));
        const std::array readers{&EdgeTableReader::readList, &EdgeTableReader::readAdjacency,
                                 &EdgeTableReader::readMatrix, &EdgeTableReader::readIndex};
        (this->*readers.at(static_cast<std::size_t>(_layout.shape)))();
        if (_sizes) {
            _sizes->finish();
            _dataset.warnings << fill(Text::tr("%1 holds %2 separate graphs, by num-node-list. Each of their "
                                               "nodes was read as a person."),
                                      _path, _sizes->graphs());
        }
        _dataset.warnings += _reader.warnings() + _layout.warnings;
        _dataset.dropped += _reader.skipped();
        _edges.finish();
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw InputError(_path, _row.line, cause); }

    void readList() {
        std::vector<std::string>& cells = _row.cells;
        while (_reader.next(_row)) {
            // Lists that were typed or joined by hand mix tabs and spaces.
            if (cells.size() == 1 && _reader.separator() == '\t')
                if (const QStringList words = asText(cells[0]).simplified().split(' '); words.size() == 2)
                    cells = {words[0].toStdString(), words[1].toStdString()};
            if (cells.size() <= std::max(_layout.from, _layout.to) || cells[_layout.from].empty() ||
                cells[_layout.to].empty())
                fail(Text::tr("an edge needs two node ids."));
            if (_sizes) {
                const auto [from, to] = _sizes->rowsOfEdge(cells[_layout.from], cells[_layout.to], _row.line);
                cells[_layout.from] = _dataset.ids[from].toStdString();
                cells[_layout.to] = _dataset.ids[to].toStdString();
            }
            const std::optional<double> weight =
                _layout.weight < cells.size() ? weightIn(cells[_layout.weight]) : 1;
            _edges.add(cells[_layout.from], cells[_layout.to], _row.line,
                       weight.value_or(_options.weighted ? notANumber : 1));
        }
    }

    void readAdjacency() {
        while (_reader.next(_row)) {
            std::string& person = _row.cells[0];
            if (person.ends_with(':') && !_edges.knows(person))
                person.pop_back();
            for (std::size_t place = 1; place < _row.cells.size(); ++place)
                if (!_row.cells[place].empty())
                    _edges.add(person, _row.cells[place], _row.line);
        }
    }

    /// The ids or things that a matrix's columns stand for.
    std::vector<std::string> matrixColumns(std::size_t width) const {
        if (_layout.hasHeader && _header.cells.size() >= width) {
            std::vector<std::string> names(_header.cells.end() - static_cast<Index>(width),
                                           _header.cells.end());
            if (_options.things || _layout.hasLabels ||
                std::any_of(names.begin(), names.end(),
                            [&](const std::string& name) { return _edges.knows(name); }))
                return names;
        }
        if (!_options.things && static_cast<Index>(width) != _dataset.people())
            fail(fill(Text::tr("this matrix has %1 columns, but there are %2 people. If its columns are "
                               "things, say so (--things)."),
                      width, _dataset.people()));
        std::vector<std::string> names;
        for (std::size_t place = 0; place < width; ++place)
            names.push_back(_options.things ? std::to_string(place)
                                            : _dataset.ids[static_cast<qsizetype>(place)].toStdString());
        return names;
    }

    void readMatrix() {
        const std::size_t skipped = _layout.hasLabels ? 1 : 0;
        std::vector<std::string> columns;
        int rows = 0;
        for (; _reader.next(_row); ++rows) {
            if (rows == 0)
                columns = matrixColumns(_row.cells.size() - skipped);
            if (_row.cells.size() != columns.size() + skipped)
                fail(fill(Text::tr("the row has %1 cells, but the first has %2."), _row.cells.size(),
                          columns.size() + skipped));
            if (!_layout.hasLabels && rows >= _dataset.people())
                continue;
            const std::string person =
                _layout.hasLabels
                    ? _row.cells[0]
                    : (_options.things ? _dataset.ids[rows].toStdString()
                                       : columns.at(std::min<std::size_t>(rows, columns.size() - 1)));
            for (std::size_t place = 0; place < columns.size(); ++place) {
                const std::string& cell = _row.cells[place + skipped];
                const double weight = cell.empty() || cell == "0" ? 0 : weightIn(cell).value_or(notANumber);
                if (std::isnan(weight))
                    fail(fill(Text::tr("%1 is not a number."), quoted(asText(cell))));
                if (weight != 0)
                    _edges.add(person, columns[place], _row.line, weight);
            }
        }
        if (const Index wanted = _options.things ? _dataset.people() : std::ssize(columns);
            !_layout.hasLabels && rows != wanted)
            throw InputError(
                _path, fill(Text::tr("the matrix has %1 rows, but the node table has %2."), rows, wanted));
    }

    void readIndex() {
        Row from;
        Row more;
        if (!_reader.next(from) || !_reader.next(_row) || from.usedWidth() != _row.usedWidth() ||
            _reader.next(more))
            fail(Text::tr("an edge index needs exactly two rows of the same length."));
        for (std::size_t place = !_header.cells.empty() && _header.cells[0].empty() ? 1 : 0;
             place < from.usedWidth(); ++place)
            _edges.add(from.cells[place], _row.cells[place], from.line);
    }

    QString _path;
    Dataset& _dataset;
    EdgeOptions _options;
    EdgeCollector _edges;
    TableReader _reader;
    std::optional<GraphSizes> _sizes;
    EdgeLayout _layout;
    Row _header;
    Row _row;
};

} // namespace

void readEdgeList(const QString& path, Dataset& dataset, const ImportOptions& options,
                  const Progress& progress) {
    EdgeTableReader(path, dataset, options, progress).read();
}

QStringList firstEdgeRow(const QString& path, const ImportOptions& options) {
    TableReader reader(path, {.encoding = options.encoding, .isId = [](std::string_view) { return false; }},
                       {});
    QStringList cells;
    if (Row row; reader.next(row))
        for (const std::string& cell : row.cells)
            cells << asText(cell);
    return cells;
}

} // namespace gv
