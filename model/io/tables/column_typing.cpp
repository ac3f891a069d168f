#include "model/io/tables/column_typing.h"

#include "model/io/tables/spellings.h"
#include "model/numeric/threads.h"

#include <QRegularExpression>

#include <set>

namespace gv {
namespace {

using Parse = std::function<std::optional<double>(std::string_view)>;

/// One way to read a column as numbers or dates.
struct Reading {
    std::vector<double> values;
    int parsed = 0;
    /// Cells that are neither a value nor a word for "unknown".
    Rows strays;
};

/// The known cells of a column.
class Cells {
public:
    Cells(const RawColumn& column, const Rows& rows, const QStringList& unknown, const QStringList& kept)
        : _column(column), _rows(rows) {
        for (const QString& value : kept)
            _keptTexts.insert(value.trimmed().toCaseFolded());
        for (const QString& value : unknown) {
            _unknownTexts.insert(value.trimmed().toCaseFolded());
            if (const auto number = parsePlainNumber(value.trimmed().toStdString());
                number && !std::isnan(*number))
                _unknownNumbers.insert(*number);
        }
    }

    int size() const { return static_cast<int>(_rows.size()); }
    /// Empty if unknown.
    std::string_view operator[](int row) const {
        const std::string_view cell = _column[_rows[row]];
        const bool unknown = isUnknownWord(cell) ||
                             (!_unknownTexts.empty() && _unknownTexts.contains(asText(cell).toCaseFolded()));
        return unknown ? std::string_view() : asWritten(cell);
    }
    std::string_view written(int row) const { return asWritten(_column[_rows[row]]); }

    QStringList unknownWords() const {
        std::set<std::string_view> words;
        for (const int row : _rows)
            if (!_column[row].empty() && isUnknownWord(_column[row]))
                words.insert(asWritten(_column[row]));
        QStringList texts;
        for (const std::string_view word : words)
            texts << asText(word);
        return texts;
    }

    /// Unless `thorough`, gives up once the column is plainly of another kind.
    Reading read(const Parse& parse, bool thorough) const {
        Reading reading{std::vector<double>(size(), notANumber)};
        for (int row = 0; row < size() && (thorough || std::ssize(reading.strays) < 100 + reading.parsed);
             ++row) {
            const std::string_view cell = (*this)[row];
            if (cell.empty())
                continue;
            if (const auto value = parse(cell); value && !std::isnan(*value)) {
                reading.values[row] = _unknownNumbers.contains(*value) ? notANumber : *value;
                ++reading.parsed;
            } else if (!meansNoNumber(cell)) {
                reading.strays.push_back(row);
            }
        }
        return reading;
    }

    bool any(const std::function<bool(std::string_view)>& test) const {
        for (int row = 0; row < size(); ++row)
            if (test((*this)[row]))
                return true;
        return false;
    }

private:
    bool isUnknownWord(std::string_view cell) const {
        // A declared class is one whatever it is called.
        return meansUnknown(cell) && (_column.type.cells != ColumnType::Levels || asWritten(cell) != cell) &&
               (_keptTexts.empty() || !_keptTexts.contains(asText(asWritten(cell)).toCaseFolded()));
    }

