#include "model/records/fhir.h"

#include "model/io/cell_values.h"
#include "model/io/json_file.h"
#include "model/io/line_reader.h"

namespace gv {
namespace {

/// The words of a CodeableConcept or a Coding. The coding's come first, as `text` is free and may name
/// people.
QString conceptText(const QJsonValue& value) {
    if (value.isArray())
        return conceptText(value[0]);
    const QJsonValue coding = value["coding"].isArray() ? value["coding"][0] : value;
    for (const QJsonValue& words : {coding["display"], value["text"], coding["code"]})
        if (!words.toString().isEmpty())
            return words.toString();
    return {};
}

/// The id in "Patient/1", "urn:uuid:1" or "https://server/Patient/1/_history/2".
QString referencedId(const QString& reference) {
    const QString current = reference.section("/_history", 0, 0);
    return current.startsWith("urn:") ? current.section(':', -1) : current.section('/', -1);
}

/// FHIR dates may stop at the year or the month.
std::optional<double> dayOf(const QJsonValue& value) {
    const QString date = value.toString().left(10);
    if (date.left(4).toInt() == 0)
        return std::nullopt;
    return parseDate(QString(date + QStringLiteral("0000-07-01").mid(date.size())).toStdString(),
                     DateOrder::DayFirst);
}

std::optional<double> eventDay(const QJsonValue& resource) {
    for (const char* key : {"effectiveDateTime", "onsetDateTime", "recordedDate", "authoredOn",
                            "performedDateTime", "occurrenceDateTime", "started"})
        if (resource[key].isString())
            return dayOf(resource[key]);
    const QJsonValue start = resource[resource["period"].isObject() ? "period" : "performedPeriod"]["start"];
    return start.isString() ? dayOf(start) : std::nullopt;
}

bool neverHappened(const QJsonValue& resource) {
    static const QStringList voided{"entered-in-error", "refuted", "not-done", "not-taken", "cancelled"};
    const QJsonArray verdicts = resource["verificationStatus"]["coding"].toArray();
    return voided.contains(resource["status"].toString()) ||
           std::any_of(verdicts.begin(), verdicts.end(),
                       [](const QJsonValue& coding) { return voided.contains(coding["code"].toString()); });
}

/// US Core's race and ethnicity.
QString categoryExtension(const QJsonValue& patient, const QString& name) {
    for (const QJsonValue extension : patient["extension"].toArray())
        if (extension["url"].toString().endsWith(name))
            for (const QJsonValue part : extension["extension"].toArray())
                if (part["valueCoding"].isObject())
                    return conceptText(part["valueCoding"]).toLower();
    return {};
}

class FhirReader {
public:
    explicit FhirReader(RecordBuilder& records) : _records(records) {}

    void read(const QJsonValue& resource, const QString& path, std::int64_t line, const QString& url = {}) {
        const QString type = resource["resourceType"].toString();
        if (type == "Bundle") {
            for (const QJsonValue entry : resource["entry"].toArray())
                read(entry["resource"], path, line, entry["fullUrl"].toString());
        } else if (type == "Patient") {
            readPatient(resource, path, line, url);
        } else if (type == "Medication") {
            _medications[resource["id"].toString()] = _medications[referencedId(url)] =
                conceptText(resource["code"]);
        } else if (!neverHappened(resource)) {
            const QString patient =
                resource[resource["subject"].isObject() ? "subject" : "patient"]["reference"].toString();
            if (!patient.isEmpty())
                readEvent(type, resource, {referencedId(patient), eventDay(resource), path, line});
        }
    }

    /// A prescription may point to a Medication that comes later, or in another file.
    void finish() {
        for (const auto& [source, medication] : _prescriptions)
            _records.addText(source, _medications.value(medication));
    }

private:
    void readPatient(const QJsonValue& resource, const QString& path, std::int64_t line, const QString& url) {
        const QString id = resource["id"].toString(referencedId(url));
        const QString gender = resource["gender"].toString();
        const auto date = [&](const char* key) {
            const auto day = resource[key].isString() ? dayOf(resource[key]) : std::nullopt;
            if (resource[key].isString() && !day)
                throw InputError(path, line,
                                 fill(Text::tr("%1 is not a date."), quoted(resource[key].toString())));
            return day;
        };
        _records.addPatient(
            {id, gender == "unknown" ? QString() : gender.left(1).toUpper(),
             resource["maritalStatus"]["coding"][0]["code"].toString(),
             categoryExtension(resource, "us-core-race"), categoryExtension(resource, "us-core-ethnicity"),
             resource["address"][0]["city"].toString(), date("birthDate"), date("deceasedDateTime"),
             resource["deceasedBoolean"].toBool() || resource["deceasedDateTime"].isString()},
            path, line);
        if (!url.isEmpty())
            _records.addAlias(referencedId(url), id);
    }

