#include "model/records/fhir/directory.h"

#include "model/base/error.h"
#include "model/records/fhir/resources.h"

#include <QJsonObject>
#include <QUrl>

namespace gv {
namespace {

/// The server's address, and "Type/id".
std::pair<QString, QString> splitReference(const QString& reference) {
    const QString current = reference.section("/_history/", 0, 0);
    return {current.count('/') > 1 ? current.section('/', 0, -3) : QString(), current.section('/', -2)};
}

QString idOf(const FhirEntry& entry) {
    return entry.resource["id"].toString(entry.url.startsWith("urn:")
                                             ? entry.url.section(':', -1)
                                             : splitReference(entry.url).second.section('/', -1));
}

QString identifierKey(const QString& type, const QString& system, const QString& value) {
    return type + "?identifier=" + (system.isEmpty() ? value : system + '|' + value);
}

} // namespace

QJsonValue subjectIn(const QJsonValue& resource) {
    return resource[resource["subject"].isObject() ? "subject" : "patient"];
}

void FhirDirectory::note(const FhirEntry& entry) {
    const QJsonValue& resource = entry.resource;
    const QString type = resource["resourceType"].toString();
    const QString key = type + '/' + idOf(entry);
    if (type != "Patient" && type != "Medication") {
        if (const QString reference = subjectIn(resource)["reference"].toString();
            reference.contains("Patient/") && !reference.contains('?'))
            ++_serverUses[splitReference(reference).first];
        if (resource["id"].isString() && denialIn(resource) == "entered-in-error")
            _withdrawn << key;
        return;
    }
    if (!entry.url.isEmpty())
        _aliases[entry.url] = key;
    if (entry.url.startsWith("http"))
        _ownServers << splitReference(entry.url).first;
    for (const QJsonValue& identifier : eachOf(resource["identifier"])) {
        for (const QString& system : {identifier["system"].toString(), QString()}) {
            const QString name = identifierKey(type, system, identifier["value"].toString());
            _aliases[name] = _aliases.value(name, key) == key ? key : QString();
        }
    }
    if (type == "Patient")
        notePatient(entry);
    else
        _medications[key] = resource;
}

void FhirDirectory::notePatient(const FhirEntry& entry) {
    const QString id = idOf(entry);
    const QJsonValue meta = entry.resource["meta"];
    const Person person{patientOf(entry.resource, id, entry.path, entry.line),
                        {meta["versionId"].toString().toLongLong(), meta["lastUpdated"].toString()},
                        entry.path,
                        entry.line};
    const auto earlier = _patients.constFind(id);
    if (earlier == _patients.constEnd())
        _order << id;
    else if (earlier->version > person.version)
        return;
    else if (earlier->version == person.version && earlier->facts != person.facts)
        throw InputError(entry.path, entry.line,
                         fill(Text::tr("the patient %1 was already given, with other details."), quoted(id)));
    _patients[id] = person;
    const QJsonValue self = QJsonObject{{"reference", QString("Patient/" + id)}};
    for (const QJsonValue& link : eachOf(entry.resource["link"])) {
        if (link["type"] == "replaced-by" || link["type"] == "replace")
            _links.emplace_back(self, link["other"]);
        else if (link["type"] == "replaces")
            _links.emplace_back(link["other"], self);
    }
}

void FhirDirectory::noteDeleted(const QString& url) {
    _withdrawn << splitReference(url).second;
}

void FhirDirectory::addPatients(RecordBuilder& records) {
    // An export with no Bundle does not name its server, but most of its references lead there.
    if (_ownServers.size() == 1 && !_serverUses.isEmpty())
        _ownServers << std::max_element(_serverUses.begin(), _serverUses.end()).key();
    for (const auto& [replaced, replacing] : _links) {
        const QString from = patientIn(replaced);
        const QString to = patientIn(replacing);
        if (!from.isEmpty() && from != to && _patients.contains(to))
            _survivors[from] = to;
    }
    for (const QString& id : std::as_const(_order)) {
        const Person& person = _patients[id];
        if (_withdrawn.contains("Patient/" + id))
            records.passOver(Text::tr("deleted patients"));
        else if (_survivors.contains(id))
            records.passOver(Text::tr("patients who were merged into another, with their events"));
        else
            records.addPatient(person.facts, person.path, person.line);
    }
}

bool FhirDirectory::isWithdrawn(const QJsonValue& resource) const {
    return !_withdrawn.isEmpty() &&
           (_withdrawn.contains(resource["resourceType"].toString() + '/' + resource["id"].toString()) ||
            _withdrawn.contains("Patient/" + patientIn(subjectIn(resource))));
}

QString FhirDirectory::localKey(const QString& reference) const {
    const auto [server, key] = splitReference(reference);
    return _ownServers.contains(server) ? key : reference;
}

/// "Type/id", or whatever names a resource that is not here.
QString FhirDirectory::targetOf(const QJsonValue& reference, const QString& type) const {
    QString name = reference["reference"].toString();
    if (const QJsonValue identifier = reference["identifier"];
        name.isEmpty() && identifier["value"].isString())
        name = identifierKey(reference["type"].toString(type).section('/', -1),
                             identifier["system"].toString(), identifier["value"].toString());
    else if (name.contains('?'))
        name = QUrl::fromPercentEncoding(name.toUtf8()).replace("=|", "=");
    if (const QString key = _aliases.value(name); !key.isEmpty())
        return key;
    if (name.isEmpty() || name.contains('?'))
        return name;
    return name.startsWith("urn:") || !name.contains('/') ? type + '/' + name.section(':', -1)
                                                          : localKey(name);
}

QString FhirDirectory::patientIn(const QJsonValue& reference) const {
    const QString target = targetOf(reference, QStringLiteral("Patient"));
    // An identifier could be a record number, which no message may repeat.
    if (target.startsWith("Patient?"))
        return QStringLiteral("Patient?identifier=…");
    if (!target.startsWith("Patient/"))
        return target.contains("/Patient/") ? target : QString();
    QString id = target.section('/', 1);
    // A link joins only two survivors, so no chain is a cycle.
    while (_survivors.contains(id))
        id = _survivors[id];
    return id;
}

QStringList FhirDirectory::drugsIn(const QJsonValue& reference, const QJsonValue& resource,
                                   const ConceptNames& names, int depth) const {
    QJsonValue drug = _medications.value(targetOf(reference, QStringLiteral("Medication")));
    for (const QJsonValue& contained : eachOf(resource["contained"]))
        if (reference["reference"].toString() == '#' + contained["id"].toString())
            drug = contained;
    if (names.hasWords(drug["code"]))
        return {names.nameOf(drug["code"])};
    // MIMIC keeps the name among the identifiers.
    for (const QJsonValue& identifier : eachOf(drug["identifier"]))
        if (identifier["system"].toString().endsWith("name"))
            return {identifier["value"].toString()};
    constexpr int deepest = 2;
    constexpr qsizetype mostIngredients = 30;
    QStringList parts;
    for (const QJsonValue& part :
         depth < deepest ? eachOf(drug["ingredient"]).mid(0, mostIngredients) : QList<QJsonValue>())
        parts << names.nameOf(part["itemCodeableConcept"]) << names.nameOf(part["item"]["concept"])
              << drugsIn(part["itemReference"].isObject() ? part["itemReference"] : part["item"]["reference"],
                         resource, names, depth + 1);
    parts.removeAll(QString());
    return parts.isEmpty() ? QStringList{reference["display"].toString(names.nameOf(drug["code"]))} : parts;
}

} // namespace gv
