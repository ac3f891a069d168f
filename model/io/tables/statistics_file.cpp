#include "model/io/tables/statistics_file.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/npy.h"
#include "model/io/tables/raw_table.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

#include <charconv>
#include <map>
#include <readstat.h>
#include <set>

namespace gv {
namespace {

using ParseFile = readstat_error_t (*)(readstat_parser_t*, const char*, void*);
/// From a code, as its cell spells it, to its label.
using ValueLabels = std::map<std::string, std::string, std::less<>>;

ParseFile parserOf(const QString& path) {
    static const QHash<QString, ParseFile> parsers{
        {"dta", readstat_parse_dta},           {"sav", readstat_parse_sav},
        {"zsav", readstat_parse_sav},          {"por", readstat_parse_por},
        {"sas7bdat", readstat_parse_sas7bdat}, {"sas7bcat", readstat_parse_sas7bcat},
        {"xpt", readstat_parse_xport},         {"xport", readstat_parse_xport}};
    return parsers.value(formatSuffix(path));
}

/// How a variable counts time.
struct TimeScale {
    QDate origin;
    double unitsPerDay = 1;
};

/// Only its display format marks a variable as a date.
std::optional<TimeScale> timeScaleOf(const QString& format, bool isSpss) {
    static const QRegularExpression spss("^([AEJS]?DATE|DATETIME|YMDHMS)[\\d.]*$");
    static const QRegularExpression sasSeconds(
        "^(DATETIME|DATEAMPM|DTDATE|MDYAMPM|NLDATM|([BE]|IS)8601D[NTXZ])[\\d.]*$");
    static const QRegularExpression days("^%-?t?d|^(DATE|(YYMMDD|MMDDYY|DDMMYY)[BCDNPS]?|MONYY|YYMON|WEEKDAT["
                                         "EX]|WORDDAT[EX]|NLDATE|JULIAN|([BE]|IS)8601DA)[\\d.]*$");
    static const QRegularExpression stataMilliseconds("^%-?t[cC]");
    constexpr double seconds = 86'400;
    if (isSpss)
        return format.contains(spss) ? std::optional(TimeScale{{1582, 10, 14}, seconds}) : std::nullopt;
    if (format.contains(stataMilliseconds))
        return TimeScale{{1960, 1, 1}, 1000 * seconds};
    if (format.contains(sasSeconds))
        return TimeScale{{1960, 1, 1}, seconds};
    return format.contains(days) ? std::optional(TimeScale{{1960, 1, 1}, 1}) : std::nullopt;
}

std::string spellingOf(readstat_value_t value) {
    if (readstat_value_is_tagged_missing(value) != 0)
        return declaredUnknown(std::string{'.', readstat_value_tag(value)});
    if (readstat_value_is_system_missing(value) != 0)
        return {};
    if (readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING)
        return readstat_string_value(value) != nullptr ? std::string(trimmed(readstat_string_value(value)))
                                                       : "";
    if (readstat_value_type(value) != READSTAT_TYPE_FLOAT)
        return numberText(readstat_double_value(value));
    // As a double, the float 0.1 would be 0.10000000149.
    std::array<char, 64> digits{};
    return {digits.begin(),
            std::to_chars(digits.begin(), digits.end(), readstat_float_value(value), std::chars_format::fixed)
                .ptr};
}

class StatisticsSource : public RowSource {
public:
    StatisticsSource(QString path, const QString& encoding, Progress progress)
        : _path(std::move(path)), _encoding(encoding.toLatin1()), _progress(std::move(progress)),
          _size(QFileInfo(_path).size()),
          _isSpss(parserOf(_path) == readstat_parse_sav || parserOf(_path) == readstat_parse_por) {
        requireReadableFile(_path);
        if (_path.endsWith(".gz", Qt::CaseInsensitive))
            throw InputError(_path, Text::tr("unpack this file first. Only text is read from gzip."));
        if (parserOf(_path) == readstat_parse_xport)
            requireOneWholeTable();
        parse(_path);
        if (parserOf(_path) == readstat_parse_sas7bdat)
            readCatalog();
        _rows = _variables.empty() ? 0 : _variables[0].cells.size();
        for (Variable& variable : _variables) {
            if (variable.cells.size() != _rows)
                throwUnsound(_path, READSTAT_ERROR_ROW_WIDTH_MISMATCH);
            chooseLabels(variable);
        }
    }

    bool next(Row& row) override {
        if (_line > _rows || _variables.empty())
            return false;
        row = {.line = _line};
        for (const Variable& variable : _variables)
            _textBytes += std::ssize(row.cells.emplace_back(_line == 0 ? variable.cells.name.toStdString()
                                                                       : cellOf(variable, _line - 1)));
        // One long label can stand in any number of cells.
        requireSaneUnpacking(_path, _size, _textBytes);
        ++_line;
        return true;
    }

