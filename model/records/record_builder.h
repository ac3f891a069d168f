#pragma once

#include "model/records/patients.h"
#include "model/records/units.h"

#include <QHash>
#include <QSet>
#include <map>
#include <set>

namespace gv {

/// Whose event it is, when it happened, and where it was read.
struct EventSource {
    QString patient;
    std::optional<double> day;
    QString path;
    std::int64_t line = 0;
    /// If only the month or the year is known, the true day may lie so many days to either side.
    int slack = 0;
    std::optional<ZonedTime> time = {};
};

/// The last day whose events are features, for each patient.
struct IndexDays {
    std::optional<double> ofEveryone;
    QHash<QString, double> byPatient;
    std::optional<int> window;
    /// The name of the outcome that a later inpatient stay is.
    QString admission;
    /// The very time, for the patients who have one.
    QHash<QString, ZonedTime> times = {};

    /// NaN if the patient has none.
    double of(const QString& patient) const {
        return ofEveryone.value_or(byPatient.value(patient, notANumber));
    }
    /// The event's day, or NaN. Where it and the index were written in different time zones, their days
    /// cannot be compared, so it is put on the side of the index on which its instant lies.
    double dayOf(const EventSource& source) const;
    bool inWindow(const QString& patient, double day) const {
        return day > of(patient) && (!window || day <= of(patient) + *window);
    }
};

/// Builds the patient–text network from a stream of events in any order. Its memory grows with the distinct
/// pairs of a patient and a text, not with the events.
class RecordBuilder {
public:
    explicit RecordBuilder(std::optional<IndexDays> index = {}) : _index(std::move(index)) {}

    void addPatient(const Patient& patient, const QString& path, std::int64_t line);
    void addText(const EventSource& source, const QString& text, bool isDiagnosis = false);
    /// A patient's mean value links them to one of three ranges.
    void addMeasurement(const EventSource& source, const QString& name, const QString& unit, double value);
    /// An observation in words. Those that are free text or identify someone are left out.
    void addAnswer(const EventSource& source, const QString& question, const QString& answer);
    /// An inpatient stay, which is no text of its own.
    void addStay(const EventSource& source, std::optional<double> end, std::optional<ZonedTime> endTime = {});
    /// A day on which the patient's age can be taken, if no event comes later.
    void noteAlive(const QString& patient, double day) { _aliveOn[patient] = day; }
    /// Counts something that was not read, for one warning.
    void passOver(const QString& what) { ++_passedOver[what]; }

    bool hasPatients() const { return !_patients.empty(); }
    bool isCut() const { return _index.has_value(); }
    /// Makes the end of each patient's first stay their index date.
    void giveFirstDischarges(IndexDays& index) const;
    Dataset finish(const QString& title);

    QStringList warnings;
    QStringList dropped;
    QSet<QString> filesRead;
    /// All the records end on one day, on which ages are taken. Otherwise each is taken at the patient's last
    /// event.
    bool endTogether = false;

private:
    /// Someone whom events name, who may turn out not to be a patient.
    struct Subject {
        EventSource first;
        std::int64_t events = 0;
        double lastDay = notANumber;
        double firstAdmission = HUGE_VAL;
        double firstDischarge = notANumber;
        std::optional<ZonedTime> dischargeTime = {};
    };
    struct Holders {
        std::set<int> all;
        std::set<int> diagnosed;
    };
    struct Mean {
        double sum = 0;
        int count = 0;
    };

    /// Each subject's mean, by the name of its unit.
    using MeansByUnit = std::map<QString, std::map<int, Mean>>;

    int subjectOf(const EventSource& source);
    /// The event's subject, unless the event is not known to precede their index date.
    std::optional<int> subjectIfEarlier(const EventSource& source);
    static MeansByUnit inCommonestUnits(const MeansByUnit& measure);
    void addThirds(const QString& name, const QString& unit, const std::map<int, Mean>& means);
    void addRanges();
    double lastDayOf(const Patient& patient) const;
    std::pair<double, double> daysOfDeath(const Patient& patient, const IndexDays& index) const;
    void addAnswers();
    Rows patientsOfSubjects(Dataset& dataset) const;
    std::vector<double> daysOfAge() const;
    Dataset cutAtIndex(Dataset dataset) const;

    std::optional<IndexDays> _index;
    std::vector<Patient> _patients;
    QHash<QString, int> _patientRows;
    std::vector<Subject> _subjects;
    QHash<QString, int> _subjectRows;
    std::map<QString, Holders> _texts;
    std::map<QString, std::set<int>> _outcomes;
    std::map<QString, MeansByUnit> _measurements;
    /// By spelling.
    std::map<QString, Unit> _units;
    QHash<QString, double> _aliveOn;
    std::map<QString, std::map<QString, std::set<int>>> _answers;
    std::map<QString, std::int64_t> _passedOver;
    double _lastDay = notANumber;
};

} // namespace gv
