#include "model/records/fhir/resources.h"

#include "model/base/error.h"
#include "model/io/tables/cell_values.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace gv {
namespace {

/// A dateTime, an instant, a Period, or a Timing.
std::optional<FhirDay> startOf(const QJsonValue& time) {
    for (const QJsonValue& text :
         {time, time["start"], time["event"][0], time["repeat"]["boundsPeriod"]["start"], time["end"]})
        if (text.isString())
            return fhirDay(text);
    return std::nullopt;
}

std::optional<FhirDay> firstDay(const QJsonValue& resource, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (const auto day = startOf(resource[QLatin1String(key)]))
            return day;
    return std::nullopt;
}

std::optional<FhirDay> dayAtAge(const QJsonValue& resource, std::optional<double> born) {
    static const QHash<QString, double> days{{"a", 365.25}, {"mo", 30.44}, {"wk", 7}, {"d", 1}};
    for (const QJsonValue& age : {resource["onsetAge"], resource["performedAge"], resource["occurrenceAge"],
                                  resource["occurrenceRange"]["high"], resource["onsetRange"]["high"],
                                  resource["performedRange"]["high"]}) {
        const double unit = days.value(age["code"].toString("a"));
        if (const double count = age["value"].toDouble(-1);
            born && unit > 0 && count >= 0 && count * unit < 50'000)
            return FhirDay{std::floor(*born + (count + 0.5) * unit), static_cast<int>(unit / 2)};
    }
    return std::nullopt;
}

/// US Core's race or ethnicity: by its OMB categories or, failing those, by its text.
QString usCoreCategory(const QJsonValue& patient, const QString& ending) {
    static const QHash<QString, QString> categories{{"1002-5", "american indian or alaska native"},
                                                    {"2028-9", "asian"},
                                                    {"2054-5", "black or african american"},
                                                    {"2076-8", "native hawaiian or other pacific islander"},
                                                    {"2106-3", "white"},
                                                    {"2131-1", "other race"},
                                                    {"2135-2", "hispanic or latino"},
                                                    {"2186-5", "not hispanic or latino"}};
    static const QStringList nullFlavours{"UNK", "ASKU", "NASK",           "NI",
                                          "NAV", "MSK",  "asked-declined", "unknown"};
    std::set<QString> found;
    QString text;
    for (const QJsonValue& extension : eachOf(patient["extension"])) {
        if (!extension["url"].toString().endsWith(ending))
            continue;
        QList<QJsonValue> codings = eachOf(extension["valueCodeableConcept"]["coding"]);
        for (const QJsonValue& part : eachOf(extension["extension"])) {
            if (part["url"] == "ombCategory")
                codings << part["valueCoding"];
            else if (part["url"] == "text")
                text = part["valueString"].toString().simplified().toLower();
        }
        for (const QJsonValue& coding : std::as_const(codings))
            if (const QString code = coding["code"].toString();
                !nullFlavours.contains(code) && (!isNullFlavour(coding) || code == "OTH"))
                found.insert(categories.value(code, coding["display"].toString(code).toLower()));
    }
    found.erase(QString());
    // The text is free, so it counts only if it is a category's name.
    if (found.empty())
        return categories.key(text).isEmpty() ? QString() : text;
    return found.size() > 1 ? QStringLiteral("multiple") : *found.begin();
}

} // namespace

QList<QJsonValue> eachOf(const QJsonValue& value) {
    QList<QJsonValue> items;
    for (const QJsonValue item : value.toArray())
        items << item;
    if (value.isObject())
        items << value;
    return items;
}

QStringList codesOf(const QJsonValue& value) {
    QStringList codes;
    if (value.isString())
        codes << value.toString();
    for (const QJsonValue& item : eachOf(value))
        codes << (item["code"].isString() ? QStringList{item["code"].toString()} : codesOf(item["coding"]));
    return codes;
}

bool isNullFlavour(const QJsonValue& coding) {
    const QString system = coding["system"].toString();
    const QString code = coding["code"].toString();
    // The last is SNOMED's "Unknown (qualifier value)".
    return system.endsWith("NullFlavor", Qt::CaseInsensitive) || system.endsWith("data-absent-reason") ||
           system.endsWith("2.16.840.1.113883.5.1008") ||
           (system.isEmpty() && (code == "UNK" || code == "ASKU" || code == "NASK")) || code == "261665006";
}

std::optional<FhirDay> fhirDay(const QJsonValue& text) {
    const QString date = text.toString().left(10);
    if (date.size() != 4 && date.size() != 7 && date.size() != 10)
        return std::nullopt;
    const bool yearOnly = date.size() == 4;
    const auto day = parseDate(
        QString(date + (yearOnly ? QStringLiteral("-07-01") : QStringLiteral("0000-00-15").mid(date.size())))
            .toStdString(),
        DateOrder::DayFirst);
    if (!day)
        return std::nullopt;
    FhirDay found{*day, yearOnly ? 183 : (date.size() == 7 ? 16 : 0)};
    static const QRegularExpression zoned(R"(T.*(Z|[+-]\d\d:\d\d)$)");
    if (const QString whole = text.toString(); whole.contains(zoned))
        if (const QDateTime time = QDateTime::fromString(whole, Qt::ISODate); time.isValid())
            found.time = {time.toSecsSinceEpoch(), time.offsetFromUtc()};
    return found;
}

std::optional<FhirDay> eventDay(const QJsonValue& resource, std::optional<double> born) {
    std::optional<FhirDay> day = firstDay(resource, {"effectiveDateTime",
                                                     "effectivePeriod",
                                                     "effectiveInstant",
                                                     "effectiveTiming",
                                                     "onsetDateTime",
                                                     "onsetPeriod",
                                                     "performedDateTime",
                                                     "performedPeriod",
                                                     "occurrenceDateTime",
                                                     "occurrencePeriod",
                                                     "occurrenceTiming",
                                                     "occurenceDateTime",
                                                     "occurencePeriod",
                                                     "authoredOn",
                                                     "whenHandedOver",
                                                     "period",
                                                     "actualPeriod",
                                                     "started",
                                                     "effectiveTimeDateTime",
                                                     "effectiveTimePeriod",
                                                     "dateWritten",
                                                     "date",
                                                     "onset"});
    day = day ? day : dayAtAge(resource, born);
    const auto takeIfLater = [&](const std::optional<FhirDay>& other) {
        const bool byInstant = day && other && day->time && other->time;
        if (other && (!day || (byInstant ? other->time->instant > day->time->instant
                                         : other->day - other->slack > day->day - day->slack)))
            day = other;
    };
    // A diagnosis may be dated back to its onset, and a result to its sample, but no one knew of either until
    // later.
    for (const char* key :
         {"recordedDate", "assertedDate", "dateRecorded", "issued", "dateAsserted", "recorded", "created"})
        takeIfLater(firstDay(resource, {key}));
    if (resource["resourceType"] == "Observation")
        takeIfLater(fhirDay(resource["effectivePeriod"]["end"]));
    return day ? day : firstDay(resource, {"whenPrepared", "abatementDateTime", "lastOccurrence"});
}

QString denialIn(const QJsonValue& resource) {
    static const QStringList voided{"entered-in-error", "refuted", "not-done",    "not-taken", "cancelled",
                                    "declined",         "planned", "preparation", "draft",     "intended",
                                    "proposed"};
    static const QStringList suspected{"unconfirmed", "provisional", "differential"};
    const QString type = resource["resourceType"].toString();
    for (const QString& code : codesOf(resource["status"]) + codesOf(resource["verificationStatus"]))
        if (voided.contains(code) || (type == "Condition" && suspected.contains(code)) ||
            (type == "Observation" && code == "registered"))
            return code;
    if (const QString intent = resource["intent"].toString(); intent == "proposal" || intent == "option")
        return intent;
    for (const char* flag :
         {"doNotPerform", "notDone", "notGiven", "notPerformed", "wasNotGiven", "wasNotTaken"})
        if (resource[QLatin1String(flag)].toBool())
            return flag;
    if (resource["taken"] == "n" || codesOf(resource["adherence"]["code"]).contains("not-taking"))
        return QStringLiteral("not-taken");
    // SNOMED's "no current problems" and its kinds of "no known allergy".
    for (const QString& code : codesOf(resource["code"]))
        if (QStringList{"160245001", "716186003", "409137002", "429625007", "428607008"}.contains(code))
            return code;
    // Such an extension may reverse the meaning, so the standard forbids reading past one that is not
    // understood.
    return resource["modifierExtension"].toArray().isEmpty() ? QString()
                                                             : QStringLiteral("modifierExtension");
}

QString otherVersionOf(const QJsonValue& resource) {
    const QString type = resource["resourceType"].toString();
    if (type == "MedicationOrder" || (type == "Condition" && resource["patient"].isObject()))
        return QStringLiteral("DSTU2");
    if (resource["verificationStatus"].isString() || resource["clinicalStatus"].isString() ||
        resource["notGiven"].isBool())
        return QStringLiteral("STU3");
    return resource["medication"].isObject() || resource["actualPeriod"].isObject() ||
                   resource["class"].isArray()
               ? QStringLiteral("R5")
               : QString();
}

Patient patientOf(const QJsonValue& resource, const QString& id, const QString& path, std::int64_t line) {
    const auto date = [&](const char* key) {
        const QJsonValue text = resource[QLatin1String(key)];
        const auto found = fhirDay(text);
        if (text.isString() && !found)
            throw InputError(path, line, fill(Text::tr("%1 is not a date."), quoted(text.toString())));
        return found ? std::optional(found->day) : std::nullopt;
    };
    const QString gender = resource["gender"].toString();
    const QStringList marital = codesOf(resource["maritalStatus"]);
    QString city;
    for (const QJsonValue& address : eachOf(resource["address"]))
        if (city.isEmpty() && address["use"] != "old")
            city = address["city"].toString();
    const std::optional<FhirDay> death = fhirDay(resource["deceasedDateTime"]);
    return {id,
            gender == "unknown" ? QString() : gender.left(1).toUpper(),
            marital.contains("M") ? "M" : (marital.contains("S") ? "S" : ""),
            usCoreCategory(resource, "us-core-race"),
            usCoreCategory(resource, "us-core-ethnicity"),
            city,
            date("birthDate"),
            date("deceasedDateTime"),
            resource["deceasedBoolean"].toBool() || resource["deceasedDateTime"].isString() ||
                // The date is there, but masked or unknown.
                resource["_deceasedDateTime"].isObject(),
            death ? death->slack : 0,
            death ? death->time : std::nullopt};
}

} // namespace gv