    const RawColumn& _column;
    const Rows& _rows;
    std::set<QString> _unknownTexts;
    std::set<QString> _keptTexts;
    std::set<double> _unknownNumbers;
};

std::optional<int> firstDifference(const Reading& a, const Reading& b) {
    for (int row = 0; row < std::ssize(a.values); ++row)
        if (a.values[row] != b.values[row] && !std::isnan(a.values[row]))
            return row;
    return std::nullopt;
}

/// The decimal mark that the table's unambiguous numbers use.
std::optional<char> evidentDecimalMark(const RawTable& table) {
    int balance = 0;
    for (const RawColumn& column : table.columns) {
        for (int row = 0; row < std::min(column.size(), 200); ++row)
            if (column.type.cells != ColumnType::Numbers &&
                column[row].find_first_of(".,") != std::string_view::npos)
                balance += (parseNumber(column[row], '.') ? 1 : 0) - (parseNumber(column[row], ',') ? 1 : 0);
    }
    if (balance == 0)
        return std::nullopt;
    return balance > 0 ? '.' : ',';
}

std::size_t distinctUpTo(const std::vector<double>& values, std::size_t most) {
    std::set<double> seen;
    for (std::size_t row = 0; row < values.size() && seen.size() < most; ++row)
        if (!std::isnan(values[row]))
            seen.insert(values[row]);
    return seen.size();
}

bool namedLikeCode(const QString& name) {
    static const QRegularExpression code(
        R"((^|_)(icd\d*(cm)?|dx\d*|diag(nosis)?\d*|cpt|hcpcs|drg|code|codes)(_|$))");
    return code.match(nameWords(name)).hasMatch();
}

bool namedLikeDate(const QString& name) {
    static const QRegularExpression date("(^|_)((birth|death|start|end|visit|admit|hire)?date(time)?|dob|dod|"
                                         "born|birthday|datum|fecha)(_|$)|"
                                         "ed_(at|on)$|^(joined|created|updated|enrolled|admitted|discharged|"
                                         "registered|hired|died|timestamp)$");
    static const QRegularExpression amount("(^|_)(days|to|since|id|key|count)(_|$)");
    return date.match(nameWords(name)).hasMatch() && !amount.match(nameWords(name)).hasMatch();
}

bool namedLikeIdentifier(const QString& name) {
    static const QRegularExpression identifying(
        "^((first|last|middle|maiden|full|given|family|sur|user|nick|screen|patient|customer|client|member|"
        "person)_?)?name$|"
        "^(home_|street_|mailing_|postal_|e_?mail_|ip_)?address(_?(line_?)?\\d)?$|^(e_?mail|street|ssn|mrn|"
        "iban|cpf|uuid|guid)$|"
        "^(phone|telephone|mobile|passport|social_security|drivers?_?licen[cs]e|account|card|nhs)_?(no|"
        "number)$|^social_security$");
    return identifying.match(nameWords(name)).hasMatch() || namesPersons(name);
}

/// Whole numbers that are nearly all different, and are a row count, are long, or are named as an id.
bool holdsIdentityNumbers(const Column& column) {
    static const QRegularExpression idName(
        "(^|_)(id|index|key|no|phone|telephone|mobile|passport)$|^(unnamed|column)_\\d+$");
    const bool named = idName.match(nameWords(column.name)).hasMatch();
    std::vector<double> known;
    for (const double value : column.numbers) {
        if (std::isnan(value))
            continue;
        if (std::floor(value) != value)
            return false;
        known.push_back(value);
    }
    if (known.size() < (named ? 3U : 30U))
        return false;
    const auto [low, high] = std::minmax_element(known.begin(), known.end());
    const bool counting =
        *high - *low + 1 == static_cast<double>(known.size()) && std::is_sorted(known.begin(), known.end());
    const bool longCodes = *low >= 1e7 && *high < 20 * *low;
    return (named || counting || longCodes) && distinctUpTo(known, known.size()) * 20 >= known.size() * 19;
}

/// Types one column.
class ColumnTyper {
public:
    ColumnTyper(const RawTable& table, const Rows& rows, const RawColumn& raw, const ImportOptions& options,
                std::optional<char> evidentMark, QStringList& warnings)
        : _table(table), _rows(rows), _name(raw.name), _declared(raw.type.cells), _options(options),
          _evidentMark(evidentMark),
          _cells(raw, rows, options.unknown.value(raw.name), options.notUnknown.value(raw.name)),
          _warnings(warnings) {
        if (options.kinds.contains(_name))
            _chosenKind = options.kinds[_name];
        else if (table.kinds.contains(_name))
            _chosenKind = table.kinds[_name];
        else if (!options.notUnknown.value(_name).isEmpty() || !options.merged.value(_name).isEmpty())
            _chosenKind = ColumnKind::Category;
    }

    QStringList unknownWords() const { return _cells.unknownWords(); }

