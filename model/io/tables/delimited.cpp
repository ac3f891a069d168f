#include "model/io/tables/delimited.h"

#include "model/io/bytes/line_reader.h"
#include "model/io/limits.h"
#include "model/io/tables/cell_values.h"

#include <QRegularExpression>
#include <deque>
#include <map>

namespace gv {
namespace {

using NextLine = std::function<bool(std::string&)>;

enum class SplitFault { None, UnclosedQuote, TextAfterQuote, TooManyCells };

/// Splits one record, asking for more lines while a quote is open.
class RecordSplitter {
public:
    RecordSplitter(char separator, std::size_t mostCells, std::string& line, const NextLine& nextLine)
        : _separator(separator), _mostCells(mostCells), _line(line), _nextLine(nextLine) {}

    SplitFault split(std::vector<std::string>& cells) {
        std::size_t count = 0;
        for (bool more = true; more;) {
            skipBlanks();
            if (_separator == ' ' && atEnd())
                break;
            if (count == _mostCells)
                return SplitFault::TooManyCells;
            if (count == cells.size())
                cells.emplace_back();
            std::string& cell = cells[count++];
            if (const SplitFault fault = atEnd() || _line[_at] != '"' ? readPlain(cell) : readQuoted(cell);
                fault != SplitFault::None)
                return fault;
            more = !atEnd();
            ++_at;
        }
        cells.resize(count);
        return SplitFault::None;
    }

private:
    bool atEnd() const { return _at >= _line.size(); }
    bool separates(char letter) const {
        return letter == _separator || (_separator == ' ' && letter == '\t');
    }

    void skipBlanks() {
        while (!atEnd() && (_line[_at] == ' ' || (_line[_at] == '\t' && _separator != '\t')))
            ++_at;
    }

    SplitFault readPlain(std::string& cell) {
        const std::size_t begin = _at;
        while (!atEnd() && !separates(_line[_at]))
            ++_at;
        cell = trimmed(std::string_view(_line).substr(begin, _at - begin));
        return SplitFault::None;
    }

    /// R's write.table escapes a quote with a backslash. One that ends the cell belongs to a path instead.
    bool atEscapedQuote() const {
        return _line.compare(_at, 2, "\\\"") == 0 && _at + 2 < _line.size() && !separates(_line[_at + 2]) &&
               (_line[_at + 2] != '"' || _at + 3 == _line.size() || separates(_line[_at + 3]));
    }

    SplitFault readQuoted(std::string& cell) {
        std::string text;
        for (++_at;;) {
            if (atEnd()) {
                if (std::ssize(text) > limits::lineBytes || !_nextLine(_line))
                    return SplitFault::UnclosedQuote;
                text += '\n';
                _at = 0;
            } else if (_line[_at] == '"' ? _line.compare(_at, 2, "\"\"") == 0
                                         : _line[_at] == '\\' && atEscapedQuote()) {
                text += '"';
                _at += 2;
            } else if (_line[_at] == '"') {
                break;
            } else {
                text += _line[_at++];
            }
        }
        ++_at;
        if (_separator != ' ')
            skipBlanks();
        cell = trimmed(text);
        return atEnd() || separates(_line[_at]) ? SplitFault::None : SplitFault::TextAfterQuote;
    }

