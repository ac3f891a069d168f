#include "model/io/tables/arff.h"

#include "model/io/bytes/line_reader.h"
#include "model/io/tables/raw_table.h"

#include <QDateTime>
#include <set>

namespace gv {
namespace {

struct ArffAttribute {
    std::string name;
    ColumnType::Cells cells = ColumnType::Untyped;
    std::set<std::string> levels = {};
    /// What a sparse instance means by leaving it out.
    std::string omitted = {};
    QString dateFormat = {};
};

class ArffSource : public RowSource {
public:
    ArffSource(const QString& path, const QString& encoding, const Progress& progress)
        : _path(path), _lines(path, progress, encoding) {
        while (nextLine()) {
            const QString keyword = asText(word()).toLower();
            if (keyword == "@data" && !_attributes.empty())
                return;
            if (keyword == "@attribute")
                readAttribute();
            else if (keyword != "@relation")
                break;
        }
        fail(Text::tr("this is not ARFF: it needs @attribute lines and then @data."));
    }

    bool next(Row& row) override {
        const bool isHeader = !std::exchange(_named, true);
        if (!isHeader && !nextLine())
            return false;
        row = {.line = _lines.lineNumber()};
        if (isHeader)
            for (const ArffAttribute& attribute : _attributes)
                row.cells.push_back(attribute.name);
        else if (take('{'))
            readSparse(row);
        else
            readDense(row);
        return true;
    }

    QStringList warnings() const override { return _lines.warnings(); }
    bool hasSchema() const override { return true; }
    ColumnType typeOf(std::size_t column) const override { return {_attributes.at(column).cells}; }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw InputError(_path, _lines.lineNumber(), cause);
    }

    bool nextLine() {
        while (_lines.next(_line))
            if (_rest = _line; !atEnd())
                return true;
        return false;
    }

    bool atEnd() {
        _rest.remove_prefix(std::min(_rest.size(), _rest.find_first_not_of(" \t")));
        return _rest.empty() || _rest[0] == '%';
    }

    bool take(char mark) {
        const bool found = !atEnd() && _rest[0] == mark;
        _rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// Up to its closing quote or, if it has none, to one of `ends`.
    std::string word(const char* ends = " \t,{}%") {
        if (atEnd() || (_rest[0] != '\'' && _rest[0] != '"')) {
            const std::string_view text = _rest.substr(0, _rest.find_first_of(ends));
            _rest.remove_prefix(text.size());
            return std::string(trimmed(text));
        }
        std::string text;
        for (std::size_t at = 1; at < _rest.size(); ++at) {
            if (_rest[at] == _rest[0]) {
                _rest.remove_prefix(at + 1);
                return std::string(trimmed(text));
            }
            const bool escaped = _rest[at] == '\\' && at + 1 < _rest.size();
            const char letter = _rest[escaped ? ++at : at];
            text += escaped && (letter == 'n' || letter == 'r' || letter == 't') ? ' ' : letter;
        }
        fail(gv::Text::tr("a quote opens here and is not properly closed."));
    }

    /// Weka wants a value with a blank in it quoted, but many published files leave that out.
    std::string listItem() { return word(_hasCommas ? "\t,}%" : " \t}%"); }

    void readAttribute() {
        ArffAttribute attribute{word()};
        if (take('{')) {
            attribute.cells = ColumnType::Levels;
            for (bool first = true; first || take(','); first = false) {
                const std::string level = listItem();
                attribute.omitted = first ? level : attribute.omitted;
                attribute.levels.insert(level);
            }
        } else if (const QString type = asText(word(" \t[(%")).toLower(); type == "string") {
            attribute.cells = ColumnType::Strings;
        } else if (type == "date") {
            attribute.dateFormat = asText(word());
        } else if (type == "numeric" || type == "real" || type == "integer") {
            attribute.cells = ColumnType::Numbers;
            attribute.omitted = "0";
        } else {
            fail(fill(Text::tr("an attribute of the type %1 cannot be a column."), quoted(type)));
        }
        _attributes.push_back(std::move(attribute));
        requireTableSize(_path, 1, std::ssize(_attributes));
    }

    std::string cellOf(const ArffAttribute& attribute) {
        const bool bare = !atEnd() && _rest[0] == '?';
        std::string cell = listItem();
        if (bare && cell == "?")
            return {};
        if (attribute.cells == ColumnType::Levels && !attribute.levels.contains(cell))
            fail(fill(gv::Text::tr("%1 is not among the declared values of %2."), quoted(asText(cell)),
                      quoted(asText(attribute.name))));
        // Java's patterns for a date are also Qt's.
        if (const QDate date = attribute.dateFormat.isEmpty()
                                   ? QDate()
                                   : QDateTime::fromString(asText(cell), attribute.dateFormat).date();
            date.isValid())
            return date.toString(Qt::ISODate).toStdString();
        return cell;
    }

    void readDense(Row& row) {
        _hasCommas = _attributes.size() == 1 || _rest.find(',') != std::string_view::npos;
        std::size_t count = 0;
        // An instance may end with its weight, in braces.
        for (; !atEnd() && _rest[0] != '{' && _rest[0] != '}' && count <= _attributes.size(); ++count) {
            if (count < _attributes.size())
                row.cells.push_back(cellOf(_attributes[count]));
            take(',');
        }
        if (count != _attributes.size())
            fail(fill(Text::tr("the row must have a value for each of the %1 attributes."),
                      _attributes.size()));
    }

    void readSparse(Row& row) {
        _hasCommas = true;
        for (const ArffAttribute& attribute : _attributes)
            row.cells.push_back(attribute.omitted);
        requireTableSize(_path, ++_sparseRows, std::ssize(_attributes));
        while (!take('}')) {
            bool isNumber = false;
            const std::size_t place = asText(word()).toUInt(&isNumber);
            if (!isNumber || place >= _attributes.size())
                fail(fill(Text::tr("a sparse row must list attributes by their number, from 0 to %1, and end "
                                   "with a brace."),
                          _attributes.size() - 1));
            row.cells[place] = cellOf(_attributes[place]);
            take(',');
        }
    }

    QString _path;
    LineReader _lines;
    std::vector<ArffAttribute> _attributes;
    std::string _line;
    std::string_view _rest;
    std::int64_t _sparseRows = 0;
    bool _named = false;
    bool _hasCommas = true;
};

} // namespace

std::unique_ptr<RowSource> openArff(const QString& path, const QString& encoding, const Progress& progress) {
    return std::make_unique<ArffSource>(path, encoding, progress);
}

} // namespace gv
