#include "model/records/records.h"

#include "model/records/fhir.h"
#include "model/records/synthea.h"

#include <QDir>

namespace gv {
namespace {

QStringList filesIn(const QString& folder, bool (*wanted)(const QString&)) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        if (wanted(entry.filePath()))
            paths << entry.filePath();
    return paths;
}

} // namespace

Dataset readRecords(const QString& path, const Progress& progress) {
    if (!QFileInfo::exists(path))
        throw InputError(path, Text::tr("there is no such folder."));
    RecordBuilder records;
    if (!QFileInfo(path).isDir() && isFhirFile(path))
        readFhir({path}, records, progress);
    // Synthea's output folder holds one subfolder for each format.
    for (const QString& folder : {path, path + "/csv", path + "/fhir"}) {
        if (records.hasPatients())
            break;
        if (const QStringList tables = filesIn(folder, isSyntheaTable); !tables.isEmpty())
            readSynthea(folder, tables, records, progress);
        else
            readFhir(filesIn(folder, isFhirFile), records, progress);
    }
    if (!records.hasPatients())
        throw InputError(path, Text::tr("no patients were found. Health records need a patients.csv, or FHIR "
                                        "files with Patient resources."));
    return records.finish(path);
}

} // namespace gv
