#include "model/data/dataset.h"

#include "model/base/error.h"

#include <QDate>
#include <QLocale>
#include <QMap>
#include <QRegularExpression>
#include <charconv>

namespace gv {
namespace {

QStringList columnNames(const Dataset& dataset) {
    QStringList names;
    for (const Column& column : dataset.columns)
        names << column.name;
    return names;
}

} // namespace

QString kindKey(ColumnKind kind) {
    return QStringList{"number", "category", "text", "date", "list"}[static_cast<int>(kind)];
}

int Column::missing() const {
    int count = 0;
    for (int row = 0; row < size(); ++row)
        count += isKnown(row) ? 0 : 1;
    return count;
}

QString Column::format(double number) const {
    if (kind == ColumnKind::Date)
        return QDate(1970, 1, 1).addDays(static_cast<qint64>(number)).toString(Qt::ISODate);
    std::array<char, 32> digits{};
    // Qt is slow on the short numbers that fill a table. The sum turns −0 into 0.
    const char* end =
        std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::general, 15).ptr;
    double written = notANumber;
    std::from_chars(digits.data(), end, written);
    // Qt rounds a tie upward, and stored ids and levels hold its digits.
    return written == number ? QString::fromLatin1(digits.data(), end - digits.data())
                             : QString::number(number, 'g', 15);
}

Column Column::subset(const Rows& rows) const {
    return {name,
            kind,
            isNumeric() ? take(numbers, rows) : std::vector<double>(),
            isNumeric() ? Rows() : take(codes, rows),
            levels,
            levelVectors};
}

QString Column::cell(int row) const {
    if (!isKnown(row))
        return {};
    return isNumeric() ? format(numbers[row]) : levels[codes[row]];
}

QString Column::summary() const {
    if (startsIgnored)
        return Text::tr("could identify people");
    if (!isNumeric())
        return listSome(levels, 4);
    double low = notANumber;
    double high = notANumber;
    for (const double value : numbers) {
        low = std::fmin(low, value);
        high = std::fmax(high, value);
    }
    return std::isnan(low) ? QString() : fill(Text::tr("%1 to %2"), format(low), format(high));
}

int Column::spellingOf(int row) const {
    return row < std::ssize(spelt) && spelt[row] >= 0 && spelt[row] < spellings.size() ? spelt[row] : -1;
}

void Column::appendSpellings(const Column& later, const Rows& rows) {
    if (later.spelt.empty())
        return;
    spelt.resize(size(), -1);
    QHash<QString, int> places;
    for (int place = 0; place < spellings.size(); ++place)
        places[spellings[place]] = place;
    for (const int row : rows) {
        const int own = later.spellingOf(row);
        if (own >= 0 && !places.contains(later.spellings[own])) {
            places[later.spellings[own]] = static_cast<int>(spellings.size());
            spellings << later.spellings[own];
        }
        spelt.push_back(own < 0 ? -1 : places[later.spellings[own]]);
    }
}

void Column::eraseSpelling(int row) {
    const int place = spellingOf(row);
    if (place < 0)
        return;
    spelt[row] = -1;
    if (std::find(spelt.begin(), spelt.end(), place) == spelt.end())
        spellings[place].clear();
}

Column categoryColumn(const QString& name, const QStringList& cells) {
    QMap<QString, int> places;
    for (const QString& cell : cells)
        if (!cell.isEmpty())
            places[cell] = 0;
    Column column{.name = name, .kind = ColumnKind::Category, .levels = places.keys()};
    std::iota(places.begin(), places.end(), 0);
    for (const QString& cell : cells)
        column.codes.push_back(places.value(cell, -1));
    return column;
}

const Column* Dataset::findColumn(const QString& name) const {
    const auto place = findName(columnNames(*this), name);
    return place ? &columns[*place] : nullptr;
}

const Column& Dataset::column(const QString& name) const {
    if (const Column* found = findColumn(name))
        return *found;
    if (!idColumn.isEmpty() && findName({idColumn}, name))
        throw InputError(title,
                         fill(Text::tr("%1 is the id column, so it can have no other role."), quoted(name)));
    throwUnknownColumn(title, name, columnNames(*this));
}

std::optional<int> findName(const QStringList& names, const QString& name) {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (int place = 0; place < names.size(); ++place)
            if (names[place].compare(name.simplified(), sensitivity) == 0)
                return place;
    return std::nullopt;
}

void throwUnknownColumn(const QString& title, const QString& name, const QStringList& names) {
    throw InputError(title, fill(Text::tr("there is no column %1. The columns are %2."), quoted(name),
                                 listSome(names, 40)));
}

bool hasNoNamedId(const Dataset& dataset) {
    static const QRegularExpression indexName(R"(^(|column_1|unnamed: 0|index|row|level_0)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return indexName.match(dataset.idColumn).hasMatch();
}

bool idsCountRows(const Dataset& dataset) {
    if (!hasNoNamedId(dataset))
        return false;
    const int first = dataset.ids.value(0) == "1" ? 1 : 0;
    for (int row = 0; row < dataset.people() && !dataset.idColumn.isEmpty(); ++row)
        if (dataset.ids[row] != asText(first + row))
            return false;
    return true;
}

bool namesPersons(const QString& name) {
    static const QRegularExpression personId(
        R"(^(patient|person|subject|participant|member|customer|client|user|respondent)[ _.-]?(id|nbr|number|no)$)",
        QRegularExpression::CaseInsensitiveOption);
    return personId.match(name).hasMatch();
}

Dataset subsetOf(const Dataset& dataset, const Rows& people) {
    Dataset part = dataset;
    part.ids.clear();
    Rows places(dataset.people(), -1);
    for (const int person : people) {
        places[person] = part.people();
        part.ids << dataset.ids[person];
    }
    for (Column& column : part.columns) {
        Column written;
        written.appendSpellings(column, people);
        column.spelt = std::move(written.spelt);
        column.spellings = std::move(written.spellings);
        if (column.isNumeric()) {
            column.numbers = take(column.numbers, people);
            continue;
        }
        // A level that only others had leaves no trace.
        Column kept = categoryColumn(column.name, [&] {
            QStringList cells;
            for (const int person : people)
                cells << column.cell(person);
            return cells;
        }());
        Rows levels(kept.levels.size());
        for (int row = 0; row < kept.size(); ++row)
            if (kept.isKnown(row))
                levels[kept.codes[row]] = column.codes[people[row]];
        if (column.levelVectors.size() > 0)
            column.levelVectors = takeRows(column.levelVectors, levels);
        column.codes = std::move(kept.codes);
        column.levels = std::move(kept.levels);
    }
    for (RecordText& text : part.texts) {
        text.diagnosed = rowsWhere(take(places, text.diagnosed), [](int place) { return place >= 0; });
        places.push_back(part.people() + static_cast<int>(places.size()) - dataset.people());
    }
    for (RecordText& outcome : part.outcomes)
        outcome.diagnosed = rowsWhere(take(places, outcome.diagnosed), [](int place) { return place >= 0; });
    part.graph = dataset.graph.mapped(part.people() + static_cast<int>(part.texts.size()), [&](Edge edge) {
        edge = {places[edge.first], places[edge.second]};
        return std::min(edge.first, edge.second) >= 0 ? std::optional(edge) : std::nullopt;
    });
    return part;
}

} // namespace gv
