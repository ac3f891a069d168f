#include "model/io/vectors/embedding_ids.h"

#include "model/base/error.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/column_typing.h"
#include "model/io/writers/csv_writer.h"

#include <QRegularExpression>

#include <set>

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
        if (const auto person = findPerson(index, cell))
            people.insert(*person);
    }
    census.people = std::ssize(people);
    return census;
}

} // namespace

bool namesAnId(const std::string& cell) {
    static const QRegularExpression idName(
        "^$|(^|_)(id|node|name|index|key|label|patient|user|word)$|^unnamed_0$|^(node|user|patient)id$");
    return idName.match(nameWords(asText(cell))).hasMatch();
}

std::optional<int> findPerson(const IdIndex& index, const std::string& id) {
    const std::optional<int> person = index.find(id);
    return person ? person : index.find(withoutFormulaGuard(id));
}

IdColumns::IdColumns(QString source, std::vector<std::string> names, const std::vector<Row>& sample,
                     const IdIndex& index, bool amongVectors)
    : _source(std::move(source)), _names(std::move(names)), _index(index) {
    const auto width = static_cast<int>(sample.empty() ? 0 : sample[0].usedWidth());
    const auto mostly = [&](Index count) { return 4 * count > 3 * std::ssize(sample); };
    std::optional<int> likeAnIndex;
    std::optional<int> likeIds;
    for (int place = 0; place < width && (width > 1 || !amongVectors); ++place) {
        const Census census = censusOf(sample, place, index);
        const bool named = place < std::ssize(_names);
        const bool idName = named && namesAnId(_names[place]);
        const bool indexName = named ? namesAnIndex(_names[place]) : place == 0 && census.counts;
        if (indexName && census.words == 0) {
            if (named || mostly(census.people))
                _indexes.push_back(place);
            if (!likeAnIndex && mostly(census.people) && !(named && census.counts))
                likeAnIndex = place;
        } else if (mostly(census.people) &&
                   (!amongVectors || idName || census.words > 0 || place == std::ssize(_indexes))) {
            _places.push_back(place);
        } else if (!likeIds && (idName || (place == std::ssize(_indexes) && mostly(census.words)))) {
            likeIds = place;
        }
    }
    // Ids that name no one are still taken, so that the error can show them.
    if (const std::optional<int> lastResort = likeAnIndex ? likeAnIndex : likeIds;
        _places.empty() && lastResort) {
        _places = {*lastResort};
        _certain = false;
    }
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
        if (findPerson(_index, cell(place)) != findPerson(_index, cell(_places[0])))
            throw InputError(_source, row.line,
                             fill(Text::tr("the columns %1 and %2 could both be the ids, but they name "
                                           "different people. Remove one of them."),
                                  nameOf(_places[0]), nameOf(place)));
    return cell(_places[0]);
}

} // namespace gv
