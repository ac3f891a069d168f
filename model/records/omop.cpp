#include "model/records/omop.h"

#include "model/base/error.h"
#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/line_reader.h"
#include "model/io/tables/cell_values.h"
#include "model/io/tables/parquet.h"
#include "model/records/named_table.h"

#include <QDate>

namespace gv {
namespace {

/// The tables of events, each with the word that starts its columns' names.
const QMap<QString, QString>& eventTables() {
    static const QMap<QString, QString> tables{
        {"condition_occurrence", "condition"}, {"drug_exposure", "drug"},
        {"procedure_occurrence", "procedure"}, {"measurement", "measurement"},
        {"observation", "observation"},        {"visit_occurrence", "visit"},
        {"device_exposure", "device"}};
    return tables;
}

/// A whole number that pandas saved as a float is still that number.
QString keyIn(const NamedTable& table, qsizetype column) {
    return asText(wholeNumberOfFloat(table.raw(column)).value_or(std::string(table.raw(column))));
}

class OmopReader {
public:
    OmopReader(QStringList files, QString encoding, RecordBuilder& records, const Progress& progress)
        : _files(std::move(files)), _encoding(std::move(encoding)), _records(records), _progress(progress) {}

    void read() {
        // The whole vocabulary has millions of rows, so only the names in use are kept.
        for (const QString& name : eventTables().keys() + QStringList{"person"})
            forEachPart(name, &OmopReader::noteConcepts);
        for (const QString& path : std::as_const(_files))
            if (tableName(path) == "concept")
                readConcepts(path);
        forEachPart("death", &OmopReader::readDeaths);
        forEachPart("person", &OmopReader::readPeople);
        for (const QString& name : eventTables().keys())
            forEachPart(name, &OmopReader::readEvents);
        if (!_unnamed.empty())
            _records.warnings << fill(
                Text::tr("%1 concepts are not in the concept table, so their numbers stand for their names."),
                _unnamed.size());
    }

private:
    void forEachPart(const QString& name, void (OmopReader::*visit)(NamedTable&)) {
        for (const QString& path : std::as_const(_files)) {
            if (tableName(path) != name)
                continue;
            NamedTable table(path, _encoding, _progress);
            (this->*visit)(table);
            (_records.warnings += table.warnings()).removeDuplicates();
        }
    }

    void noteConcepts(NamedTable& table) {
        const Rows columns = rowsWhere(allRows(table.names().size()), [&](int place) {
            return table.names()[place].endsWith("_CONCEPT_ID");
        });
        while (table.next())
            for (const int column : columns)
                _concepts[keyIn(table, column)];
    }

    void name(const QString& id, const QString& text) {
        if (const auto used = _concepts.find(id); used != _concepts.end())
            *used = text;
    }

    /// Athena's vocabulary is separated by tabs, and its quotes are ordinary letters.
    bool readAthenaConcepts(const QString& path) {
        LineReader lines(path, _progress, _encoding);
        std::string line;
        if (!lines.next(line) || !asText(line).startsWith("concept_id\tconcept_name", Qt::CaseInsensitive))
            return false;
        while (lines.next(line)) {
            const QString text = asText(line);
            name(text.section('\t', 0, 0), text.section('\t', 1, 1));
        }
        _records.warnings += lines.warnings();
        return true;
    }

    void readConcepts(const QString& path) {
        if (!isParquetFile(path) && readAthenaConcepts(path))
            return;
        NamedTable table(path, _encoding, _progress);
        const qsizetype id = table.require({"concept_id"});
        const qsizetype text = table.require({"concept_name"});
        while (table.next())
            name(keyIn(table, id), table.text(text));
        _records.warnings += table.warnings();
    }

    /// Empty for the concept 0, which means that nothing matched.
    QString conceptIn(const NamedTable& table, qsizetype column) {
        const QString id = keyIn(table, column);
        if (id.isEmpty() || id == "0")
            return {};
        // The standard concepts of gender, race, ethnicity and visits, which small vocabularies leave out.
        static const QHash<QString, QString> common{{"8507", "MALE"},
                                                    {"8532", "FEMALE"},
                                                    {"8527", "White"},
                                                    {"8516", "Black or African American"},
                                                    {"8515", "Asian"},
                                                    {"8657", "American Indian or Alaska Native"},
                                                    {"8557", "Native Hawaiian or Other Pacific Islander"},
                                                    {"38003563", "Hispanic or Latino"},
                                                    {"38003564", "Not Hispanic or Latino"},
                                                    {"9201", "Inpatient Visit"},
                                                    {"9202", "Outpatient Visit"},
                                                    {"9203", "Emergency Room Visit"}};
        if (const QString text = _concepts.value(id); !text.isEmpty() || common.contains(id))
            return text.isEmpty() ? common[id] : text;
        _unnamed.insert(id);
        return "concept " + id;
    }

