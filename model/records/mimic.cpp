#include "model/records/mimic.h"

#include <QDate>
#include <QRegularExpression>

namespace gv {
namespace {

class MimicReader {
public:
    MimicReader(const RecordTables& tables, RecordBuilder& records) : _tables(tables), _records(records) {}

    void read() {
        forEachPart("admissions", &MimicReader::readAdmissions);
        forEachPart("patients", &MimicReader::readPatients);
        for (const QString kind : {"diagnoses", "procedures"}) {
            _names.clear();
            forEachPart("d_icd_" + kind, &MimicReader::readCodeNames);
            _tables.forEachPart(kind + "_icd", _records,
                                [&](NamedTable& table) { readCodes(table, kind == "diagnoses"); });
        }
        _names.clear();
        forEachPart("d_labitems", &MimicReader::readTestNames);
        forEachPart("labevents", &MimicReader::readTests);
        forEachPart("prescriptions", &MimicReader::readPrescriptions);
        forEachPart("omr", &MimicReader::readClinicMeasures);
        if (!_unnamed.isEmpty())
            _records.warnings << fill(
                Text::tr("%1 codes are not in MIMIC's dictionaries, so they stand for their own names."),
                _unnamed.size());
    }

private:
    /// What was noted at a patient's first admission.
    struct FirstAdmission {
        double day = HUGE_VAL;
        QString race;
        QString marital;
        QString insurance;
    };

    void forEachPart(const QString& name, void (MimicReader::*visit)(NamedTable&)) {
        _tables.forEachPart(name, _records, [&](NamedTable& table) { (this->*visit)(table); });
    }

    static EventSource sourceIn(const NamedTable& table, qsizetype patient, std::optional<double> day) {
        return {table.key(patient), day, table.path(), table.line()};
    }

    void readAdmissions(NamedTable& table) {
        static const QRegularExpression noAnswer("^(unknown|unable to obtain|patient declined)");
        const qsizetype patient = table.require({"subject_id"});
        const qsizetype id = table.require({"hadm_id"});
        const qsizetype start = table.require({"admittime"});
        const qsizetype end = table.require({"dischtime"});
        const qsizetype death = table.find({"deathtime"});
        const auto fact = [&](const QStringList& names) {
            const QString text = table.text(table.find(names)).toLower();
            return text.contains(noAnswer) ? QString() : text;
        };
        while (table.next()) {
            const EventSource source = sourceIn(table, patient, table.checkedDay(start));
            _records.addStay(source, _discharges[table.key(id)] = table.checkedDay(end));
            if (const auto died = table.checkedDay(death))
                _deaths[source.patient] = *died;
            // MIMIC-III calls the race "ethnicity".
            if (FirstAdmission& first = _firsts[source.patient]; source.day.value_or(HUGE_VAL) <= first.day)
                first = {source.day.value_or(HUGE_VAL), fact({"race", "ethnicity"}), fact({"marital_status"}),
                         fact({"insurance"})};
        }
    }

    void readPatients(NamedTable& table) {
        const qsizetype id = table.require({"subject_id"});
        const auto number = [&](const char* name) {
            return std::clamp(table.number(table.find({name})).value_or(0), 0.0, 9999.0);
        };
        const auto newYear = [](double year) {
            return static_cast<double>(QDate(1970, 1, 1).daysTo(QDate(static_cast<int>(year), 1, 1)));
        };
        while (table.next()) {
            const FirstAdmission first = _firsts.value(table.key(id));
            Patient patient{.id = table.key(id),
                            .gender = table.text(table.find({"gender"})).toUpper(),
                            .marital =
                                first.marital == "married" ? "M" : (first.marital == "single" ? "S" : ""),
                            .race = first.race,
                            .born = table.checkedDay(table.find({"dob"})),
                            .died = table.checkedDay(table.find({"dod"})),
                            .insurance = first.insurance};
            // MIMIC-IV gives only the age in one year, which grows by one with each later year.
            if (const double year = number("anchor_year"); year > number("anchor_age")) {
                patient.born = newYear(year - number("anchor_age"));
                _records.noteAlive(patient.id, newYear(year));
            }
            if (!patient.died && _deaths.contains(patient.id))
                patient.died = _deaths[patient.id];
            patient.deceased = patient.died || number("expire_flag") == 1;
            _records.addPatient(patient, table.path(), table.line());
        }
    }

    /// MIMIC-III has only ICD-9. The same letters can be a code of both revisions.
    static QString codeIn(const NamedTable& table, qsizetype code, qsizetype version) {
        return "ICD-" + (version < 0 ? QStringLiteral("9") : table.key(version)) + ' ' + table.text(code);
    }

    QString nameOf(const QString& code) {
        if (!_names.contains(code))
            _unnamed << code;
        return _names.value(code, code);
    }

