#pragma once

#include "model/data/dataset.h"

namespace gv {

/// A time that was written with its zone.
struct ZonedTime {
    /// Seconds since 1970 in UTC.
    qint64 instant = 0;
    /// Seconds ahead of UTC.
    int zone = 0;

    bool operator==(const ZonedTime&) const = default;
};

/// The only facts about a patient that are ever read. Names, street addresses and identity numbers are not
/// among them.
struct Patient {
    QString id;
    QString gender;
    QString marital;
    QString race;
    QString ethnicity;
    QString city;
    std::optional<double> born;
    std::optional<double> died;
    bool deceased = false;
    /// As EventSource's slack and time.
    int diedSlack = 0;
    std::optional<ZonedTime> diedTime = {};
    QString insurance = {};

    bool operator==(const Patient&) const = default;
};

/// Each patient's age is taken on their day, and is unknown where that is NaN. Records that are cut at an
/// index date say nothing of death.
std::vector<Column> patientColumns(const std::vector<Patient>& patients, const std::vector<double>& days,
                                   bool isCut);

} // namespace gv