    QStringList warnings() const override { return _warnings; }
    bool hasSchema() const override { return true; }
    ColumnType typeOf(std::size_t column) const override { return _variables.at(column).cells.type; }

private:
    struct Variable {
        RawColumn cells;
        std::string labelSet;
        std::optional<TimeScale> time;
        /// Those that stand in for their codes.
        ValueLabels labels = {};
    };

    [[noreturn]] static void throwUnsound(const QString& path, readstat_error_t error) {
        const bool ofText = error >= READSTAT_ERROR_CONVERT && error <= READSTAT_ERROR_CONVERT_LONG_STRING;
        throw InputError(path, ofText || error == READSTAT_ERROR_UNSUPPORTED_CHARSET
                                   ? Text::tr("its text cannot be decoded. Name its encoding (--encoding).")
                                   : fill(Text::tr("this is not a sound Stata, SPSS or SAS file: %1."),
                                          readstat_error_message(error)));
    }

    /// A transport file has no row count, so ReadStat would read a second table as rows, and a cut one as
    /// whole.
    void requireOneWholeTable() const {
        constexpr int recordBytes = 80;
        QFile file(_path);
        file.open(QIODevice::ReadOnly);
        if (file.peek(14) == "**COMPRESSED**")
            throw InputError(
                _path, Text::tr("this is SAS's CPORT format, not XPORT. Convert it with PROC CIMPORT."));
        int members = 0;
        for (QByteArray record; (record = file.read(recordBytes)).size() == recordBytes;
             _progress.throwIfStopped())
            members += record.startsWith("HEADER RECORD*******MEMB") ? 1 : 0;
        if (members > 1)
            throw InputError(
                _path,
                fill(Text::tr("the file holds %1 tables. Export each to a file of its own."), members));
        if (_size % recordBytes != 0)
            throwUnsound(_path, READSTAT_ERROR_READ);
    }

    /// No exception may pass through ReadStat's frames.
    template <auto handle, typename... Arguments>
    static int guarded(Arguments... arguments, void* context) {
        auto& source = *static_cast<StatisticsSource*>(context);
        try {
            if (!source._failure)
                (source.*handle)(arguments...);
        } catch (...) {
            source._failure = std::current_exception();
        }
        return source._failure ? READSTAT_HANDLER_ABORT : READSTAT_HANDLER_OK;
    }

    void parse(const QString& path) {
        const std::unique_ptr<readstat_parser_t, void (*)(readstat_parser_t*)> parser(readstat_parser_init(),
                                                                                      readstat_parser_free);
        readstat_set_metadata_handler(parser.get(),
                                      guarded<&StatisticsSource::checkSize, readstat_metadata_t*>);
        readstat_set_variable_handler(
            parser.get(), guarded<&StatisticsSource::addVariable, int, readstat_variable_t*, const char*>);
        readstat_set_value_handler(
            parser.get(), guarded<&StatisticsSource::addValue, int, readstat_variable_t*, readstat_value_t>);
        readstat_set_value_label_handler(
            parser.get(), guarded<&StatisticsSource::addLabel, const char*, readstat_value_t, const char*>);
        readstat_set_progress_handler(parser.get(), guarded<&StatisticsSource::report, double>);
        if (!_encoding.isEmpty())
            readstat_set_file_character_encoding(parser.get(), _encoding.constData());
        const readstat_error_t error =
            parserOf(path)(parser.get(), QFile::encodeName(path).constData(), this);
        if (_failure)
            std::rethrow_exception(_failure);
        if (error != READSTAT_OK)
            throwUnsound(path, error);
    }

    /// SAS keeps value labels in a file of their own.
    void readCatalog() {
        const QFileInfo file(_path);
        for (const QString& name : {file.completeBaseName(), QStringLiteral("formats")})
            if (const QString catalog = file.dir().filePath(name + ".sas7bcat"); QFileInfo::exists(catalog))
                return parse(catalog);
    }

    void report(double share) {
        _progress.report(fill(Text::tr("Reading %1"), QFileInfo(_path).fileName()), share);
    }

    void checkSize(readstat_metadata_t* metadata) {
        requireTableSize(_path, std::max(0, readstat_get_row_count(metadata)),
                         std::max(0, readstat_get_var_count(metadata)));
    }

    std::string checkedText(std::string text) const {
        if (!QByteArrayView(text).isValidUtf8())
            throwUnsound(_path, READSTAT_ERROR_CONVERT);
        return text;
    }

