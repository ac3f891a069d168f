#include "model/io/vectors/embedding_ids.h"

#include "model/base/error.h"
#include "model/io/nodes/id_columns.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/column_typing.h"
#include "model/io/writers/csv_writer.h"

#include <QRegularExpression>

#include <set>
#include <span>

namespace gv {
namespace {

bool namesAnIndex(const std::string& cell) {
    static const QRegularExpression indexName(
        R"(^(|index|idx|row|row_?(number|no|names?)|level_\d+|unnamed.*)$)");
    return indexName.match(nameWords(asText(cell))).hasMatch();
}

/// What the cells of one column are.
struct Census {
    Index people = 0;
    Index words = 0;
    bool counts = true;
    /// Each row names the person who has that row in the node table.
    bool inOrder = true;
};

Census censusOf(const std::vector<Row>& rows, std::size_t place, const IdIndex& index) {
    Census census;
    std::set<int> people;
    double next = 0;
    for (const Row& row : rows) {
        const std::string cell = place < row.cells.size() ? row.cells[place] : std::string();
        const std::optional<double> number =
            parseNumber(cell, cell.find('.') == std::string::npos ? ',' : '.');
        census.words += number || meansUnknown(cell) || cell.starts_with('[') ? 0 : 1;
        next = &row == rows.data() && number == 1 ? 1 : next;
        census.counts = census.counts && number == next++;
        const auto person = findPerson(index, cell);
        census.inOrder = census.inOrder && person == &row - rows.data();
        if (person)
            people.insert(*person);
    }
    census.people = std::ssize(people);
    return census;
}

} // namespace

bool namesAnId(const std::string& cell) {
    static const QRegularExpression idName(
        "^$|(^|_)(ids?|node|name|index|key|label|patient|user|word)$|^unnamed_0$|^(node|user|patient)id$");
    return idName.match(nameWords(asText(cell))).hasMatch() || namesAStudyId(asText(cell));
}

std::optional<int> findPerson(const IdIndex& index, const std::string& id) {
    const std::optional<int> person = index.find(id);
    return person ? person : index.find(withoutFormulaGuard(id));
}

IdColumns::IdColumns(const IdSample& sample, const PeopleKey& key)
    : _source(sample.source), _names(sample.names), _key(&key) {
    static const QRegularExpression numbered(R"(\d$)");
    const auto width = static_cast<int>(sample.rows.empty() ? 0 : sample.rows[0].usedWidth());
    const auto mostly = [&](Index count) { return 4 * count > 3 * std::ssize(sample.rows); };
    std::optional<int> likeAnIndex;
    std::optional<int> likeIds;
    bool recounted = false;
    for (int place = 0; place < width && (width > 1 || !sample.amongVectors); ++place) {
        const Census census = censusOf(sample.rows, place, key.index);
        const bool named = place < std::ssize(_names);
        const QString name = named ? asText(_names[place]) : QString();
        const bool declared = place < sample.indexColumns;
        const bool keyName = !key.countsRows && !name.isEmpty() && findName({key.name}, name);
        const bool idName = keyName || declared || (named && namesAnId(_names[place]));
        const bool indexName =
            !keyName && (named ? namesAnIndex(_names[place]) : place == 0 && census.counts);
        if (indexName && census.words == 0) {
            if (named || mostly(census.people))
                _indexes.push_back(place);
            if (!likeAnIndex && mostly(census.people) && (declared || !(named && census.counts)))
                likeAnIndex = place;
        } else if (mostly(census.people) &&
                   (!sample.amongVectors || idName || census.words > 0 || place == std::ssize(_indexes) ||
                    (named && place == width - 1 && _places.empty() && name.size() > 1 &&
                     !name.contains(numbered)))) {
            _places.push_back(place);
            // Numbers that count these rows, but not the table's, may have been made up when the file was
            // saved.
            recounted = recounted || (census.counts && !keyName && !key.name.isEmpty() && !census.inOrder);
        } else if (!likeIds && (idName || (place == std::ssize(_indexes) && mostly(census.words)))) {
            likeIds = place;
        }
    }
    for (int place = 0; place < sample.indexColumns; ++place)
        _indexes.push_back(place);
    _namesPeople = found() || likeAnIndex;
    _certain = found() && !key.countsRows && !recounted;
    // Ids that name no one are still taken, so that the error can show them.
    if (const std::optional<int> lastResort = likeAnIndex ? likeAnIndex : likeIds; !found() && lastResort)
        _places = {*lastResort};
}

IdColumns IdColumns::of(const IdSample& sample, const PeopleKeys& keys) {
    IdColumns byId(sample, keys[0]);
    const auto others = std::span(keys).subspan(1);
    if (byId._certain && std::none_of(others.begin(), others.end(),
                                      [&](const PeopleKey& key) { return byId.isNamedLike(key); }))
        return byId;
    std::optional<IdColumns> byValue;
    for (const PeopleKey& key : others) {
        IdColumns columns(sample, key);
        if (columns._namesPeople && columns.isNamedLike(key) && !byId.isNamedLike(keys[0]))
            return columns;
        if (!byValue && columns._certain)
            byValue = std::move(columns);
    }
    return byId._namesPeople ? byId : byValue.value_or(byId);
}

bool IdColumns::isNamedLike(const PeopleKey& key) const {
    return !key.countsRows && std::any_of(_places.begin(), _places.end(), [&](int place) {
        return place < std::ssize(_names) && findName({key.name}, asText(_names[place]));
    });
}

bool IdColumns::holds(int place) const {
    return std::count(_places.begin(), _places.end(), place) +
               std::count(_indexes.begin(), _indexes.end(), place) >
           0;
}

QString IdColumns::nameOf(int place) const {
    return place < std::ssize(_names) && !_names[place].empty() ? quoted(asText(_names[place]))
                                                                : asText(place + 1);
}

std::string IdColumns::idIn(const Row& row) const {
    const auto cell = [&](int place) {
        return place < std::ssize(row.cells) ? row.cells[place] : std::string();
    };
    for (const int place : _places)
        if (findPerson(_key->index, cell(place)) != findPerson(_key->index, cell(_places[0])))
            throw InputError(_source, row.line,
                             fill(Text::tr("the columns %1 and %2 could both be the ids, but they name "
                                           "different people. Remove one of them."),
                                  nameOf(_places[0]), nameOf(place)));
    return cell(_places[0]);
}

} // namespace gv
