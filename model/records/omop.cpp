#include "model/records/omop.h"

#include "model/base/error.h"
#include "model/io/bytes/line_reader.h"
#include "model/io/tables/parquet.h"

#include <QDate>
#include <QRegularExpression>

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

/// The standard concepts of gender, race, ethnicity, visits and units, which small vocabularies leave out.
const QHash<QString, QString>& commonConcepts() {
    static const QHash<QString, QString> names{{"8507", "MALE"},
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
                                               {"9203", "Emergency Room Visit"},
                                               {"9529", "kilogram"},
                                               {"8504", "gram"},
                                               {"8739", "pound (US)"},
                                               {"8582", "centimeter"},
                                               {"9546", "meter"},
                                               {"9330", "inch (US)"},
                                               {"586323", "degree Celsius"},
                                               {"9289", "degree Fahrenheit"}};
    return names;
}

bool namesNothing(const QString& text) {
    static const QStringList words{
        "unknown", "no matching concept", "no information", "unk", "u", "ni", "un", "declined",
        "refused", "not recorded",        "not specified"};
    return text.isEmpty() || words.contains(text, Qt::CaseInsensitive);
}

/// The columns that say one thing, such as gender: its standard concept, and what the source system had.
struct CodedColumns {
    CodedColumns(const NamedTable& table, QString start)
        : word(std::move(start)), standard(table.find({word + "_concept_id"})),
          original(table.find({word + "_source_concept_id"})), value(table.find({word + "_source_value"})) {}

    QString word;
    qsizetype standard;
    qsizetype original;
    qsizetype value;
};

class OmopReader {
public:
    OmopReader(const RecordTables& tables, RecordBuilder& records) : _tables(tables), _records(records) {}

    void read() {
        // The whole vocabulary has millions of rows, so only the names in use are kept.
        for (const QString& name : eventTables().keys() + QStringList{"person"})
            forEachPart(name, &OmopReader::noteConcepts);
        readConcepts();
        // That table is larger still, and most records have only the three usual kinds of visit.
        if (!(_visitKinds - _inpatientKinds - QSet<QString>{"9202", "9203", "0", ""}).isEmpty())
            forEachPart("concept_ancestor", &OmopReader::readAncestors);
        forEachPart("death", &OmopReader::readDeaths);
        forEachPart("person", &OmopReader::readPeople);
        for (const QString& name : eventTables().keys())
            _tables.forEachPart(name, _records, [&](NamedTable& table) { readEvents(name, table); });
        if (!_unnamed.empty())
            _records.warnings << fill(
                Text::tr("%1 concepts are not in the concept table, so their numbers stand for their names."),
                _unnamed.size());
    }

private:
    void forEachPart(const QString& name, void (OmopReader::*visit)(NamedTable&)) {
        _tables.forEachPart(name, _records, [&](NamedTable& table) { (this->*visit)(table); });
    }

    void noteConcepts(NamedTable& table) {
        const Rows columns = rowsWhere(allRows(table.names().size()), [&](int place) {
            return table.names()[place].endsWith("_CONCEPT_ID");
        });
        const qsizetype visit = table.find({"visit_concept_id"});
        const std::array<CodedColumns, 4> sourced{
            {{table, "gender"}, {table, "race"}, {table, "ethnicity"}, {table, "unit"}}};
        while (table.next()) {
            for (const int column : columns)
                _concepts[table.key(column)];
            if (visit >= 0)
                _visitKinds << table.key(visit);
            for (const CodedColumns& coded : sourced)
                if (!table.raw(coded.value).empty() && !table.raw(coded.standard).empty() &&
                    table.key(coded.standard) != "0")
                    _mappings.try_emplace({coded.word, table.text(coded.value).toLower()},
                                          table.key(coded.standard));
        }
    }

    void name(const QString& id, const QString& text) {
        if (const auto used = _concepts.find(id); used != _concepts.end())
            *used = text;
    }

