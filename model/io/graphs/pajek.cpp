#include "model/io/graphs/formats.h"

#include <QBuffer>

#include <unordered_set>

namespace gv {
namespace {

using Words = std::vector<std::string>;

/// Pajek's networks (.net), and its projects (.paj), whose partitions and vectors become columns.
class PajekReader {
public:
    PajekReader(const QByteArray& text, GraphBuilder& graph) : _bytes(text.size()), _graph(graph) {}

    void readLine(std::string_view line) {
        ++_line;
        line = trimmed(line);
        if (line.empty() || line.starts_with('%') || (_section.isEmpty() && !line.starts_with('*')))
            return;
        Words words = wordsOf(line);
        // In a network of several relations, a line may start with its relation's number.
        if (words.size() > 1 && words[0].ends_with(':') && _section != "*vertices")
            words.erase(words.begin());
        if (line.starts_with('*'))
            startSection(words, line);
        else if (!_column.isEmpty())
            _graph.set(vertexAt(std::to_string(++_entries)), _column, isUnknown(words[0]) ? "" : words[0]);
        else if (_section == "*vertices")
            readVertex(words);
        else if (_section == "*edges" || _section == "*arcs")
            addEdge(words[0], words.size() > 1 ? words[1] : "",
                    words.size() > 2 ? parsePlainNumber(words[2]).value_or(1) : 1);
        else if (_section == "*edgeslist" || _section == "*arcslist")
            std::for_each(words.begin() + 1, words.end(), [&](const std::string& to) {
                addEdge(words[0], to.substr(to.starts_with('-') ? 1 : 0), to.starts_with('-') ? -1 : 1);
            });
        else if (_section == "*matrix")
            readMatrixRow(words);
        else
            fail(Text::tr("a Pajek file must start with *Vertices."));
    }

    void endSection() const {
        const std::int64_t count = _graph.nodeCount();
        if ((!_column.isEmpty() && _entries != count) ||
            (_section == "*matrix" && _entries != matrixRows() * (count - _firstMode)))
            fail(Text::tr("the section before this line has too few values."));
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw InputError(_graph.path(), _line, cause); }
    /// Pajek marks an unknown value with a huge number.
    static bool isUnknown(const std::string& word) {
        const double number = parsePlainNumber(word).value_or(0);
        return number == 9'999'998 || number == 999'999'998;
    }
    std::int64_t matrixRows() const { return _firstMode > 0 ? _firstMode : _graph.nodeCount(); }

    Words wordsOf(std::string_view line) const {
        Words words;
        for (; !line.empty(); line = trimmed(line)) {
            const bool isQuoted = line[0] == '"';
            const std::size_t end = line.find_first_of(isQuoted ? "\"" : " \t", 1);
            if (isQuoted && end == std::string_view::npos)
                fail(Text::tr("a quote opens here and is not properly closed."));
            words.emplace_back(isQuoted ? line.substr(1, end - 1) : line.substr(0, end));
            line.remove_prefix(end == std::string_view::npos ? line.size() : end + 1);
        }
        return words;
    }

    std::int64_t wholeNumber(const std::string& word, std::int64_t lowest, std::int64_t highest) const {
        const auto number = parsePlainNumber(word);
        if (!number)
            fail(fill(gv::Text::tr("%1 is not a number."), quoted(asText(word))));
        return _graph.wholeNumber(*number, lowest, highest, _line);
    }

    int vertexAt(const std::string& word) const {
        return static_cast<int>(wholeNumber(word, 1, _graph.nodeCount())) - 1;
    }

    void countVertices(const Words& words) {
        const std::int64_t count = wholeNumber(words.size() > 1 ? words[1] : "", 1, INT_MAX);
        if (_graph.nodeCount() == 0)
            _graph.addNumberedNodes(count, 1, _bytes, _line);
        else if (count != _graph.nodeCount())
            fail(fill(Text::tr("this section has %1 vertices, but an earlier one has %2."), count,
                      _graph.nodeCount()));
    }

