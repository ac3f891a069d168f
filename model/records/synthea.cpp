#include "model/records/synthea.h"

#include "model/io/bytes/byte_source.h"
#include "model/records/named_table.h"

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

void readEvents(NamedTable& table, RecordBuilder& records) {
    const QString name = tableName(table.path());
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

bool isSyntheaTable(const QString& path) {
    static const QStringList tables{"patients",    "allergies",    "careplans",       "conditions",
                                    "devices",     "encounters",   "imaging_studies", "immunizations",
                                    "medications", "observations", "procedures"};
    return formatSuffix(path) == "csv" && tables.contains(tableName(path));
}

void readSynthea(const QString& folder, const QStringList& files, const QString& encoding,
                 RecordBuilder& records, const Progress& progress) {
    if (std::none_of(files.begin(), files.end(),
                     [](const QString& path) { return tableName(path) == "patients"; }))
        throw InputError(
            QDir(folder).filePath("patients.csv"),
            Text::tr("there is no such file. A Synthea export needs it to say who the patients are."));
    records.endTogether = true;
    // The first part of a split table, which has the header, has the shortest name or the lowest number.
    QStringList ordered = files;
    std::stable_sort(ordered.begin(), ordered.end(), [](const QString& a, const QString& b) {
        return QFileInfo(a).baseName().size() < QFileInfo(b).baseName().size();
    });
    QHash<QString, QStringList> headers;
    for (const QString& path : std::as_const(ordered)) {
        NamedTable table(path, encoding, progress, headers[tableName(path)]);
        headers[tableName(path)] = table.names();
        (tableName(path) == "patients" ? readPatients : readEvents)(table, records);
        records.warnings += table.warnings();
    }
}

} // namespace gv
