#pragma once

#include "model/records/fhir/concepts.h"
#include "model/records/record_builder.h"

#include <QSet>

namespace gv {

/// A resource, and where it was read.
struct FhirEntry {
    QJsonValue resource;
    /// A Bundle's name for it.
    QString url;
    QString path;
    std::int64_t line = 0;
};

/// What references lead to. A resource may point to one that comes later or in another file, so a first pass
/// fills this.
class FhirDirectory {
public:
    void note(const FhirEntry& entry);
    /// Of a Bundle's DELETE request, such as "Condition/7".
    void noteDeleted(const QString& url);
    /// After the first pass: gives the builder the patients, less those who were deleted or merged into
    /// another.
    void addPatients(RecordBuilder& records);

    /// Whether this resource was deleted, or was in error in any of its versions.
    bool isWithdrawn(const QJsonValue& resource) const;
    /// The patient's id. A patient who is not here keeps the reference as their name; what is no patient has
    /// none.
    QString patientIn(const QJsonValue& reference) const;
    std::optional<double> birthOf(const QString& id) const { return _patients.value(id).facts.born; }
    /// The names of the drug, or of its ingredients, that a reference within `resource` leads to.
    QStringList drugsIn(const QJsonValue& reference, const QJsonValue& resource, const ConceptNames& names,
                        int depth = 0) const;

private:
    struct Person {
        Patient facts;
        /// Of the version that is kept.
        std::pair<qint64, QString> version;
        QString path;
        std::int64_t line = 0;
    };

    void notePatient(const FhirEntry& entry);
    /// "Patient/1" for every way to write that, and the reference itself if it leads off this server.
    QString localKey(const QString& reference) const;
    QString targetOf(const QJsonValue& reference, const QString& type) const;

    QStringList _order;
    QHash<QString, Person> _patients;
    /// From a URL, or from a type and an identifier, to "Type/id"; empty where several have that identifier.
    QHash<QString, QString> _aliases;
    QHash<QString, QJsonValue> _medications;
    /// Pairs of references: the first patient is replaced by the second.
    std::vector<std::pair<QJsonValue, QJsonValue>> _links;
    QHash<QString, QString> _survivors;
    QSet<QString> _withdrawn;
    /// How many references to patients start with each server's address; "" for relative ones.
    QMap<QString, std::int64_t> _serverUses;
    QSet<QString> _ownServers{QString()};
};

/// The reference to the patient whose event this is.
QJsonValue subjectIn(const QJsonValue& resource);

} // namespace gv