    /// Athena's vocabulary is separated by tabs, and its quotes are ordinary letters.
    bool readAthenaConcepts(const QString& path) {
        LineReader lines(path, _tables.progress(), _tables.style().encoding);
        std::string line;
        if (!lines.next(line) || !asText(line).startsWith("concept_id\tconcept_name", Qt::CaseInsensitive))
            return false;
        while (lines.next(line)) {
            const QString text = asText(line);
            name(text.section('\t', 0, 0), text.section('\t', 1, 1));
        }
        _records.warnings += lines.warnings();
        _records.filesRead << path;
        return true;
    }

    void readConcepts() {
        const QStringList parts = _tables.partsOf("concept");
        if (std::all_of(parts.begin(), parts.end(), [&](const QString& path) {
                return !isParquetFile(path) && readAthenaConcepts(path);
            }))
            return;
        _tables.forEachPart("concept", _records, [&](NamedTable& table) {
            const qsizetype id = table.require({"concept_id"});
            const qsizetype text = table.require({"concept_name"});
            while (table.next())
                name(table.key(id), table.text(text));
        });
    }

    void readAncestors(NamedTable& table) {
        const qsizetype ancestor = table.require({"ancestor_concept_id"});
        const qsizetype descendant = table.require({"descendant_concept_id"});
        while (table.next())
            if (_inpatientKinds.contains(table.key(ancestor)))
                _inpatientKinds << table.key(descendant);
    }

    QString knownName(const QString& id) const {
        const QString text = id == "0" ? QString() : _concepts.value(id);
        return text.isEmpty() ? commonConcepts().value(id) : text;
    }

    /// Empty for the concept 0, which means that nothing matched.
    QString conceptIn(const NamedTable& table, qsizetype column) {
        const QString id = table.key(column);
        if (const QString text = knownName(id); !text.isEmpty() || id.isEmpty() || id == "0")
            return text;
        _unnamed.insert(id);
        return "concept " + id;
    }

    /// A source value means what other rows mapped it to, or else itself.
    QString sourceValueIn(const NamedTable& table, const CodedColumns& coded) const {
        const auto mapped = _mappings.find({coded.word, table.text(coded.value).toLower()});
        const QString text = mapped == _mappings.end() ? QString() : knownName(mapped->second);
        return text.isEmpty() ? table.text(coded.value) : text;
    }

    QString meaningIn(const NamedTable& table, const CodedColumns& coded) {
        QString text = conceptIn(table, coded.standard);
        text = text.isEmpty() ? conceptIn(table, coded.original) : text;
        return text.isEmpty() ? sourceValueIn(table, coded) : text;
    }

    void readDeaths(NamedTable& table) {
        const qsizetype person = table.require({"person_id"});
        const std::vector<qsizetype> dates = table.findAll({"death_date", "death_datetime"});
        while (table.next()) {
            // A person may have a row for each cause.
            std::optional<double>& day = _deaths[table.key(person)];
            for (const qsizetype date : dates)
                day = day ? day : table.checkedDay(date);
        }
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
        const std::array<CodedColumns, 3> facts{{{table, "gender"}, {table, "race"}, {table, "ethnicity"}}};
        const auto fact = [&](std::size_t which) {
            const QString text = meaningIn(table, facts.at(which)).toLower();
            return namesNothing(text) ? QString() : text;
        };
        while (table.next()) {
            const QString id = table.key(person);
            const QString gender = fact(0);
            _records.addPatient({.id = id,
                                 .gender = QStringList{"male", "female", "m", "f"}.contains(gender)
                                               ? gender.left(1).toUpper()
                                               : gender,
                                 .race = fact(1),
                                 .ethnicity = fact(2),
                                 .born = birthIn(table),
                                 .died = _deaths.value(id),
                                 .deceased = _deaths.contains(id)},
                                table.path(), table.line());
        }
    }

