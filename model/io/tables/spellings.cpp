#include "model/io/tables/spellings.h"

#include <QRegularExpression>

#include <map>
#include <unordered_map>

namespace gv {
namespace {

QString tidySpelling(std::string_view cell) {
    return asText(cell).simplified().normalized(QString::NormalizationForm_C);
}

/// What is left of a level once the slips of typing are taken out.
QString levelKey(std::string_view cell) {
    static const QRegularExpression slips(R"(\p{Cf}|(?<=[\pL\pN)])\s*[.,;。]+$)");
    static const QRegularExpression dash(R"([\p{Pd}−])");
    static const QRegularExpression apostrophe("[‘’ʼ]");
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == ' ';
    };
    QString key = asText(cell).normalized(QString::NormalizationForm_KC).toCaseFolded();
    if (!std::all_of(cell.begin(), cell.end(), isPlain))
        key.replace(dash, "-").replace(apostrophe, "'").remove(slips);
    return key.simplified();
}

/// A number has only one spelling in this form: plain digits, with no zero to spare.
bool isShortestNumber(std::string_view cell, double value) {
    constexpr std::size_t exactDigits = 15;
    cell.remove_prefix(cell.starts_with('-') ? 1 : 0);
    const auto digits = static_cast<std::size_t>(
        std::count_if(cell.begin(), cell.end(), [](char letter) { return letter >= '0' && letter <= '9'; }));
    if (cell.empty() || cell.size() > exactDigits || cell[0] == '.' ||
        (cell[0] == '0' && cell.size() > 1 && cell[1] != '.'))
        return false;
    // In a whole number, a point is a thousands mark or has only zeros after it.
    return digits == cell.size() || (digits + 1 == cell.size() && cell.find('.') != std::string_view::npos &&
                                     cell.back() != '0' && std::floor(value) != value);
}

} // namespace

Column categoriesOf(const QString& name, int rows, const CellAt& cell, bool tidily) {
    std::unordered_map<std::string_view, int> counts;
    for (int row = 0; row < rows; ++row)
        ++counts[cell(row)];
    counts.erase("");
    std::map<std::pair<QString, QString>, std::vector<std::pair<int, std::string_view>>> levels;
    for (const auto& [spelling, count] : counts)
        levels[{levelKey(spelling), tidily ? QString() : tidySpelling(spelling)}].emplace_back(-count,
                                                                                               spelling);
    // A column of "a" and "A" alone was surely meant to have two classes.
    if (tidily && levels.size() == 1 && counts.size() > 1)
        return categoriesOf(name, rows, cell, false);
    Column column{.name = name, .kind = ColumnKind::Category};
    std::unordered_map<std::string_view, int> codes{{"", -1}};
    for (const auto& [key, variants] : levels) {
        for (const auto& variant : variants)
            codes[variant.second] = static_cast<int>(column.levels.size());
        column.levels << tidySpelling(std::min_element(variants.begin(), variants.end())->second);
    }
    for (int row = 0; row < rows; ++row)
        column.codes.push_back(codes[cell(row)]);
    return column;
}

