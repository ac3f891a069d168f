#include "model/io/edges/edge_layout.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/tables/column_typing.h"

#include <QRegularExpression>
#include <numeric>
#include <set>
#include <span>

namespace gv {
namespace {

using Ends = std::pair<std::size_t, std::size_t>;
using SomeRows = std::span<const Row>;

std::optional<std::size_t> columnMatching(const Row& header, const QRegularExpression& pattern) {
    for (std::size_t place = 0; place < header.cells.size(); ++place)
        if (pattern.match(nameWords(asText(header.cells[place]))).hasMatch())
            return place;
    return std::nullopt;
}

/// What one column of the sample holds.
struct ColumnCensus {
    double known = 0;
    /// It has too many different ids to be a rating or a count.
    bool varied = false;
    bool distinct = false;
};

class LayoutJudge {
public:
    LayoutJudge(const EdgeSample& sample, const EdgeOptions& options)
        : _sample(sample), _options(options), _rows(sample.rows) {}

    EdgeLayout judge() {
        if (_rows.empty())
            return _layout;
        _layout.shape = _options.shape ? *_options.shape : guessShape();
        if (_layout.shape == EdgeShape::List) {
            judgeList();
        } else if (_layout.shape == EdgeShape::Grid) {
            _layout.hasHeader = _sample.hasSchema || namesMatrixColumns();
            _layout.hasLabels = hasRowLabels(_layout.hasHeader);
        } else {
            _layout.hasHeader =
                _sample.hasSchema ||
                (_layout.shape == EdgeShape::TwoRows ? _rows.size() == 3
                                                     : _rows.size() > 1 && shareKnownIn(_rows.first(1)) == 0);
        }
        return _layout;
    }

private:
    bool knows(std::string_view cell) const {
        return _sample.ids.knows(cell.ends_with(':') ? cell.substr(0, cell.size() - 1) : cell);
    }

    double shareKnownIn(SomeRows rows) const {
        double known = 0;
        double cells = 0;
        for (const Row& row : rows) {
            for (const std::string& cell : row.cells) {
                cells += cell.empty() ? 0 : 1;
                known += !cell.empty() && knows(cell) ? 1 : 0;
            }
        }
        return known / std::max(1.0, cells);
    }

    ColumnCensus censusOf(SomeRows rows, std::size_t place) const {
        std::set<std::string_view> ids;
        double known = 0;
        for (const Row& row : rows) {
            if (place < row.cells.size() && knows(row.cells[place])) {
                ids.insert(row.cells[place]);
                ++known;
            }
        }
        const auto enough =
            std::min<Index>({11, _sample.people / 2 + 1, std::max<Index>(3, std::ssize(rows) / 2)});
        return {known / static_cast<double>(std::max<std::size_t>(1, rows.size())), std::ssize(ids) >= enough,
                ids.size() == rows.size()};
    }

    /// A row of a matrix repeats its values, so one that does not is its header.
    bool namesMatrixColumns() const {
        const std::vector<std::string>& cells = _rows[0].cells;
        const bool repeats = std::set(cells.begin(), cells.end()).size() < cells.size();
        return !repeats &&
               (_options.things || !parsePlainNumber(cells.back()) || shareKnownIn(_rows.first(1)) >= 0.75) &&
               std::ssize(_rows) != (cells.size() == _rows.size() ? _sample.people : -1);
    }

    bool hasRowLabels(bool hasHeader) const {
        const SomeRows body = _rows.subspan(hasHeader ? 1 : 0);
        if (body.empty())
            return false;
        const bool words = !parsePlainNumber(body[0].cells[0]);
        if (!hasHeader)
            return words || (!_options.things && std::ssize(body[0].cells) == _sample.people + 1);
        const std::string& corner = _rows[0].cells[0];
        return words || corner.empty() || body[0].cells.size() > _rows[0].cells.size() ||
               (!knows(corner) && body.size() > 2 && censusOf(body, 0).distinct);
    }

    bool isMatrix() const {
        const bool hasHeader = _sample.hasSchema || namesMatrixColumns();
        const SomeRows body = _rows.subspan(hasHeader ? 1 : 0);
        const Index skipped = hasRowLabels(hasHeader) ? 1 : 0;
        const Index width = body.empty() ? 0 : std::ssize(body[0].cells) - skipped;
        Index strays = 0;
        bool binary = true;
        bool emptyDiagonal = true;
        for (Index row = 0; row < std::ssize(body); ++row) {
            if (std::ssize(body[row].cells) != width + skipped)
                return false;
            for (Index column = 0; column < width; ++column) {
                const std::string& cell = body[row].cells[column + skipped];
                const std::optional<double> value =
                    cell.empty() ? 0 : parseNumber(cell, cell.find(',') == std::string::npos ? '.' : ',');
                strays += value ? 0 : 1;
                binary = binary && (!value || value == 0 || value == 1);
                emptyDiagonal = emptyDiagonal && (row != column || value == 0);
            }
        }
        constexpr Index widestList = 4;
        // A few bad cells leave it a matrix, so that the error can name them.
        if (20 * strays > width * std::ssize(body))
            return false;
        if (width <= widestList)
            return width > 2 && width == _sample.people && width == std::ssize(body) && emptyDiagonal &&
                   (binary || skipped > 0);
        return binary || (width == _sample.people && std::ssize(body) <= width) ||
               (hasHeader && skipped > 0 && shareKnownIn(_rows.first(1)) >= 0.75);
    }