    Column type() {
        std::optional<Column> found;
        _hasSerialDates = _chosenKind.value_or(ColumnKind::Date) == ColumnKind::Date && holdsSerialDates();
        if (_chosenKind == ColumnKind::Number || (!_chosenKind && !_hasSerialDates && mayBeNumbers()))
            found = asNumbers();
        if (!found &&
            _chosenKind.value_or(_declared == ColumnType::Levels ? ColumnKind::Category : ColumnKind::Date) ==
                ColumnKind::Date)
            found = asDates();
        Column column = found ? std::move(*found) : asWords();
        const bool fewValues =
            column.isNumeric() ? distinctUpTo(column.numbers, 3) < 3 : column.levels.size() < 3;
        column.startsIgnored = column.kind == ColumnKind::Text ||
                               (namedLikeIdentifier(_name) && !fewValues) ||
                               (column.kind == ColumnKind::Number && holdsIdentityNumbers(column));
        if (column.kind != ColumnKind::Text && column.kind != ColumnKind::List)
            noteSpellings(column);
        if (const QStringList names = _options.merged.value(_name); !names.isEmpty())
            merge(column, names);
        return column;
    }

private:
    /// Postcodes and the like: as numbers, 01013 and 1013 would be one.
    static bool isPaddedCode(std::string_view cell) {
        return cell.size() > 2 && cell[0] == '0' &&
               cell.find_first_not_of("0123456789") == std::string_view::npos;
    }

    /// Among codes a zero at either end counts: 042.0 is not 42.0, and 250.10 is not 250.1.
    static bool hasIdleZero(std::string_view cell) {
        return (cell.size() > 1 && cell[0] == '0' && cell[1] != '.') ||
               (cell.ends_with('0') && !cell.ends_with(".0") && cell.find('.') != std::string_view::npos);
    }

    bool mayBeNumbers() const {
        if (_declared != ColumnType::Untyped)
            return _declared == ColumnType::Numbers;
        return !_cells.any(isPaddedCode) && !(namedLikeCode(_name) && _cells.any(hasIdleZero));
    }

    /// A stray such as V58.61 or 0001F is no slip of typing, but shows that the numbers around it are codes
    /// too.
    bool showsCodes(const Rows& strays) const {
        static const QRegularExpression code(
            R"(^[A-Za-z]{1,3}-?\d\d[\w.]*$|^[A-Z]\d[\w.]*$|^\d{2,}[.-]?[A-JN-Z]\d*$)");
        return namedLikeCode(_name) || std::any_of(strays.begin(), strays.end(), [&](int row) {
                   return code.match(asText(_cells[row])).hasMatch();
               });
    }

    /// A spreadsheet saves a date that has lost its format as a count of days. Only real dates beside those,
    /// or the column's name, tell them from other numbers.
    bool holdsSerialDates() const {
        const auto isDate = [](std::string_view cell) {
            return parseDate(cell, DateOrder::DayFirst) || parseDate(cell, DateOrder::MonthFirst);
        };
        const auto isSerial = [](std::string_view cell) { return parseSerialDate(cell).has_value(); };
        const auto isOther = [&](std::string_view cell) {
            return !cell.empty() && !isSerial(cell) && !meansNoNumber(cell);
        };
        const auto isNeither = [&](std::string_view cell) { return isOther(cell) && !isDate(cell); };
        return _declared == ColumnType::Untyped && !_cells.any(isNeither) && _cells.any(isSerial) &&
               (_chosenKind || namedLikeDate(_name) || _cells.any(isOther));
    }

    void noteSpellings(Column& column) {
        if (const auto merged = keepSpellings(column, [&](int row) { return _cells.written(row); });
            merged && !column.startsIgnored)
            warn(merged->row,
                 fill(Text::tr(
                          "different spellings were read as one value: %1. If they are different classes, "
                          "keep them apart (--category)."),
                      merged->examples));
        if (const auto alike = _chosenKind || column.startsIgnored || _declared == ColumnType::Levels
                                   ? std::nullopt
                                   : lookalikeLevels(column.levels))
            warn(
                static_cast<int>(std::find(column.codes.begin(), column.codes.end(), alike->second) -
                                 column.codes.begin()),
                fill(Text::tr("%1 and %2 were read as two classes. If they mean the same, write them alike."),
                     quoted(column.levels[alike->first]), quoted(column.levels[alike->second])));
    }

    void merge(Column& column, const QStringList& names) {
        if (column.kind != ColumnKind::Category)
            throw InputError(
                _table.path,
                fill(
                    Text::tr(
                        "the column %1 is not read as categories, so its values cannot be merged (--merge)."),
                    quoted(_name)));
        _warnings << fill(Text::tr("In the column %1, some values were merged into one class (--merge). A "
                                   "decision vouches for that class, and not for each of them."),
                          quoted(_name));
        for (const QString& name : mergeLevels(column, names, [&](int row) { return _cells.written(row); }))
            _warnings << fill(
                Text::tr("In the column %1, no one has the value %2 that was to be merged (--merge)."),
                quoted(_name), quoted(name));
    }