    /// Without the table of ancestors, or without a concept, the name must tell.
    bool isInpatient(const QString& id, const QString& text) const {
        static const QRegularExpression inpatient(R"(^ip$|(?<!non[- ])\bin-?patient\b|^intensive care$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        return _inpatientKinds.contains(id) || text.contains(inpatient);
    }

    void readVisits(NamedTable& table) {
        const qsizetype person = table.require({"person_id"});
        const CodedColumns kind(table, "visit");
        const std::vector<qsizetype> start = table.findAll({"visit_start_date", "visit_start_datetime"});
        const std::vector<qsizetype> end = table.findAll({"visit_end_date", "visit_end_datetime"});
        while (table.next()) {
            const EventSource source{table.key(person), table.firstDay(start), table.path(), table.line()};
            QString text = conceptIn(table, kind.standard);
            text = text.isEmpty() ? conceptIn(table, kind.original) : text;
            // A visit's source value is mostly its id at the hospital, so it is never a text.
            if (text.isEmpty() && isInpatient({}, table.text(kind.value)))
                text = commonConcepts()["9201"];
            if (isInpatient(table.key(kind.standard), text))
                _records.addStay(source, table.firstDay(end));
            if (text.isEmpty())
                _records.passOver(Text::tr("events with no code or value"));
            _records.addText(source, text);
        }
    }

    void readEvents(const QString& name, NamedTable& table) {
        const QString word = eventTables()[name];
        table.require({word + "_concept_id"});
        if (word == "visit")
            return readVisits(table);
        const qsizetype person = table.require({"person_id"});
        const CodedColumns what(table, word);
        const CodedColumns unit(table, "unit");
        const std::vector<qsizetype> date =
            table.findAll({word + "_start_date", word + "_date", name + "_start_date",
                           word + "_start_datetime", word + "_datetime", name + "_start_datetime"});
        const qsizetype amount = table.find({"value_as_number"});
        const qsizetype answer = table.find({"value_as_concept_id"});
        const qsizetype words = table.find({"value_as_string"});
        const qsizetype written = table.find({"value_source_value"});
        const auto either = [](const QString& first, const QString& second) {
            return first.isEmpty() ? second : first;
        };
        while (table.next()) {
            const EventSource source{table.key(person), table.firstDay(date), table.path(), table.line()};
            const QString text = meaningIn(table, what);
            std::optional<double> value = table.number(amount);
            const QString said = value ? QString() : either(conceptIn(table, answer), table.text(words));
            value = value || !said.isEmpty() ? value : table.number(written);
            if (text.isEmpty())
                _records.passOver(Text::tr("events with no code or value"));
            else if (value)
                _records.addMeasurement(
                    source, text, either(knownName(table.key(unit.standard)), sourceValueIn(table, unit)),
                    *value);
            else if (word == "measurement" || word == "observation")
                _records.addAnswer(source, text, either(said, table.text(written)));
            else
                _records.addText(source, text, word == "condition");
        }
    }

    const RecordTables& _tables;
    RecordBuilder& _records;
    /// By id; a name is empty until it is found.
    QHash<QString, QString> _concepts;
    /// From a column's first word and a source value to the concept that some row gave it.
    std::map<std::pair<QString, QString>, QString> _mappings;
    QSet<QString> _visitKinds;
    QSet<QString> _inpatientKinds{"9201", "262", "8717"};
    std::set<QString> _unnamed;
    QHash<QString, std::optional<double>> _deaths;
};

} // namespace

QStringList omopTables() {
    return QStringList{"person", "death", "concept", "concept_ancestor"} + eventTables().keys();
}

void readOmop(const RecordTables& tables, RecordBuilder& records) {
    if (!tables.hasPatients())
        throw InputError(
            tables.folder(),
            Text::tr("there is no table \"person\". OMOP records need it to say who the patients are."));
    OmopReader(tables, records).read();
}

} // namespace gv