    void addVariable(int /*index*/, readstat_variable_t* variable, const char* labelSet) {
        const bool isText = readstat_variable_get_type_class(variable) == READSTAT_TYPE_CLASS_STRING;
        const auto time =
            isText ? std::nullopt : timeScaleOf(readstat_variable_get_format(variable), _isSpss);
        const auto cells = isText || time ? ColumnType::Strings : ColumnType::Numbers;
        _variables.push_back({RawColumn(asText(readstat_variable_get_name(variable)), {cells}),
                              labelSet != nullptr ? labelSet : "", time});
        requireTableSize(_path, 1, std::ssize(_variables));
    }

    void addValue(int row, readstat_variable_t* variable, readstat_value_t value) {
        const auto place = static_cast<std::size_t>(readstat_variable_get_index(variable));
        if (place >= _variables.size())
            throwUnsound(_path, READSTAT_ERROR_COLUMN_COUNT_MISMATCH);
        const std::string cell = checkedText(spellingOf(value));
        const bool declared = !cell.empty() && readstat_value_is_defined_missing(value, variable) != 0;
        _variables[place].cells.add(declared ? declaredUnknown(cell) : cell);
        if (place == 0) {
            requireTableSize(_path, row + 1, std::ssize(_variables));
            _progress.throwIfStopped();
        }
        requireSaneUnpacking(_path, _size, _codeBytes += 1 + std::ssize(cell));
    }

    void addLabel(const char* labelSet, readstat_value_t value, const char* label) {
        if (labelSet != nullptr && label != nullptr && !trimmed(label).empty())
            _labelSets[labelSet][std::string(asWritten(spellingOf(value)))] =
                checkedText(std::string(trimmed(label)));
    }

    /// A variable holds classes if most of its values have a label. A few labels among numbers mark such
    /// things as the ends of a scale, or "80 and over".
    void chooseLabels(Variable& variable) {
        const auto set = _labelSets.find(variable.labelSet);
        if (set == _labelSets.end() || variable.time)
            return;
        std::set<std::string_view> unlabelled;
        std::map<std::string, int> uses;
        for (int row = 0; row < _rows; ++row) {
            const std::string_view code = variable.cells[row];
            if (code.empty() || asWritten(code) != code)
                continue;
            if (const auto label = set->second.find(code);
                label == set->second.end() && unlabelled.size() <= set->second.size())
                unlabelled.insert(code);
            else if (label != set->second.end() && variable.labels.insert(*label).second)
                ++uses[label->second];
        }
        QStringList named;
        for (auto& [code, label] : variable.labels) {
            named << asText(code) + " = " + asText(label);
            // Two codes with one label are still two classes.
            if (uses[label] > 1 || unlabelled.contains(label))
                label.append(" (").append(code).append(")");
        }
        if (variable.labels.size() > unlabelled.size()) {
            variable.cells.type.cells = ColumnType::Levels;
        } else if (!std::exchange(variable.labels, {}).empty()) {
            _warnings << fill(
                Text::tr("%1: only some values of %2 have a label, so its codes were kept: %3. Mark any "
                         "that means no answer as unknown (--unknown)."),
                _path, quoted(variable.cells.name), listSome(named));
        }
    }

    static std::string cellOf(const Variable& variable, int row) {
        const std::string_view code = variable.cells[row];
        if (const auto label = variable.labels.find(code); label != variable.labels.end())
            return label->second;
        constexpr double mostDays = 4e6;
        if (const auto count = variable.time ? parsePlainNumber(code) : std::nullopt;
            count && std::abs(*count / variable.time->unitsPerDay) < mostDays)
            return variable.time->origin
                .addDays(static_cast<qint64>(std::floor(*count / variable.time->unitsPerDay)))
                .toString(Qt::ISODate)
                .toStdString();
        return std::string(code);
    }

    QString _path;
    QByteArray _encoding;
    Progress _progress;
    std::int64_t _size;
    bool _isSpss;
    std::vector<Variable> _variables;
    std::map<std::string, ValueLabels> _labelSets;
    std::exception_ptr _failure;
    QStringList _warnings;
    std::int64_t _codeBytes = 0;
    std::int64_t _textBytes = 0;
    int _rows = 0;
    int _line = 0;
};

} // namespace

bool isStatisticsFile(const QString& path) {
    return parserOf(path) != nullptr;
}

std::unique_ptr<RowSource> openStatisticsFile(const QString& path, const QString& encoding,
                                              const Progress& progress) {
    return std::make_unique<StatisticsSource>(path, encoding, progress);
}

} // namespace gv
