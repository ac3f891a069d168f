#include "model/records/synthea.h"

#include <QDir>

namespace gv {
namespace {

void readPatients(NamedTable& table, RecordBuilder& records) {
    const qsizetype id = table.require({"ID", "PATIENT"});
    const auto text = [&](const char* name) { return table.text(table.find({name})); };
    const auto day = [&](const char* name) { return table.checkedDay(table.find({name})); };
    while (table.next())
        records.addPatient({table.text(id), text("GENDER").toUpper(), text("MARITAL").toUpper(),
                            text("RACE").toLower(), text("ETHNICITY").toLower(), text("CITY"),
                            day("BIRTHDATE"), day("DEATHDATE"), !text("DEATHDATE").isEmpty()},
                           table.path(), table.line());
}

void readEvents(const QString& name, NamedTable& table, RecordBuilder& records) {
    const qsizetype patient = table.require({"PATIENT"});
    const qsizetype description = table.require({"DESCRIPTION", "MODALITY_DESCRIPTION"});
    const qsizetype date = table.find({"DATE", "START"});
    const qsizetype stop = table.find({"STOP"});
    const qsizetype kind = table.find({"ENCOUNTERCLASS"});
    const qsizetype site = table.find({"BODYSITE_DESCRIPTION"});
    const qsizetype reason = table.find({"REASONDESCRIPTION"});
    const qsizetype value = name == "observations" ? table.require({"VALUE"}) : -1;
    const qsizetype unit = table.find({"UNITS"});
    const qsizetype type = table.find({"TYPE"});
    while (table.next()) {
        const EventSource source{table.text(patient), table.day(date), table.path(), table.line()};
        if (table.raw(kind) == "inpatient")
            records.addStay(source, table.day(stop));
        if (value < 0) {
            records.addText(source, table.text(description) + ' ' + table.text(site), name == "conditions");
            records.addText(source, table.text(reason));
        } else if (const auto number = table.number(value); number && table.raw(type) != "text") {
            records.addMeasurement(source, table.text(description), table.text(unit), *number);
        } else {
            records.addAnswer(source, table.text(description), table.text(value));
        }
    }
}

} // namespace

QStringList syntheaTables() {
    return {"patients",        "allergies",     "careplans",   "conditions",   "devices",   "encounters",
            "imaging_studies", "immunizations", "medications", "observations", "procedures"};
}

void readSynthea(const RecordTables& tables, RecordBuilder& records) {
    if (!tables.hasPatients())
        throw InputError(
            QDir(tables.folder()).filePath("patients.csv"),
            Text::tr("there is no such file. A Synthea export needs it to say who the patients are."));
    records.endTogether = true;
    for (const QString& name : syntheaTables())
        tables.forEachPart(name, records, [&](NamedTable& table) {
            if (name == "patients")
                readPatients(table, records);
            else
                readEvents(name, table, records);
        });
}

} // namespace gv
