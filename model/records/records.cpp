#include "model/records/records.h"

#include "model/base/error.h"
#include "model/io/tables/cell_values.h"
#include "model/records/fhir/fhir.h"
#include "model/records/omop.h"
#include "model/records/synthea.h"

#include <QDirIterator>

namespace gv {
namespace {

/// The wanted files in the folder and in the folders directly below it that `below` accepts.
QStringList filesIn(const QString& folder, bool (*wanted)(const QString&),
                    bool (*below)(const QString& name)) {
    QStringList paths;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.isFile() && wanted(entry.filePath()))
            paths << entry.filePath();
        else if (entry.isDir() && below != nullptr && below(entry.fileName()))
            paths << filesIn(entry.filePath(), wanted, nullptr);
    }
    return paths;
}

void readFolder(const QString& folder, const QString& encoding, RecordBuilder& records,
                const Progress& progress) {
    // Synthea can give each run a folder named by its date, Spark gives each table one, and a bulk export may
    // keep its deletions apart.
    const QStringList synthea =
        filesIn(folder, isSyntheaTable, [](const QString& name) { return name.left(4).toInt() > 1900; });
    const QStringList omop = filesIn(folder, isOmopTable, [](const QString& name) {
        return isOmopTable(name.section('.', 0, 0) + ".csv");
    });
    if (!synthea.isEmpty() && synthea.size() >= omop.size())
        readSynthea(folder, synthea, encoding, records, progress);
    else if (!omop.isEmpty())
        readOmop(folder, omop, encoding, records, progress);
    else
        readFhir(filesIn(folder, isFhirFile,
                         [](const QString& name) { return name == "deleted" || name == "output"; }),
                 records, progress);
}

RecordBuilder readEverything(const QString& path, const QString& encoding, std::optional<IndexDays> index,
                             const Progress& progress) {
    RecordBuilder records(std::move(index));
    if (!QFileInfo(path).isDir() && isFhirFile(path))
        readFhir({path}, records, progress);
    // An export may hold one subfolder for each format.
    for (const char* below : {"", "/csv", "/parquet", "/fhir", "/fhir_stu3", "/fhir_dstu2"})
        if (!records.hasPatients())
            readFolder(path + below, encoding, records, progress);
    if (!records.hasPatients())
        throw InputError(path,
                         Text::tr("no patients were found. Health records need Synthea's patients.csv, "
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
    RecordBuilder records = readEverything(path, request.encoding, std::nullopt, progress);
    if (given == firstDischarge) {
        index.byPatient = records.firstDischarges();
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

Dataset readRecords(const QString& path, const Progress& progress, const RecordRequest& request) {
    if (!QFileInfo::exists(path))
        throw InputError(path, Text::tr("there is no such folder."));
    const bool isCut = !request.options.indexDate.isEmpty();
    Dataset dataset =
        readEverything(path, request.encoding,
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
