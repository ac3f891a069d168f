#include "model/io/graphs/formats.h"
#include "model/io/limits.h"

#include <QRegularExpression>

namespace gv {
namespace {

/// GML is ASCII, and spells everything else as an entity.
std::string withoutEntities(std::string_view text) {
    if (text.find('&') == std::string_view::npos)
        return std::string(text);
    static const QRegularExpression entity(
        R"(&(?:#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|(amp|quot|lt|gt|apos));)");
    static const QHash<QString, char32_t> named{
        {"amp", '&'}, {"quot", '"'}, {"lt", '<'}, {"gt", '>'}, {"apos", '\''}};
    const QString coded = asText(text);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(coded)) {
        const char32_t code = named.value(match.captured(3),
                                          match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16));
        plain += coded.mid(done, match.capturedStart() - done) +
                 QString::fromStdU32String({std::min<char32_t>(code, 0x10FFFF)});
        done = match.capturedEnd();
    }
    return QString(plain + coded.mid(done)).toStdString();
}

/// A GML file is a list of keys, each followed by a number, a string or a list in brackets.
class GmlReader {
public:
    GmlReader(const QByteArray& text, GraphBuilder& graph, const Progress& progress)
        : _rest(text.constData(), text.size()), _graph(graph), _progress(progress) {}

    void read() {
        int graphs = 0;
        readList(0, [&](std::string_view key) {
            if (key != "graph")
                return false;
            if (++graphs > 1)
                fail(Text::tr("the file holds more than one graph. Save each in a file of its own."));
            readList(1, [&](std::string_view item) { return readItem(item); });
            return true;
        });
    }

private:
    using Pairs = std::vector<std::pair<std::string_view, std::string>>;
    /// Given the key of an inner list, reads that list and returns true, or leaves it to be passed over.
    using InnerList = std::function<bool(std::string_view)>;

    [[noreturn]] void fail(const QString& cause) const { throw InputError(_graph.path(), _line, cause); }

    std::string_view take(std::size_t count) {
        const std::string_view taken = _rest.substr(0, count);
        _line += std::count(taken.begin(), taken.end(), '\n');
        _rest.remove_prefix(taken.size());
        return taken;
    }

    /// Empty at the end of the file.
    std::string_view nextToken() {
        for (take(_rest.find_first_not_of(" \t\r\n")); _rest.starts_with('#');
             take(_rest.find_first_not_of(" \t\r\n")))
            take(_rest.find('\n'));
        if (!_rest.starts_with('"'))
            return take(std::max<std::size_t>(1, _rest.find_first_of(" \t\r\n[]\"")));
        const std::size_t end = _rest.find('"', 1);
        if (end == std::string_view::npos)
            fail(Text::tr("a quote opens here and is not properly closed."));
        return take(end + 1);
    }

    /// Returns the list's plain values.
    Pairs readList(int depth, const InnerList& readInner = {}) {
        if (depth > limits::nesting)
            fail(fill(Text::tr("the data is nested deeper than the limit of %1."), limits::nesting));
        Pairs pairs;
        for (std::string_view key = nextToken(); key != (depth == 0 ? "" : "]"); key = nextToken()) {
            _progress.throwIfStopped();
            if (!key.empty() && std::isalpha(static_cast<unsigned char>(key[0])) == 0 && key[0] != '_')
                fail(fill(Text::tr("a GML key should stand here, not %1."), quoted(asText(key))));
            const std::string_view value = nextToken();
            if (value.empty() || value == "]")
                fail(Text::tr("the GML is cut short: a value or a closing bracket is missing."));
            if (value != "[")
                pairs.emplace_back(key, value[0] == '"' ? withoutEntities(value.substr(1, value.size() - 2))
                                                        : std::string(value));
            else if (!readInner || !readInner(key))
                readList(depth + 1);
        }
        return pairs;
    }

    bool readItem(std::string_view kind) {
        if (kind != "node" && kind != "edge")
            return false;
        const std::int64_t line = _line;
        const Pairs pairs = readList(2);
        const auto value = [&](std::string_view key) {
            const auto found =
                std::find_if(pairs.begin(), pairs.end(), [&](const auto& pair) { return pair.first == key; });
            return found == pairs.end() ? std::string() : found->second;
        };
        if (kind == "edge") {
            _graph.addEdge(value("source"), value("target"), line,
                           parsePlainNumber(value("weight") + value("value")).value_or(1));
        } else if (value("isGroup") != "1") {
            const int node = _graph.addNode(value("id"), line);
            for (const auto& [key, text] : pairs)
                if (key != "id")
                    _graph.set(node, asText(key), text);
            // NetworkX keeps its own ids in "label", and igraph in "name".
            if (_graph.idAttribute.isEmpty())
                _graph.idAttribute = value("label").empty() ? "name" : "label";
        }
        return true;
    }

    std::string_view _rest;
    GraphBuilder& _graph;
    const Progress& _progress;
    std::int64_t _line = 1;
};

} // namespace

void readGml(const QByteArray& text, GraphBuilder& graph, const Progress& progress) {
    GmlReader(text, graph, progress).read();
}

} // namespace gv