    char _separator;
    std::size_t _mostCells;
    std::string& _line;
    const NextLine& _nextLine;
    std::size_t _at = 0;
};

bool isMarked(const std::string& line) {
    const std::string_view text = trimmed(line);
    return text.starts_with('#') || text.starts_with('%');
}

/// Whether two cells each hold one half of a pair of quotes.
bool cutsThroughQuotes(const std::vector<std::string>& cells) {
    return std::count_if(cells.begin(), cells.end(), [](const std::string& cell) {
               return std::count(cell.begin(), cell.end(), '"') % 2 == 1;
           }) >= 2;
}

/// The share of records that `separator` splits into the same number of cells, two or more.
double evenness(const std::deque<std::string>& lines, char separator) {
    auto next = lines.begin();
    const NextLine nextLine = [&](std::string& line) {
        if (next == lines.end())
            return false;
        line = *next++;
        return true;
    };
    std::map<std::size_t, int> widths;
    int records = 0;
    std::vector<std::string> cells;
    for (std::string line; nextLine(line);) {
        if (trimmed(line).empty() || isMarked(line))
            continue;
        ++records;
        if (RecordSplitter(separator, limits::columns, line, nextLine).split(cells) ==
                SplitFault::TextAfterQuote ||
            cutsThroughQuotes(cells))
            ++records; // Counted twice: quotes that do not fit speak against a separator.
        else if (cells.size() > 1)
            ++widths[cells.size()];
    }
    int most = 0;
    int split = 0;
    for (const auto& [width, count] : widths) {
        most = std::max(most, count);
        split += count;
    }
    // Uneven rows count for a little, so that a ragged file is blamed on its row and not on its separator.
    return (most + 0.1 * split) / (1.1 * std::max(1, records));
}

char likeliestSeparator(const std::deque<std::string>& lines) {
    char best = ',';
    double bestScore = 0;
    for (const char candidate : {'\t', ';', '|', ',', ' '}) {
        // Blanks also occur inside cells, so they must win clearly.
        const double score = evenness(lines, candidate) * (candidate == ' ' ? 0.6 : 1);
        if (score > bestScore) {
            best = candidate;
            bestScore = score;
        }
    }
    return best;
}

/// NetworkX ends a line with the edge's attributes as a Python dictionary, unquoted. Only the weight is kept.
void replaceDictionary(std::string& line) {
    const std::size_t begin =
        line.ends_with('}') ? std::min(line.find("{'"), line.rfind("{}")) : std::string::npos;
    if (begin == std::string::npos || begin == 0)
        return;
    static const QRegularExpression weight(R"('weight': (?:np\.\w+\()?([^,)}\s]+))");
    const auto match = weight.match(asText(std::string_view(line).substr(begin)));
    line.replace(begin, line.size(), match.hasMatch() ? match.captured(1).toStdString() : "1");
}

/// MovieLens separates its cells by two colons.
bool usesDoubleColons(const std::deque<std::string>& lines) {
    return !lines.empty() && std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
        const std::size_t first = line.find("::");
        return line.empty() || (first != std::string::npos && first < line.find_first_of("\t;|, "));
    });
}

class DelimitedSource : public RowSource {
public:
    DelimitedSource(const QString& path, const TableOptions& options, const Progress& progress)
        : _path(path), _lines(path, progress, options.encoding), _ofEdges(options.isId) {
        std::optional<char> separator = options.separator;
        std::size_t bytes = 0;
        for (std::string line; _ahead.size() < 300 && bytes < (4 << 20) && _lines.next(line);
             bytes += line.size())
            _ahead.push_back(line);
        // Excel's own hint.
        if (!_ahead.empty() && _ahead.front().size() == 5 && _ahead.front().starts_with("sep=")) {
            separator = separator.value_or(_ahead.front().back());
            _ahead.front().clear();
        }
        _doubleColons = !separator && usesDoubleColons(_ahead);
        for (std::string& line : _ahead)
            tidy(line);
        _separator = _doubleColons ? '\t' : (separator ? *separator : likeliestSeparator(_ahead));
    }

    bool next(Row& row) override {
        if (!_nextLine(_line))
            return false;
        row.line = _lineNumber;
        row.marked = isMarked(_line);
        // A quote in a comment opens nothing.
        static const NextLine noMore = [](std::string&) { return false; };
        const SplitFault fault = RecordSplitter(_separator, _ofEdges ? limits::lineBytes : limits::columns,
                                                _line, row.marked ? noMore : _nextLine)
                                     .split(row.cells);
        if (fault != SplitFault::None && row.marked)
            row.cells = {"#"};
        else if (fault == SplitFault::TooManyCells)
            throw InputError(
                _path, row.line,
                fill(Text::tr("the row has more than the limit of %1 columns."), limits::columns));
        else if (fault == SplitFault::UnclosedQuote ||
                 (fault == SplitFault::TextAfterQuote && _lineNumber > row.line))
            throw InputError(_path, row.line, Text::tr("a quote opens here and is not properly closed."));
        else if (fault == SplitFault::TextAfterQuote)
            throw InputError(
                _path, row.line,
                Text::tr("text follows a closing quote. Write a quote inside a cell as two quotes."));
        return true;
    }

    QStringList warnings() const override { return _lines.warnings(); }
    std::optional<char> separator() const override { return _separator; }

private:
    void tidy(std::string& line) const {
        if (_ofEdges)
            replaceDictionary(line);
        if (_doubleColons)
            line = QByteArray::fromStdString(line).replace("::", "\t").toStdString();
    }

    bool readLine(std::string& line) {
        ++_lineNumber;
        if (_ahead.empty()) {
            const bool found = _lines.next(line);
            tidy(line);
            return found;
        }
        line = std::move(_ahead.front());
        _ahead.pop_front();
        return true;
    }

    QString _path;
    LineReader _lines;
    bool _ofEdges;
    bool _doubleColons = false;
    std::deque<std::string> _ahead;
    NextLine _nextLine = [this](std::string& line) { return readLine(line); };
    std::string _line;
    std::int64_t _lineNumber = 0;
    char _separator = ',';
};

} // namespace

std::unique_ptr<RowSource> openDelimited(const QString& path, const TableOptions& options,
                                         const Progress& progress) {
    return std::make_unique<DelimitedSource>(path, options, progress);
}

} // namespace gv