    void warn(int row, const QString& cause) {
        _warnings << atLine(_table.path, _table.lines[_rows[row]],
                            fill(Text::tr("in the column %1, %2"), quoted(_name), cause));
    }
    QString cellAt(int row) const { return quoted(asText(_cells[row])); }

    Reading readNumbers(char mark) const {
        return _cells.read([&](std::string_view cell) { return parseNumber(cell, mark); },
                           _chosenKind.has_value());
    }

    Reading bestNumbers() {
        if (_declared == ColumnType::Numbers)
            return readNumbers('.');
        if (_options.decimalMark)
            return readNumbers(*_options.decimalMark);
        Reading withDot = readNumbers('.');
        if (withDot.strays.empty() && _evidentMark == '.')
            return withDot;
        Reading withComma = readNumbers(',');
        if (withComma.parsed != withDot.parsed)
            return withComma.parsed > withDot.parsed ? withComma : withDot;
        const auto unclear = firstDifference(withDot, withComma);
        if (!unclear)
            return withDot;
        const bool hasComma = _cells[*unclear].find(',') != std::string_view::npos;
        const char mark = _evidentMark.value_or(hasComma ? _table.likelyDecimalMark.value_or('.') : '.');
        if (!_evidentMark && (hasComma || _table.likelyDecimalMark == ','))
            warn(*unclear, fill(Text::tr("%1 could hold a decimal mark or a thousands mark. It was read as "
                                         "%2; set the decimal mark (--decimal) if that is wrong."),
                                cellAt(*unclear), (mark == '.' ? withDot : withComma).values[*unclear]));
        return mark == '.' ? withDot : withComma;
    }

    /// A few strays among many values are typing slips; among few values they are categories like "4+".
    bool accept(const Reading& reading, const QString& strayCause) {
        if (reading.strays.empty())
            return reading.parsed > 0 || _chosenKind ||
                   !_cells.any([](std::string_view cell) { return !cell.empty(); });
        const int first = reading.strays.front();
        if (_chosenKind ||
            (reading.parsed >= 4 * std::ssize(reading.strays) && distinctUpTo(reading.values, 13) > 12)) {
            warn(first, fill(strayCause, cellAt(first), reading.strays.size()));
            return true;
        }
        if (reading.parsed > std::ssize(reading.strays))
            warn(first, fill(Text::tr("%1 is unlike the other values, so they were all read as categories. "
                                      "Mark it as unknown (--unknown) if it is."),
                             cellAt(first)));
        return false;
    }

    std::optional<Column> asNumbers() {
        Reading reading = bestNumbers();
        if (!_chosenKind && !reading.strays.empty() && showsCodes(reading.strays))
            return std::nullopt;
        if (!accept(reading, Text::tr("%1 is not a number. Such cells (%2) were read as unknown.")))
            return std::nullopt;
        const Rows infinite =
            rowsWhere(allRows(_cells.size()), [&](int row) { return std::isinf(reading.values[row]); });
        if (!infinite.empty())
            warn(infinite.front(), fill(Text::tr("%1 is infinite. Such cells (%2) were read as unknown."),
                                        cellAt(infinite.front()), infinite.size()));
        for (const int row : infinite)
            reading.values[row] = notANumber;
        return Column{.name = _name, .numbers = std::move(reading.values)};
    }

    std::optional<Column> asDates() {
        const auto read = [&](DateOrder order) {
            return _cells.read(
                [&](std::string_view cell) {
                    const auto serial = _hasSerialDates ? parseSerialDate(cell) : std::nullopt;
                    return serial ? serial : parseDate(cell, order);
                },
                _chosenKind.has_value());
        };
        Reading reading = read(_options.dateOrder.value_or(DateOrder::DayFirst));
        if (!_options.dateOrder) {
            Reading monthFirst = read(DateOrder::MonthFirst);
            if (monthFirst.parsed > reading.parsed)
                reading = std::move(monthFirst);
            else if (const auto unclear = firstDifference(reading, monthFirst);
                     unclear && monthFirst.parsed == reading.parsed)
                warn(*unclear, fill(Text::tr("%1 could be day first or month first. It was read day first; "
                                             "set the date order (--dates) if that is wrong."),
                                    cellAt(*unclear)));
        }
        if (!accept(reading, Text::tr("%1 is not a date. Such cells (%2) were read as unknown.")))
            return std::nullopt;
        Column column{.name = _name, .kind = ColumnKind::Date, .numbers = std::move(reading.values)};
        if (_hasSerialDates) {
            const int row = rowsWhere(allRows(_cells.size()), [&](int each) {
                                return parseSerialDate(_cells[each]).has_value();
                            }).front();
            warn(row, fill(Text::tr("%1 was read as Excel's number for the date %2. If it is a plain number, "
                                    "say so (--number)."),
                           cellAt(row), column.cell(row)));
        }
        return column;
    }