    bool isAdjacencyList() const {
        const SomeRows rows = _rows.subspan(_rows.size() > 1 && !knows(_rows[0].cells[0]) ? 1 : 0);
        std::set<std::size_t> widths;
        std::set<std::string_view> people;
        for (const Row& row : rows) {
            widths.insert(row.usedWidth());
            people.insert(row.cells[0]);
        }
        const bool numbered = parsePlainNumber(rows[0].cells[0]).has_value();
        if (*widths.rbegin() < (numbered ? 4 : 3) || people.size() < rows.size())
            return false;
        if (widths.size() > 2)
            return shareKnownIn(rows) >= 0.8;
        // Rows of one length could be edges with a weight and a time, but those would not look like ids.
        return shareKnownIn(rows) >= 0.95 &&
               (!numbered || (censusOf(rows, 2).varied && censusOf(rows, *widths.rbegin() - 1).varied));
    }

    EdgeShape guessShape() {
        const QString suffix = formatSuffix(_sample.path);
        if (!_options.ends.isEmpty() || namedEnds(_rows[0]))
            return EdgeShape::List;
        if (suffix == "adjlist")
            return EdgeShape::Adjacency;
        const SomeRows lastTwo = _rows.last(std::min<std::size_t>(2, _rows.size()));
        // pandas puts 0, 1, 2... above the two rows.
        const bool twoRows =
            _rows.size() == 2 ||
            (_rows.size() == 3 && _rows[0].cells.back() == std::to_string(_rows[0].cells.size() - 1) &&
             _rows[0].cells.size() > 4);
        if (twoRows && lastTwo[0].usedWidth() > 3 && lastTwo[0].usedWidth() == lastTwo[1].usedWidth() &&
            shareKnownIn(lastTwo.first(_options.things ? 1 : 2)) >= 0.9)
            return EdgeShape::TwoRows;
        if (isMatrix())
            return EdgeShape::Grid;
        if (!isAdjacencyList())
            return EdgeShape::List;
        _layout.warnings << fill(Text::tr("%1: each row was read as a person and all their neighbours. If it "
                                          "holds one edge, say so (--edge-shape list)."),
                                 _sample.path);
        return EdgeShape::Adjacency;
    }

    /// The first row names columns if it has a word above a column of ids or numbers, and no id where the
    /// others do.
    bool listHasHeader() const {
        const std::vector<std::string>& first = _rows[0].cells;
        if (_sample.hasSchema || first.size() < 2)
            return _sample.hasSchema;
        const auto isData = [&](const std::string& cell) { return knows(cell) || parsePlainNumber(cell); };
        if (first[0].empty() && first.size() > 2)
            return true;

        if (namedEnds(_rows[0]))
            return !(knows(first[0]) && knows(first[1]));
        return std::none_of(
                   first.begin(), first.end(),
                   [&](const std::string& cell) { return knows(cell) && !parsePlainNumber(cell); }) &&
               !isData(first[0]) && !isData(first[1]) && (first.size() == 2 || !isData(first[2]));
    }

    std::size_t columnCalled(const QString& name) const {
        QStringList names;
        for (const std::string& cell : _layout.hasHeader ? _header.cells : std::vector<std::string>())
            names << asText(cell).simplified();
        if (const auto place = findName(names, name))
            return *place;
        if (const int number = name.toInt(); number >= 1 && number <= std::ssize(_rows.back().cells))
            return number - 1;
        if (names.isEmpty())
            throw InputError(
                _sample.path,
                fill(gv::Text::tr("there is no header, so %1 must be a column's number, from 1 to %2."),
                     quoted(name), _rows.back().cells.size()));
        throwUnknownColumn(_sample.path, name, names);
    }

    QString nameOf(std::size_t place) const {
        return place < _header.cells.size() ? quoted(asText(_header.cells[place])) : asText(place + 1);
    }