    void startSection(const Words& words, std::string_view line) {
        const QString section = asText(words[0]).toLower();
        // A partition or a vector repeats the count of vertices, and may come before the network.
        if (section == "*vertices" && !_column.isEmpty() && _entries == 0)
            return countVertices(words);
        endSection();
        _section = section;
        _entries = 0;
        _column.clear();
        if (section == "*partition" || section == "*vector") {
            const QString name = asText(trimmed(line.substr(words[0].size()))).remove('"').simplified();
            _column = name.isEmpty() ? section.mid(1) : name;
            if (_graph.hasAttribute(_column))
                _column += '_' + asText(_line);
            if (section == "*partition")
                _graph.kinds[_column] = ColumnKind::Category;
        } else if (section == "*vertices") {
            if (std::exchange(_hasNetwork, true))
                fail(Text::tr("the file holds more than one graph. Save each in a file of its own."));
            countVertices(words);
            _firstMode = words.size() > 2 ? wholeNumber(words[2], 0, _graph.nodeCount() - 1) : 0;
            _graph.firstMode = static_cast<int>(_firstMode);
        } else if (!QStringList{"*network", "*edges", "*arcs", "*edgeslist", "*arcslist", "*matrix"}.contains(
                       section)) {
            fail(fill(Text::tr("the section %1 cannot be read."), quoted(asText(words[0]))));
        }
    }

    /// The number, a label, coordinates, a shape, and then pairs of a key and a value.
    void readVertex(const Words& words) {
        static const QStringList shapes{"ellipse", "box",   "diamond", "triangle", "cross",
                                        "empty",   "house", "man",     "woman"};
        static const QStringList drawing{"s_size", "x_fact", "y_fact", "phi", "r",    "q",   "ic",   "bc",
                                         "bw",     "lc",     "la",     "lr",  "lphi", "fos", "font", "sh"};
        const int node = vertexAt(words[0]);
        if (!_described.insert(node).second)
            fail(fill(Text::tr("the vertex %1 is described twice."), node + 1));
        if (words.size() > 1)
            _graph.set(node, "label", words[1]);
        std::size_t at = 2;
        while (at < words.size() && parsePlainNumber(words[at]))
            ++at;
        // Any word can name a shape, so it shows by being left over. Times, such as [1-5], may close the
        // line.
        const std::size_t rest = words.size() - std::min(at, words.size());
        const bool hasShape = rest > 0 && (shapes.contains(asText(words[at]), Qt::CaseInsensitive) ||
                                           (rest % 2 == 1 && !words.back().starts_with('[')));
        for (at += hasShape ? 1 : 0; at + 1 < words.size(); at += 2)
            if (!drawing.contains(asText(words[at])))
                _graph.set(node, asText(words[at]), words[at + 1]);
    }

    void addEdge(const std::string& from, const std::string& to, double weight) {
        _graph.addEdge(std::to_string(vertexAt(from) + 1), std::to_string(vertexAt(to) + 1), _line, weight);
    }

    void readMatrixRow(const Words& words) {
        const std::int64_t width = std::max<std::int64_t>(1, _graph.nodeCount() - _firstMode);
        for (const std::string& word : words) {
            const auto weight = parsePlainNumber(word);
            if (!weight || _entries >= matrixRows() * width)
                fail(fill(Text::tr("%1 is not a number, or lies outside the matrix."), quoted(asText(word))));
            if (*weight != 0)
                addEdge(std::to_string(_entries / width + 1),
                        std::to_string(_firstMode + _entries % width + 1), *weight);
            ++_entries;
        }
    }

    std::int64_t _bytes;
    GraphBuilder& _graph;
    std::int64_t _line = 0;
    bool _hasNetwork = false;
    QString _section;
    QString _column;
    std::int64_t _entries = 0;
    std::unordered_set<int> _described;
    /// In a two-mode network, the number of vertices of the first kind.
    std::int64_t _firstMode = 0;
};

} // namespace

void readPajek(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    graph.idAttribute = "label";
    PajekReader reader(text, graph);
    QBuffer lines;
    lines.setData(text);
    for (lines.open(QIODevice::ReadOnly); !lines.atEnd(); progress.throwIfStopped())
        reader.readLine(lines.readLine().toStdString());
    reader.endSection();
}

} // namespace gv
