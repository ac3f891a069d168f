#include "model/records/fhir/fhir.h"

#include "model/base/error.h"
#include "model/io/bytes/json_file.h"
#include "model/io/bytes/line_reader.h"
#include "model/io/tables/cell_values.h"
#include "model/records/fhir/directory.h"
#include "model/records/fhir/resources.h"

#include <QRegularExpression>

namespace gv {
namespace {

bool isRead(const QString& type) {
    static const QSet<QString> types{"Bundle",
                                     "Patient",
                                     "Medication",
                                     "AllergyIntolerance",
                                     "CarePlan",
                                     "Condition",
                                     "Device",
                                     "Encounter",
                                     "ImagingStudy",
                                     "Immunization",
                                     "MedicationAdministration",
                                     "MedicationDispense",
                                     "MedicationOrder",
                                     "MedicationRequest",
                                     "MedicationStatement",
                                     "Observation",
                                     "Procedure"};
    return types.contains(type);
}

/// One pass over the resources of some files.
struct FhirPass {
    std::function<void(const FhirEntry&)> onResource;
    std::function<void(const QString& url, const QString& path)> onDeletion = [](const QString&,
                                                                                 const QString&) {};
    std::function<void(const QString& what)> onOther = [](const QString&) {};

    void visit(const FhirEntry& entry) const {
        const QString type = entry.resource["resourceType"].toString();
        if (!isRead(type))
            return onOther(type.isEmpty() ? Text::tr("JSON that is no FHIR resource") : type.left(40));
        if (type != "Bundle")
            return onResource(entry);
        for (const QJsonValue& item : eachOf(entry.resource["entry"])) {
            if (item["request"]["method"] == "DELETE")
                onDeletion(item["request"]["url"].toString(), entry.path);
            else
                visit({item["resource"], item["fullUrl"].toString(), entry.path, entry.line});
        }
    }

    void readLines(const QString& path, const Progress& progress) const {
        static const QRegularExpression start(R"re(^\s*\{\s*"resourceType"\s*:\s*"(\w+)")re");
        LineReader lines(path, progress);
        lines.cutsLongLines = true;
        for (std::string line; lines.next(line);) {
            if (trimmed(line).empty())
                continue;
            // Attachments make some resources huge, and those are never parsed. A bulk export names its files
            // by type.
            QString type = start.match(asText(std::string_view(line).substr(0, 80))).captured(1);
            type = type.isEmpty() && lines.wasCut()
                       ? QRegularExpression("DocumentReference|DiagnosticReport|Binary|Media")
                             .match(path)
                             .captured()
                       : type;
            if (!type.isEmpty() && !isRead(type))
                onOther(type);
            else if (lines.wasCut())
                throw InputError(path, lines.lineNumber(),
                                 Text::tr("the line is longer than the limit of 16 MiB."));
            else
                visit({parseJson(QByteArray::fromStdString(line), path, lines.lineNumber()).object(),
                       {},
                       path,
                       lines.lineNumber()});
        }
    }

    void run(const QStringList& files, const Progress& progress) const {
        for (qsizetype index = 0; index < files.size(); ++index) {
            progress.report(Text::tr("Reading FHIR records"),
                            static_cast<double>(index) / static_cast<double>(files.size()));
            if (formatSuffix(files[index]) == "json")
                visit({readJsonFile(files[index], progress.silent()).object(), {}, files[index], 1});
            else
                readLines(files[index], progress.silent());
        }
    }
};

std::optional<double> amountOf(const QJsonValue& quantity) {
    return quantity["value"].isDouble() ? quantity["value"].toDouble()
                                        : parsePlainNumber(quantity["value"].toString().toStdString());
}

/// The UCUM code is the same on every server; the `unit` is for people.
QString unitOf(const QJsonValue& quantity) {
    return quantity["code"].toString(quantity["unit"].toString());
}

class FhirEvents {
public:
    FhirEvents(RecordBuilder& records, const FhirDirectory& directory, const ConceptNames& names)
        : _records(records), _directory(directory), _names(names) {}

    void read(const FhirEntry& entry) {
        const QJsonValue& resource = entry.resource;
        const QString type = resource["resourceType"].toString();
        if (type == "Patient" || type == "Medication")
            return;
        if (const QString denial = denialIn(resource); !denial.isEmpty())
            return _records.passOver(fill(Text::tr("%1 marked %2"), type, quoted(denial)));
        if (_directory.isWithdrawn(resource))
            return _records.passOver(fill(Text::tr("deleted %1"), type));
        const QString patient = _directory.patientIn(subjectIn(resource));
        if (patient.isEmpty())
            return _records.passOver(fill(Text::tr("%1 of no patient"), type));
        const std::optional<FhirDay> when = eventDay(resource, _directory.birthOf(patient));
        _source = {patient,
                   when ? std::optional(when->day) : std::nullopt,
                   entry.path,
                   entry.line,
                   when ? when->slack : 0,
                   when ? when->time : std::nullopt};
        if (type == "Observation")
            readObservation(resource);
        else
            readEvent(type, resource);
    }

private:
    void readValue(const QString& name, const QJsonValue& observation) {
        const QJsonValue range = observation["valueRange"];
        const QJsonValue ratio = observation["valueRatio"];
        const auto low = amountOf(range["low"]);
        const auto high = amountOf(range["high"]);
        const auto numerator = amountOf(ratio["numerator"]);
        const QString words = observation["valueString"].toString();
        if (const auto amount = amountOf(observation["valueQuantity"]))
            _records.addMeasurement(_source, name, unitOf(observation["valueQuantity"]), *amount);
        else if (low || high)
            _records.addMeasurement(_source, name, unitOf(range[low ? "low" : "high"]),
                                    (low.value_or(high.value_or(0)) + high.value_or(low.value_or(0))) / 2);
        else if (numerator)
            _records.addMeasurement(_source, name, unitOf(ratio["numerator"]),
                                    *numerator / amountOf(ratio["denominator"]).value_or(1));
        else if (const auto number = observation["valueInteger"].isDouble()
                                         ? observation["valueInteger"].toDouble()
                                         : parsePlainNumber(words.toStdString()))
            _records.addMeasurement(_source, name, {}, *number);
        else if (observation["valueBoolean"].isBool())
            _records.addAnswer(_source, name, observation["valueBoolean"].toBool() ? "yes" : "no");
        else if (observation["dataAbsentReason"].isObject() ||
                 (observation["valueCodeableConcept"].isObject() &&
                  _names.nameOf(observation["valueCodeableConcept"]).isEmpty()))
            _records.passOver(Text::tr("events with no code or value"));
        else if (const QString answer =
                     words.isEmpty() ? _names.nameOf(observation["valueCodeableConcept"]) : words;
                 !answer.isEmpty() || !observation["component"].isArray())
            _records.addAnswer(_source, name, answer);
    }