    Column asWords() {
        const bool tidily = _declared != ColumnType::Levels &&
                            _options.kinds.value(_name, ColumnKind::Text) != ColumnKind::Category;
        Column column = categoriesOf(
            _name, _cells.size(), [&](int row) { return _cells[row]; }, tidily);
        const qsizetype levels = column.levels.size();
        const qsizetype known = column.size() - column.missing();
        const bool nearUnique =
            levels > 2000 || (levels > 20 && 2 * levels > known) || (levels >= 5 && levels == known);
        column.kind = _chosenKind.value_or(nearUnique ? ColumnKind::Text : ColumnKind::Category);
        // A few numbers do as well as classes.
        constexpr qsizetype fewNumbers = 12;
        if (!_chosenKind && _declared == ColumnType::Strings && levels > fewNumbers &&
            !_cells.any(isPaddedCode) &&
            !_cells.any([](std::string_view cell) { return !cell.empty() && !parsePlainNumber(cell); }))
            warn(0, Text::tr("the file stores the numbers as text, and so they were read. If they are "
                             "amounts, say so (--number)."));
        return column;
    }

    const RawTable& _table;
    const Rows& _rows;
    QString _name;
    ColumnType::Cells _declared;
    const ImportOptions& _options;
    std::optional<char> _evidentMark;
    Cells _cells;
    QStringList& _warnings;
    std::optional<ColumnKind> _chosenKind;
    bool _hasSerialDates = false;
};

/// The same map, keyed by the table's own spelling of each name. Other names may be another table's.
template <typename Value>
QMap<QString, Value> withTableNames(const QMap<QString, Value>& byName, const RawTable& table) {
    const QStringList names = table.names();
    QMap<QString, Value> matched;
    for (const auto& [name, value] : byName.asKeyValueRange())
        if (const auto place = findName(names, name))
            matched[names[*place]] = value;
    return matched;
}

} // namespace

QString nameWords(const QString& name) {
    static const QRegularExpression boundary("(?<=[a-z])(?=[A-Z])|[^\\p{L}\\p{N}]+");
    return name.split(boundary, Qt::SkipEmptyParts).join('_').toLower();
}

void typeColumns(const RawTable& table, const Rows& rows, std::optional<int> idColumn,
                 const ImportOptions& options, Dataset& dataset, const Progress& progress) {
    ImportOptions matched = options;
    matched.kinds = withTableNames(options.kinds, table);
    matched.unknown = withTableNames(options.unknown, table);
    matched.notUnknown = withTableNames(options.notUnknown, table);
    matched.merged = withTableNames(options.merged, table);
    const std::optional<char> evidentMark = evidentDecimalMark(table);
    const Rows places =
        rowsWhere(allRows(std::ssize(table.columns)), [&](int place) { return place != idColumn; });
    std::vector<Column>& columns = dataset.columns;
    columns.resize(places.size());
    std::vector<QStringList> unknownWords(places.size());
    std::vector<QStringList> notes(places.size());
    parallelFor(std::ssize(places), [&](Index i) {
        progress.report(Text::tr("Reading the columns"),
                        static_cast<double>(i) / static_cast<double>(places.size()));
        ColumnTyper typer(table, rows, table.columns[places[i]], matched, evidentMark, notes[i]);
        columns[i] = typer.type();
        unknownWords[i] = columns[i].missing() > 0 ? typer.unknownWords() : QStringList();
    });
    QStringList ignored;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        dataset.warnings += notes[i];
        if (!unknownWords[i].isEmpty())
            dataset.unknownWords[columns[i].name] = unknownWords[i];
        if (columns[i].startsIgnored)
            ignored << columns[i].name;
    }
    if (!ignored.isEmpty())
        dataset.warnings << fill(
            Text::tr("These columns could identify people, so they start as ignored: %1."),
            listSome(ignored, 30));
}

} // namespace gv
