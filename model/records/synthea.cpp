#include "model/records/synthea.h"

#include "model/io/byte_source.h"
#include "model/io/cell_values.h"
#include "model/io/table_reader.h"

#include <QDir>

namespace gv {
namespace {

QString tableName(const QString& path) {
    return QFileInfo(path).baseName().toLower();
}

/// A table whose cells are read by column name.
class NamedTable {
public:
    NamedTable(const QString& path, const Progress& progress) : _reader(path, {}, progress) {
        for (const QString& name : _reader.readHeader())
            _names << name.toUpper();
    }

    /// The first of these columns that the table has, or -1.
    qsizetype find(const QStringList& names) const {
        for (const QString& name : names)
            if (_names.contains(name))
                return _names.indexOf(name);
        return -1;
    }
    qsizetype require(const QStringList& names) const {
        if (find(names) < 0)
            throwUnknownColumn(_reader.path(), names.first(), _names);
        return find(names);
    }

    bool next() { return _reader.next(_row); }
    std::int64_t line() const { return _row.line; }
    QStringList warnings() const { return _reader.warnings(); }
    std::string_view raw(qsizetype column) const {
        return column < 0 || meansUnknown(_row.cells[column]) ? std::string_view() : _row.cells[column];
    }
    QString text(qsizetype column) const { return asText(raw(column)); }

    /// Synthea writes ISO dates; a spreadsheet that saved the file again may not have.
    std::optional<double> day(qsizetype column) {
        if (raw(column) == _lastDate)
            return _lastDay;
        _lastDate = raw(column);
        const auto monthFirst = parseDate(_lastDate, DateOrder::MonthFirst);
        const auto dayFirst = parseDate(_lastDate, DateOrder::DayFirst);
        if (monthFirst.has_value() != dayFirst.has_value())
            _dayFirst = dayFirst.has_value();
        return _lastDay = _dayFirst ? dayFirst : monthFirst;
    }

private:
    TableReader _reader;
    QStringList _names;
    Row _row;
    std::string _lastDate;
    std::optional<double> _lastDay;
    bool _dayFirst = false;
};

void readPatients(const QString& path, RecordBuilder& records, const Progress& progress) {
    NamedTable table(path, progress);
    const qsizetype id = table.require({"ID", "PATIENT"});
    const auto text = [&](const char* name) { return table.text(table.find({name})); };
    const auto day = [&](const char* name) {
        const auto value = table.day(table.find({name}));
        if (!value && !text(name).isEmpty())
            throw InputError(path, table.line(), fill(Text::tr("%1 is not a date."), quoted(text(name))));
        return value;
    };
    while (table.next())
        records.addPatient({table.text(id), text("GENDER").toUpper(), text("MARITAL").toUpper(),
                            text("RACE").toLower(), text("ETHNICITY").toLower(), text("CITY"),
                            day("BIRTHDATE"), day("DEATHDATE"), !text("DEATHDATE").isEmpty()},
                           path, table.line());
    records.warnings += table.warnings();
}

void readEvents(const QString& path, RecordBuilder& records, const Progress& progress) {
    NamedTable table(path, progress);
    const QString name = tableName(path);
    const qsizetype patient = table.require({"PATIENT"});
    const qsizetype description = table.require({"DESCRIPTION", "MODALITY_DESCRIPTION"});
    const qsizetype date = table.find({"DATE", "START"});
    const qsizetype site = table.find({"BODYSITE_DESCRIPTION"});
    const qsizetype reason = table.find({"REASONDESCRIPTION"});
    const qsizetype value = name == "observations" ? table.require({"VALUE"}) : -1;
    const qsizetype unit = table.find({"UNITS"});
    const qsizetype type = table.find({"TYPE"});
    while (table.next()) {
        const EventSource source{table.text(patient), table.day(date), path, table.line()};
        if (value < 0) {
            records.addText(source, table.text(description) + ' ' + table.text(site), name == "conditions");
            records.addText(source, table.text(reason));
            continue;
        }
        const auto number =
            parseNumber(table.raw(value), table.raw(value).find('.') == std::string_view::npos ? ',' : '.');
        if (number && table.raw(type) != "text")
            records.addMeasurement(source, table.text(description), table.text(unit), *number);
        else
            records.addAnswer(source, table.text(description), table.text(value));
    }
    records.warnings += table.warnings();
}

} // namespace

bool isSyntheaTable(const QString& path) {
    static const QStringList tables{"patients",    "allergies",    "careplans",       "conditions",
                                    "devices",     "encounters",   "imaging_studies", "immunizations",
                                    "medications", "observations", "procedures"};
    return formatSuffix(path) == "csv" && tables.contains(tableName(path));
}

void readSynthea(const QString& folder, const QStringList& files, RecordBuilder& records,
                 const Progress& progress) {
    if (std::none_of(files.begin(), files.end(),
                     [](const QString& path) { return tableName(path) == "patients"; }))
        throw InputError(
            QDir(folder).filePath("patients.csv"),
            Text::tr("there is no such file. A Synthea export needs it to say who the patients are."));
    for (const QString& path : files)
        (tableName(path) == "patients" ? readPatients : readEvents)(path, records, progress);
}

} // namespace gv