std::optional<MergedSpellings> keepSpellings(Column& column, const CellAt& cell) {
    // Rounding leaves -0.0 beside 0.0, which no one takes for two codes.
    const auto written = [&](int row) {
        const std::string_view text = cell(row);
        return text.substr(text.starts_with('-') && column.isNumeric() && column.numbers[row] == 0 ? 1 : 0);
    };
    const auto valueAt = [&](int row) {
        return !column.isKnown(row) ? HUGE_VAL
                                    : (column.isNumeric() ? column.numbers[row] : column.codes[row]);
    };
    // For a value, its first row and, if there is one, the first that spells it otherwise.
    std::unordered_map<double, std::pair<int, int>> firstRows;
    std::map<int, int> clashes;
    // Most numbers are in their shortest form, and those need only be looked up.
    for (const bool shortest : {false, true}) {
        for (int row = 0;
             row < column.size() && (!shortest || (column.kind == ColumnKind::Number && !firstRows.empty()));
             ++row) {
            const bool known = column.isKnown(row);
            if ((known && column.kind == ColumnKind::Date) ||
                (known && column.isNumeric() && isShortestNumber(written(row), column.numbers[row])) !=
                    shortest)
                continue;
            const auto first =
                shortest ? firstRows.find(valueAt(row)) : firstRows.try_emplace(valueAt(row), row, -1).first;
            if (first != firstRows.end() && first->second.second < 0 &&
                written(first->second.first) != written(row)) {
                first->second.second = row;
                clashes[std::max(row, first->second.first)] = std::min(row, first->second.first);
            }
        }
    }
    std::unordered_map<std::string_view, int> places;
    for (int row = 0; row < column.size() && !clashes.empty(); ++row) {
        const auto first = firstRows.find(valueAt(row));
        const bool merged = first != firstRows.end() && first->second.second >= 0;
        if (merged && places.try_emplace(written(row), column.spellings.size()).second)
            column.spellings << asText(written(row));
        column.spelt.push_back(merged ? places[written(row)] : -1);
    }
    std::erase_if(clashes, [&](const auto& clash) { return !column.isKnown(clash.first); });
    if (clashes.empty())
        return std::nullopt;
    constexpr qsizetype mostExamples = 5;
    QStringList examples;
    for (auto clash = clashes.begin(); clash != clashes.end() && examples.size() < mostExamples; ++clash)
        examples << quoted(asText(written(clash->second))) + " = " + quoted(asText(written(clash->first)));
    return MergedSpellings{clashes.begin()->first,
                           examples.join(", ") + (std::ssize(clashes) > mostExamples ? ", …" : "")};
}

QStringList mergeLevels(Column& column, const QStringList& names, const CellAt& cell) {
    QMap<QString, QString> wanted;
    for (const QString& name : names)
        wanted[levelKey(name.toStdString())] = name.simplified();
    wanted.remove({});
    const QString merged = wanted.values().join(" / ");
    QMap<QString, QString> absent = wanted;
    std::vector<std::string> levels;
    for (const QString& level : std::as_const(column.levels)) {
        const QString key = levelKey(level.toStdString());
        levels.push_back((wanted.contains(key) ? merged : level).toStdString());
        absent.remove(key);
    }
    const Column renamed = categoriesOf(
        column.name, static_cast<int>(levels.size()),
        [&](int level) { return std::string_view(levels[level]); }, false);
    column.levels = renamed.levels;
    for (int& code : column.codes)
        code = code < 0 ? code : renamed.codes[code];
    column.spelt.clear();
    column.spellings.clear();
    keepSpellings(column, cell);
    return absent.values();
}

std::optional<std::pair<int, int>> lookalikeLevels(const QStringList& levels) {
    // Accents, markup, and what parts or ends words.
    static const QRegularExpression ornament(
        R"(\p{Mn}|</?[a-z]+>|&nbsp;?|\*\*|\x1B\[[\d;]*m|(?<=[\pL\p{Mn}])[-_ .'/]+(?=\pL)|(?<=\pL)[!?*]+$)");
    static const QHash<QString, QString> synonyms{
        {"y", "yes"}, {"true", "yes"}, {"1", "yes"},    {"n", "no"},     {"false", "no"},
        {"0", "no"},  {"m", "male"},   {"man", "male"}, {"f", "female"}, {"woman", "female"}};
    QHash<QString, int> firsts;
    for (int level = 0; level < levels.size(); ++level) {
        QString key =
            levelKey(levels[level].toStdString()).normalized(QString::NormalizationForm_D).remove(ornament);
        key = synonyms.value(key, key);
        if (firsts.contains(key))
            return std::pair(firsts[key], level);
        firsts[key] = level;
    }
    return std::nullopt;
}

} // namespace gv