    void readObservation(const QJsonValue& observation, const EventSource& source) {
        const QString name = conceptText(observation["code"]);
        const QJsonValue quantity = observation["valueQuantity"];
        if (const auto amount = parsePlainNumber(quantity["value"].toVariant().toString().toStdString()))
            _records.addMeasurement(source, name, quantity["unit"].toString(), *amount);
        else if (observation["valueInteger"].isDouble())
            _records.addMeasurement(source, name, {}, observation["valueInteger"].toDouble());
        else if (observation["valueBoolean"].isBool())
            _records.addAnswer(source, name, observation["valueBoolean"].toBool() ? "yes" : "no");
        else if (!observation["component"].isArray())
            _records.addAnswer(
                source, name,
                observation["valueString"].toString(conceptText(observation["valueCodeableConcept"])));
        for (const QJsonValue component : observation["component"].toArray())
            readObservation(component, source);
    }

    void readMedication(const QJsonValue& resource, const EventSource& source) {
        const QString reference = resource["medicationReference"]["reference"].toString();
        for (const QJsonValue contained : resource["contained"].toArray())
            if (reference == '#' + contained["id"].toString())
                _records.addText(source, conceptText(contained["code"]));
        if (!reference.isEmpty() && !reference.startsWith('#'))
            _prescriptions.emplace_back(source, referencedId(reference));
        _records.addText(source, conceptText(resource["medicationCodeableConcept"]));
    }

    void readEvent(const QString& type, const QJsonValue& resource, const EventSource& source) {
        static const QHash<QString, QString> wordsOf{
            {"Condition", "code"},           {"Procedure", "code"}, {"AllergyIntolerance", "code"},
            {"Immunization", "vaccineCode"}, {"Encounter", "type"}, {"Device", "type"}};
        if (type == "Observation") {
            readObservation(resource, source);
        } else if (type.startsWith("Medication")) {
            readMedication(resource, source);
        } else if (type == "CarePlan") {
            for (const QJsonValue category : resource["category"].toArray())
                if (category["coding"][0]["code"].toString() != "assess-plan")
                    _records.addText(source, conceptText(category));
        } else if (type == "ImagingStudy") {
            for (const QJsonValue series : resource["series"].toArray())
                _records.addText(source,
                                 conceptText(series["modality"]) + ' ' + conceptText(series["bodySite"]));
        } else if (wordsOf.contains(type)) {
            _records.addText(source, conceptText(resource[wordsOf[type]]), type == "Condition");
        } else {
            return;
        }
        for (const QJsonValue reason : resource["reasonCode"].toArray())
            _records.addText(source, conceptText(reason));
    }

    RecordBuilder& _records;
    QHash<QString, QString> _medications;
    std::vector<std::pair<EventSource, QString>> _prescriptions;
};

} // namespace

bool isFhirFile(const QString& path) {
    return formatSuffix(path) == "json" || formatSuffix(path) == "ndjson";
}

void readFhir(const QStringList& files, RecordBuilder& records, const Progress& progress) {
    FhirReader reader(records);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString& path = files[index];
        progress.report(Text::tr("Reading FHIR records"),
                        static_cast<double>(index) / static_cast<double>(files.size()));
        if (formatSuffix(path) == "json") {
            const QJsonObject resource = readJsonFile(path, progress.silent()).object();
            if (!resource.contains("resourceType"))
                records.warnings << fill(Text::tr("%1 is not a FHIR resource, and was passed over."), path);
            reader.read(resource, path, 1);
            continue;
        }
        LineReader lines(path, progress.silent());
        for (std::string line; lines.next(line);)
            if (!trimmed(line).empty())
                reader.read(parseJson(QByteArray::fromStdString(line), path, lines.lineNumber()).object(),
                            path, lines.lineNumber());
    }
    reader.finish();
}

} // namespace gv
