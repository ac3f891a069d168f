#pragma once

#include "model/data/dataset.h"

#include <QHash>

#include <map>
#include <set>

namespace gv {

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

    bool operator==(const Patient&) const = default;
};

/// Whose event it is, when it happened, and where it was read.
struct EventSource {
    QString patient;
    std::optional<double> day;
    QString path;
    std::int64_t line = 0;
};

/// Builds the patient–text network from a stream of events in any order. Its memory grows with the distinct
/// pairs of a patient and a text, not with the events.
class RecordBuilder {
public:
    void addPatient(const Patient& patient, const QString& path, std::int64_t line);
    /// Another name by which events may refer to a patient.
    void addAlias(const QString& alias, const QString& id) { _aliases[alias] = id; }

    void addText(const EventSource& source, const QString& text, bool isDiagnosis = false);
    /// A patient's mean value links them to one of three ranges.
    void addMeasurement(const EventSource& source, const QString& name, const QString& unit, double value);
    /// An observation in words. Those that are free text or identify someone are left out.
    void addAnswer(const EventSource& source, const QString& question, const QString& answer);

    bool hasPatients() const { return !_patients.empty(); }
    Dataset finish(const QString& title);

    QStringList warnings;

private:
    /// Someone whom events name, who may turn out not to be a patient.
    struct Subject {
        EventSource first;
        std::int64_t events = 0;
    };
    struct Holders {
        std::set<int> all;
        std::set<int> diagnosed;
    };
    struct Mean {
        double sum = 0;
        int count = 0;
    };

    int subjectOf(const EventSource& source);
    void addRanges();
    void addAnswers();
    Rows patientsOfSubjects(Dataset& dataset) const;
    std::vector<Column> patientColumns() const;

    std::vector<Patient> _patients;
    QHash<QString, int> _patientRows;
    QHash<QString, QString> _aliases;
    std::vector<Subject> _subjects;
    QHash<QString, int> _subjectRows;
    std::map<QString, Holders> _texts;
    std::map<std::pair<QString, QString>, std::map<int, Mean>> _measurements;
    std::map<QString, std::map<QString, std::set<int>>> _answers;
    double _lastDay = notANumber;
};

} // namespace gv
