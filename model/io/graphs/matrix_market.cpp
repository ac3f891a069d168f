#include "model/io/bytes/line_reader.h"
#include "model/io/graphs/formats.h"

namespace gv {
namespace {

/// Reads NIST's Matrix Market format as an adjacency matrix.
class MatrixMarketReader {
public:
    MatrixMarketReader(GraphBuilder& graph, const Progress& progress)
        : _graph(graph), _lines(graph.path(), progress) {}

    void read() {
        _lines.next(_line);
        // Network Repository's files start with one % and not two.
        const QStringList banner = asText(_line).toLower().remove('%').simplified().split(' ');
        if (banner.size() != 5 || banner[0] != "matrixmarket" || banner[1] != "matrix" ||
            (banner[2] != "coordinate" && banner[2] != "array") ||
            !QStringList{"real", "double", "integer", "unsigned-integer", "pattern"}.contains(banner[3]) ||
            !QStringList{"general", "symmetric", "skew-symmetric", "hermitian"}.contains(banner[4]))
            fail(Text::tr("this is not the header of a real Matrix Market matrix."));
        const bool listsPlaces = banner[2] == "coordinate";
        if (!nextNumbers() || _numbers.size() != (listsPlaces ? 3 : 2) ||
            (_numbers[0] != _numbers[1] && (_graph.listName.isEmpty() || banner[4] != "general")))
            fail(Text::tr("the size of a square matrix should stand here."));
        _size = whole(0, 1, INT_MAX);
        _width = whole(1, 1, INT_MAX);
        // Edges have no direction, but a list needs the half that a symmetric file leaves out.
        _mirror = _graph.listName.isEmpty() || banner[4] == "general"
                      ? 0
                      : (banner[4] == "skew-symmetric" ? -1 : 1);
        const std::int64_t sizeLine = _lines.lineNumber();
        const std::int64_t entries = listsPlaces ? readPlaces(whole(2, 0, INT_MAX)) : readColumns(banner[4]);
        if (nextNumbers())
            fail(Text::tr("there are more entries than the header announces."));
        _graph.addNumberedNodes(_size, 0, entries, sizeLine);
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw InputError(_graph.path(), _lines.lineNumber(), cause);
    }

    bool nextNumbers() {
        _numbers.clear();
        while (_numbers.empty() && _lines.next(_line)) {
            for (std::string_view rest = trimmed(_line); !rest.empty() && rest[0] != '%';) {
                const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
                const auto number = parsePlainNumber(word);
                if (!number)
                    fail(fill(Text::tr("%1 is not a number."), quoted(asText(word))));
                _numbers.push_back(*number);
                rest = trimmed(rest.substr(word.size()));
            }
        }
        return !_numbers.empty();
    }

    void requireEntry() {
        if (!nextNumbers())
            fail(Text::tr("the file is cut short: it has fewer entries than the header announces."));
    }

    std::int64_t whole(std::size_t place, std::int64_t lowest, std::int64_t highest) const {
        return _graph.wholeNumber(_numbers[place], lowest, highest, _lines.lineNumber());
    }

    void add(std::int64_t first, std::int64_t second, double value) {
        _graph.addMatrixEntry(first, second, value, _lines.lineNumber());
        if (_mirror != 0 && first != second)
            _graph.addMatrixEntry(second, first, _mirror * value, _lines.lineNumber());
    }

    std::int64_t readPlaces(std::int64_t count) {
        for (std::int64_t entry = 0; entry < count; ++entry) {
            requireEntry();
            if (_numbers.size() < 2)
                fail(gv::Text::tr("an entry needs a row and a column."));
            add(whole(0, 1, _size) - 1, whole(1, 1, _width) - 1, _numbers.size() > 2 ? _numbers[2] : 1);
        }
        return count;
    }

    /// Column by column; a symmetric matrix gives only its lower triangle.
    std::int64_t readColumns(const QString& symmetry) {
        const std::int64_t belowDiagonal = symmetry == "skew-symmetric" ? 1 : 0;
        for (std::int64_t column = 0; column < _width; ++column) {
            for (std::int64_t row = symmetry == "general" ? 0 : column + belowDiagonal; row < _size; ++row) {
                requireEntry();
                if (_numbers.size() > 1)
                    fail(gv::Text::tr("a matrix in the array layout has one number on each line."));
                add(row, column, _numbers[0]);
            }
        }
        return _size;
    }

    GraphBuilder& _graph;
    LineReader _lines;
    std::string _line;
    std::vector<double> _numbers;
    std::int64_t _size = 0;
    std::int64_t _width = 0;
    int _mirror = 0;
};

} // namespace

void readMatrixMarket(GraphBuilder& graph, const Progress& progress) {
    MatrixMarketReader(graph, progress).read();
}

} // namespace gv
