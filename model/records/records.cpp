#include "model/records/records.h"

#include "model/base/error.h"
#include "model/io/tables/table_parts.h"
#include "model/records/fhir/fhir.h"
#include "model/records/mimic.h"
#include "model/records/omop.h"
#include "model/records/synthea.h"

#include <QFileInfo>

namespace gv {
namespace {

struct TableLayout {
    RecordTables tables;
    void (*read)(const RecordTables&, RecordBuilder&);
};

/// One with patients comes before one without, and then the one that lies highest or has most tables.
TableLayout likeliestLayout(const QString& folder, const QStringList& files, const TableStyle& style,
                            const Progress& progress) {
    TableLayout patients{{folder, files, mimicTables(), style, progress}, readMimic};
    if (!hasMimicPatients(patients.tables))
        patients = {{folder, files, syntheaTables(), style, progress}, readSynthea};
    const TableLayout omop{{folder, files, omopTables(), style, progress}, readOmop};
    const auto merit = [](const RecordTables& tables) {
        return std::tuple(tables.hasPatients(), tables.hasPatients() && tables.isAtTop(),
                          tables.tableCount());
    };
    return merit(omop.tables) > merit(patients.tables) ? omop : patients;
}

/// The FHIR files in the folder of one version, as Synthea names them, or with no `version` all the others.
QStringList fhirFilesOf(const QString& folder, const QStringList& files, const QString& version) {
    QStringList found;
    for (const QString& path : files) {
        const QString top = nameWithin(folder, path).section('/', 0, 0);
        if (isFhirFile(path) &&
            (QStringList{"fhir", "fhir_stu3", "fhir_dstu2"}.contains(top) ? top : QString()) == version)
            found << path;
    }
    return found;
}

/// An export may hold the same patients in several formats, of which one is read.
RecordBuilder readFolder(const QString& folder, const TableStyle& style,
                         const std::optional<IndexDays>& index, const Progress& progress) {
    const QStringList files = filesBelow(folder);
    refuseVersionedTable(folder, files);
    const TableLayout layout = likeliestLayout(folder, files, style, progress);
    RecordBuilder records(index);
    if (layout.tables.hasPatients())
        layout.read(layout.tables, records);
    for (const char* version : {"", "fhir", "fhir_stu3", "fhir_dstu2"})
        if (!records.hasPatients())
            readFhir(fhirFilesOf(folder, files, version), records = RecordBuilder(index), progress);
    // It says which table is missing.
    if (!records.hasPatients() && !layout.tables.hasPatients() && layout.tables.tableCount() > 0 &&
        layout.tables.isAtTop())
        layout.read(layout.tables, records);
    QStringList unread;
    for (const QString& path : files) {
        if (!records.filesRead.contains(path) && QFileInfo(path).fileName() != "_SUCCESS") {
            unread << path;
            noteDropped(records.dropped, atLine(path, 0, Text::tr("the file was not read.")));
        }
    }
    if (!unread.isEmpty())
        records.warnings << unreadFilesWarning(folder, unread);
    return records;
}

RecordBuilder readEverything(const QString& path, const TableStyle& style,
                             const std::optional<IndexDays>& index, const Progress& progress) {
    RecordBuilder records(index);
    if (QFileInfo(path).isDir())
        records = readFolder(path, style, index, progress);
    else if (isFhirFile(path))
        readFhir({path}, records, progress);
    if (!records.hasPatients())
        throw InputError(
            path, Text::tr("no patients were found. Health records need Synthea's or MIMIC's patients.csv, "
                           "OMOP's table \"person\", or FHIR files in JSON with Patient resources."));
    return records;
}

/// Each patient's own date takes a first pass over all the records.
IndexDays indexDaysOf(const QString& path, const RecordRequest& request, const Progress& progress) {
    const QString& given = request.options.indexDate;
    // In English whatever the language, as commands name it.
    IndexDays index{.window = request.options.window,
                    .admission = given == firstDischarge ? "Readmission" : "Admission"};
    index.ofEveryone = parseDate(given.toStdString(), DateOrder::DayFirst);
    if (index.ofEveryone &&
        index.ofEveryone != parseDate(given.toStdString(), DateOrder::MonthFirst).value_or(*index.ofEveryone))
        throw UsageError(
            fill(Text::tr("%1 could be day first or month first. Write the index date as 2015-12-31."),
                 quoted(given)));
    if (index.ofEveryone)
        return index;
    RecordBuilder records = readEverything(path, request.style, std::nullopt, progress);
    if (given == firstDischarge) {
        records.giveFirstDischarges(index);
        if (index.byPatient.isEmpty())
            throw InputError(
                path,
                Text::tr("the records hold no inpatient stay that ended, so there is no first discharge."));
        return index;
    }
    Dataset patients = records.finish(path);
    request.join(patients);
    const Column* dates = patients.findColumn(given);
    if (dates == nullptr || dates->kind != ColumnKind::Date)
        throw InputError(
            path,
            fill(Text::tr(
                     "the index date %1 must be a date such as 2015-12-31, a joined column of dates, or %2."),
                 quoted(given), QString(firstDischarge)));
    for (int row = 0; row < patients.people(); ++row)
        index.byPatient[patients.ids[row]] = dates->numbers[row];
    return index;
}

} // namespace

bool holdsPatientTable(const QString& folder) {
    const QStringList files = filesBelow(folder);
    const auto holds = [&](const QStringList& names) {
        return RecordTables(folder, files, names, {}, {}).hasPatients();
    };
    return holds(omopTables()) || holds(syntheaTables());
}

Dataset readRecords(const QString& path, const Progress& progress, const RecordRequest& request) {
    if (!QFileInfo::exists(path))
        throw InputError(path, Text::tr("there is no such folder."));
    const bool isCut = !request.options.indexDate.isEmpty();
    Dataset dataset =
        readEverything(path, request.style,
                       isCut ? std::optional(indexDaysOf(path, request, progress)) : std::nullopt, progress)
            .finish(path);
    const std::size_t ownColumns = dataset.columns.size();
    request.join(dataset);
    if (!isCut || dataset.columns.size() == ownColumns)
        return dataset;
    for (std::size_t place = ownColumns; place < dataset.columns.size(); ++place)
        dataset.columns[place].startsIgnored = true;
    dataset.warnings << Text::tr("The joined columns have no dates, so they start as ignored. Use as "
                                 "features only those that were known on the index date (--feature).");
    return dataset;
}

} // namespace gv