    void readCodeNames(NamedTable& table) {
        const qsizetype code = table.require({"icd_code", "icd9_code"});
        const qsizetype version = table.find({"icd_version"});
        const qsizetype title = table.require({"long_title", "short_title"});
        while (table.next())
            _names[codeIn(table, code, version)] = table.text(title);
    }

    /// Codes are given for billing once a stay has ended, so none is known before its discharge.
    void readCodes(NamedTable& table, bool areDiagnoses) {
        const qsizetype patient = table.require({"subject_id"});
        const qsizetype admission = table.require({"hadm_id"});
        const qsizetype code = table.require({"icd_code", "icd9_code"});
        const qsizetype version = table.find({"icd_version"});
        while (table.next()) {
            if (table.raw(code).empty())
                _records.passOver(Text::tr("events with no code or value"));
            else
                _records.addText(sourceIn(table, patient, _discharges.value(table.key(admission))),
                                 nameOf(codeIn(table, code, version)), areDiagnoses);
        }
    }

    void readTestNames(NamedTable& table) {
        const qsizetype item = table.require({"itemid"});
        const qsizetype label = table.require({"label"});
        const qsizetype fluid = table.find({"fluid"});
        while (table.next())
            if (!table.raw(label).empty())
                _names["item " + table.key(item)] =
                    table.text(label) +
                    (table.raw(fluid).empty() ? QString() : " in " + table.text(fluid).toLower());
    }

    void readTests(NamedTable& table) {
        const qsizetype patient = table.require({"subject_id"});
        const qsizetype item = table.require({"itemid"});
        // A result is known once it is stored, which may be days after the sample was taken.
        const std::vector<qsizetype> time = table.findAll({"storetime", "charttime"});
        const qsizetype amount = table.find({"valuenum"});
        const qsizetype words = table.find({"value"});
        const qsizetype unit = table.find({"valueuom"});
        while (table.next()) {
            const EventSource source = sourceIn(table, patient, table.firstDay(time));
            const QString name = nameOf("item " + table.key(item));
            if (const auto value = table.number(amount))
                _records.addMeasurement(source, name, table.text(unit), *value);
            else
                _records.addAnswer(source, name, table.text(words));
        }
    }

    void readPrescriptions(NamedTable& table) {
        const qsizetype patient = table.require({"subject_id"});
        const qsizetype drug = table.require({"drug"});
        const qsizetype admission = table.find({"hadm_id"});
        const qsizetype start = table.find({"starttime", "startdate"});
        while (table.next()) {
            const std::optional<double> day = table.day(start);
            _records.addText(sourceIn(table, patient, day ? day : _discharges.value(table.key(admission))),
                             table.text(drug));
        }
    }

    /// Such as "Weight (Lbs)", or a blood pressure of "120/80".
    void readClinicMeasures(NamedTable& table) {
        static const QRegularExpression withUnit(R"(^(.+) \((.+)\)$)");
        const qsizetype patient = table.require({"subject_id"});
        const qsizetype name = table.require({"result_name"});
        const qsizetype value = table.require({"result_value"});
        const qsizetype date = table.find({"chartdate"});
        while (table.next()) {
            const EventSource source = sourceIn(table, patient, table.day(date));
            const QRegularExpressionMatch parts = withUnit.match(table.text(name));
            const QString measure = parts.hasMatch() ? parts.captured(1) : table.text(name);
            const auto upper = parsePlainNumber(table.text(value).section('/', 0, 0).toStdString());
            const auto lower = parsePlainNumber(table.text(value).section('/', 1).toStdString());
            if (upper && lower) {
                _records.addMeasurement(source, measure + ", systolic", "mmHg", *upper);
                _records.addMeasurement(source, measure + ", diastolic", "mmHg", *lower);
            } else if (upper) {
                _records.addMeasurement(source, measure, parts.captured(2), *upper);
            } else {
                _records.addAnswer(source, measure, table.text(value));
            }
        }
    }

    const RecordTables& _tables;
    RecordBuilder& _records;
    /// By admission.
    QHash<QString, std::optional<double>> _discharges;
    QHash<QString, FirstAdmission> _firsts;
    QHash<QString, double> _deaths;
    /// The dictionary of the table that is being read.
    QHash<QString, QString> _names;
    QSet<QString> _unnamed;
};

} // namespace

QStringList mimicTables() {
    return {"patients",         "admissions", "diagnoses_icd", "d_icd_diagnoses", "procedures_icd",
            "d_icd_procedures", "labevents",  "d_labitems",    "prescriptions",   "omr"};
}

bool hasMimicPatients(const RecordTables& tables) {
    return tables.hasPatients() &&
           NamedTable(tables.partsOf("patients")[0], tables.style(), {}).find({"subject_id"}) >= 0;
}

void readMimic(const RecordTables& tables, RecordBuilder& records) {
    MimicReader(tables, records).read();
}

} // namespace gv
