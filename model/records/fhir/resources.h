#pragma once

#include "model/base/progress.h"
#include "model/records/record_builder.h"

#include <QJsonValue>

namespace gv {

// What one FHIR resource says by itself. The elements are those of R4, and of DSTU2, STU3 and R5 where they
// differ.

/// Its items if it is an array, and otherwise the value alone, if there is one.
QList<QJsonValue> eachOf(const QJsonValue& value);

struct FhirDay {
    double day = 0;
    /// As EventSource::slack.
    int slack = 0;
    std::optional<ZonedTime> time = {};
};

/// A date may stop at the year or the month, and then stands for its middle.
std::optional<FhirDay> fhirDay(const QJsonValue& text);

/// When the event happened or, if later, was first recorded or issued.
std::optional<FhirDay> eventDay(const QJsonValue& resource, std::optional<double> born);

/// Whether the coding only says that the value is unknown, masked or the like.
bool isNullFlavour(const QJsonValue& coding);

/// The codes in a code, a Coding, a CodeableConcept, or a list of those.
QStringList codesOf(const QJsonValue& value);

/// The status or the element by which the resource says that nothing happened; empty if something did.
QString denialIn(const QJsonValue& resource);

/// "DSTU2", "STU3" or "R5" if the resource shows that it is not R4.
QString otherVersionOf(const QJsonValue& resource);

/// Fails on a date that is none.
Patient patientOf(const QJsonValue& resource, const QString& id, const QString& path, std::int64_t line);

} // namespace gv