    void readObservation(const QJsonValue& observation) {
        readValue(_names.nameOf(observation["code"]), observation);
        for (const QJsonValue& component : eachOf(observation["component"]))
            readValue(_names.nameOf(component["code"]), component);
    }

    QStringList textsOf(const QString& type, const QJsonValue& resource) const {
        QStringList texts;
        if (type.startsWith("Medication")) {
            texts << _names.nameOf(resource["medicationCodeableConcept"])
                  << _names.nameOf(resource["medication"]["concept"]);
            if (const QJsonValue reference = resource["medicationReference"].isObject()
                                                 ? resource["medicationReference"]
                                                 : resource["medication"]["reference"];
                reference.isObject())
                texts << _directory.drugsIn(reference, resource, _names);
        } else if (type == "CarePlan") {
            for (const QJsonValue& category : eachOf(resource["category"]))
                if (category["coding"][0]["code"] != "assess-plan")
                    texts << _names.nameOf(category);
        } else if (type == "ImagingStudy") {
            for (const QJsonValue& series : eachOf(resource["series"]))
                texts << QString(_names.nameOf(series["modality"]) + ' ' + _names.nameOf(series["bodySite"]))
                             .trimmed();
        } else if (type == "Encounter") {
            for (const QJsonValue& kind : eachOf(resource[resource["type"].isArray() ? "type" : "class"]))
                texts << _names.nameOf(kind);
        } else {
            for (const char* key : {"code", "vaccineCode", "administeredProduct", "substance", "type"})
                if (const QString text = _names.nameOf(resource[QLatin1String(key)]);
                    texts.isEmpty() && !text.isEmpty())
                    texts << text;
        }
        texts.removeAll(QString());
        return texts;
    }

    void readEvent(const QString& type, const QJsonValue& resource) {
        const QStringList texts = textsOf(type, resource);
        if (texts.isEmpty())
            _records.passOver(Text::tr("events with no code or value"));
        for (const QString& text : texts)
            _records.addText(_source, text, type == "Condition");
        // R4 has "reasonCode", and the other versions "reason". R5's Encounter lists values under each
        // reason.
        for (const char* key : {"reasonCode", "reasonCodeableConcept", "reason", "addresses"})
            for (const QJsonValue& reason : eachOf(resource[QLatin1String(key)]))
                for (const QJsonValue& value : eachOf(reason["value"].isArray() ? reason["value"] : reason))
                    _records.addText(_source, _names.nameOf(value));
        const QStringList kinds = type == "Encounter" ? codesOf(resource["class"]) : QStringList();
        if (std::any_of(kinds.begin(), kinds.end(), [](const QString& code) {
                return QStringList{"IMP", "ACUTE", "NONAC", "inpatient"}.contains(code);
            })) {
            const auto end =
                fhirDay(resource[resource["period"].isObject() ? "period" : "actualPeriod"]["end"]);
            _records.addStay(_source, end ? std::optional(end->day) : std::nullopt,
                             end ? end->time : std::nullopt);
        }
    }

    RecordBuilder& _records;
    const FhirDirectory& _directory;
    const ConceptNames& _names;
    EventSource _source;
};

} // namespace

bool isFhirFile(const QString& path) {
    return QStringList{"json", "ndjson", "jsonl"}.contains(formatSuffix(path));
}

void readFhir(const QStringList& files, RecordBuilder& records, const Progress& progress) {
    FhirDirectory directory;
    ConceptNames names(records.isCut());
    QString version;
    const auto note = [&](const FhirEntry& entry) {
        directory.note(entry);
        records.filesRead << entry.path;
        const std::optional<FhirDay> when = records.isCut() ? eventDay(entry.resource, {}) : std::nullopt;
        names.note(entry.resource, when ? when->day : HUGE_VAL);
        // DSTU2 also shows the signs of STU3.
        if (const QString other = otherVersionOf(entry.resource); !other.isEmpty() && version != "DSTU2")
            version = other;
    };
    FhirPass{note,
             [&](const QString& url, const QString& path) {
                 directory.noteDeleted(url);
                 records.filesRead << path;
             },
             [&](const QString& what) { records.passOver(what); }}
        .run(files, progress);
    directory.addPatients(records);
    if (!version.isEmpty())
        records.warnings << fill(
            Text::tr("These records seem to be FHIR %1, not R4. Their patients, conditions, drugs and "
                     "observations were read, but check the counts."),
            version);
    FhirEvents events(records, directory, names);
    FhirPass{[&](const FhirEntry& entry) { events.read(entry); }}.run(files, progress);
}

} // namespace gv