    Ends guessEnds(SomeRows body) {
        static const QRegularExpression notAnEnd(
            "^(|id|index|edge|edge_?id|t|time|timestamp|date|weight|value|count|rating|type)$");
        std::vector<std::size_t> open(std::max<std::size_t>(2, body.empty() ? 0 : body[0].cells.size()));
        std::iota(open.begin(), open.end(), !_header.cells.empty() && _header.cells[0].empty() ? 1 : 0);
        // A first column called "id" numbers the edges only if two others hold people.
        std::vector<std::size_t> likelier = open;
        std::erase_if(likelier, [&](std::size_t place) {
            return place < _header.cells.size() &&
                   notAnEnd.match(nameWords(asText(_header.cells[place]))).hasMatch();
        });
        if (likelier.size() >= 2 && censusOf(body, likelier[0]).known >= 0.8 &&
            censusOf(body, likelier[1]).known >= 0.8 && censusOf(body, likelier[1]).varied)
            open = likelier;
        const Ends plain{open[0], open[1]};
        std::vector<std::size_t> holding = open;
        std::erase_if(holding, [&](std::size_t place) { return censusOf(body, place).known < 0.8; });
        if (_options.things)
            return !holding.empty() && holding[0] == plain.second ? Ends{plain.second, plain.first} : plain;
        std::erase_if(holding, [&](std::size_t place) {
            return place > plain.second && !censusOf(body, place).varied;
        });
        const bool plainFails =
            std::min(censusOf(body, plain.first).known, censusOf(body, plain.second).known) < 0.5;
        const Ends ends = plainFails && holding.size() >= 2 ? Ends{holding[0], holding[1]} : plain;
        if (ends != plain || holding.size() > 2)
            _layout.warnings << fill(Text::tr("%1: the ends were taken from the columns %2 and %3. If that "
                                              "is wrong, choose them (--ends)."),
                                     _sample.path, nameOf(ends.first), nameOf(ends.second));
        return ends;
    }

    /// Films numbered like people would pass for people.
    void refuseThings(Ends ends) const {
        static const QRegularExpression thing(
            "^(item|movie|film|product|book|song|track|artist|album|game|club|group|team|event|page|post|"
            "article|course|business|venue|"
            "place|location|tag|drug|medication|diagnosis|concept|code|hospital|company|organi[sz]ation|isbn|"
            "asin)(_?(id|code|name))?$");
        const auto isThing = [&](std::size_t place) {
            return place < _header.cells.size() &&
                   thing.match(nameWords(asText(_header.cells[place]))).hasMatch();
        };
        if (isThing(ends.first) != isThing(ends.second))
            throw InputError(
                _sample.path, _header.line,
                fill(Text::tr("the column %1 seems to name things, not people. To link people to them, say "
                              "so (--things). If they are people, choose the ends yourself (--ends)."),
                     nameOf(isThing(ends.first) ? ends.first : ends.second)));
    }

    void judgeList() {
        static const QRegularExpression weightName(
            "^(weight|weights|value|strength|rating|count)(_(int|long|float|double))?$");
        _layout.hasHeader = listHasHeader();
        const SomeRows body = _rows.subspan(_layout.hasHeader ? 1 : 0);
        _header = _layout.hasHeader ? _rows[0] : Row();
        if (_layout.hasHeader && _sample.isText && !body.empty() &&
            body[0].usedWidth() == _header.cells.size() + 1)
            _header.cells.insert(_header.cells.begin(), "");
        const std::optional<Ends> named = namedEnds(_header);
        Ends ends;
        if (!_options.ends.isEmpty())
            ends = {columnCalled(_options.ends.value(0)), columnCalled(_options.ends.value(1))};
        else
            ends = named ? *named : guessEnds(body);
        if (_options.ends.isEmpty() && !_options.things)
            refuseThings(ends);
        std::tie(_layout.from, _layout.to) = ends;
        const std::size_t following = std::max(ends.first, ends.second) + 1;
        if (!_options.weight.isEmpty())
            _layout.weight = columnCalled(_options.weight);
        else if (_layout.hasHeader)
            _layout.weight = columnMatching(_header, weightName).value_or(EdgeLayout::noColumn);
        else if (following == 2)
            _layout.weight = following;
        if (_options.weighted && _layout.weight == EdgeLayout::noColumn)
            _layout.warnings << fill(Text::tr("%1: no column of weights was found, so each row counts 1, and "
                                              "repeats add up. If there is one, choose it (--weight)."),
                                     _sample.path);
    }

    const EdgeSample& _sample;
    const EdgeOptions& _options;
    SomeRows _rows;
    Row _header;
    EdgeLayout _layout;
};

} // namespace

std::optional<Ends> namedEnds(const Row& header) {
    // Neo4j writes ":START_ID(Person)", or "personId:START_ID".
    static const QRegularExpression from("^(source|src|from|start|sender|ego)(_?node)?(_?id)?$|^(node|id|"
                                         "user|vertex|v)_?(1|a)$|(^|_)start_id(_|$)");
    static const QRegularExpression to("^(target|dst|dest|destination|to|end|receiver|alter)(_?node)?(_?id)?$"
                                       "|^(node|id|user|vertex|v)_?(2|b)$|(^|_)end_id(_|$)");
    const auto first = columnMatching(header, from);
    const auto second = columnMatching(header, to);
    return first && second ? std::optional(Ends{*first, *second}) : std::nullopt;
}

EdgeLayout edgeLayoutOf(const EdgeSample& sample, const EdgeOptions& options) {
    return LayoutJudge(sample, options).judge();
}

} // namespace gv