    void readDeaths(NamedTable& table) {
        const qsizetype person = table.require({"person_id"});
        const qsizetype date = table.find({"death_date", "death_datetime"});
        while (table.next())
            _deaths[keyIn(table, person)] = table.checkedDay(date);
    }

    /// Only the year is required. What is missing is put in the middle.
    static std::optional<double> birthIn(NamedTable& table) {
        const auto part = [&](const char* column, double otherwise) {
            return static_cast<int>(
                std::clamp(table.number(table.find({column})).value_or(otherwise), 0.0, 9999.0));
        };
        const int month = part("month_of_birth", 0);
        const QDate date(part("year_of_birth", 0), month > 0 ? month : 7,
                         part("day_of_birth", month > 0 ? 15 : 1));
        const std::optional<double> exact = table.checkedDay(table.find({"birth_datetime"}));
        return exact || !date.isValid() ? exact : static_cast<double>(QDate(1970, 1, 1).daysTo(date));
    }

    void readPeople(NamedTable& table) {
        const qsizetype person = table.require({"person_id"});
        const auto fact = [&](const char* column) {
            const QString text = conceptIn(table, table.find({column})).toLower();
            return text == "unknown" || text == "no matching concept" ? QString() : text;
        };
        while (table.next()) {
            const QString id = keyIn(table, person);
            const QString gender = fact("gender_concept_id");
            _records.addPatient(
                {.id = id,
                 .gender = gender == "male" || gender == "female" ? gender.left(1).toUpper() : gender,
                 .race = fact("race_concept_id"),
                 .ethnicity = fact("ethnicity_concept_id"),
                 .born = birthIn(table),
                 .died = _deaths.value(id),
                 .deceased = _deaths.contains(id)},
                table.path(), table.line());
        }
    }

    void readEvents(NamedTable& table) {
        const QString tableKey = tableName(table.path());
        const QString word = eventTables()[tableKey];
        const qsizetype person = table.require({"person_id"});
        const qsizetype standard = table.require({word + "_concept_id"});
        const qsizetype original = table.find({word + "_source_concept_id"});
        // A visit's source value is its id at the hospital.
        const qsizetype code = word == "visit" ? -1 : table.find({word + "_source_value"});
        const qsizetype date =
            table.find({word + "_start_date", word + "_date", tableKey + "_start_date",
                        word + "_start_datetime", word + "_datetime", tableKey + "_start_datetime"});
        const qsizetype end = table.find({"visit_end_date", "visit_end_datetime"});
        const qsizetype amount = table.find({"value_as_number"});
        const qsizetype answer = table.find({"value_as_concept_id"});
        const qsizetype words = table.find({"value_as_string"});
        const qsizetype unit = table.find({"unit_concept_id"});
        const qsizetype unitCode = table.find({"unit_source_value"});
        const auto either = [](const QString& first, const QString& second) {
            return first.isEmpty() ? second : first;
        };
        while (table.next()) {
            const EventSource source{keyIn(table, person), table.day(date), table.path(), table.line()};
            QString text = conceptIn(table, standard);
            text = text.isEmpty() ? either(conceptIn(table, original), table.text(code)) : text;
            if (word == "visit" && QStringList{"9201", "262", "8717"}.contains(keyIn(table, standard)))
                _records.addStay(source, table.day(end));
            if (text.isEmpty())
                _records.passOver(Text::tr("events with no code or value"));
            else if (const auto value = table.number(amount))
                _records.addMeasurement(
                    source, text,
                    either(_concepts.value(table.raw(unit) == "0" ? QString() : keyIn(table, unit)),
                           table.text(unitCode)),
                    *value);
            else if (word == "measurement" || word == "observation")
                _records.addAnswer(source, text, either(conceptIn(table, answer), table.text(words)));
            else
                _records.addText(source, text, word == "condition");
        }
    }

    QStringList _files;
    QString _encoding;
    RecordBuilder& _records;
    const Progress& _progress;
    /// By id; a name is empty until it is found.
    QHash<QString, QString> _concepts;
    std::set<QString> _unnamed;
    QHash<QString, std::optional<double>> _deaths;
};

} // namespace

bool isOmopTable(const QString& path) {
    const QString name = tableName(path);
    return (isParquetFile(path) || QStringList{"csv", "tsv", "txt"}.contains(formatSuffix(path))) &&
           (eventTables().contains(name) || name == "person" || name == "death" || name == "concept");
}

void readOmop(const QString& folder, const QStringList& files, const QString& encoding,
              RecordBuilder& records, const Progress& progress) {
    if (std::none_of(files.begin(), files.end(),
                     [](const QString& path) { return tableName(path) == "person"; }))
        throw InputError(
            folder,
            Text::tr("there is no table \"person\". OMOP records need it to say who the patients are."));
    OmopReader(files, encoding, records, progress).read();
}

} // namespace gv
