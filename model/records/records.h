#pragma once

#include "model/base/progress.h"
#include "model/data/dataset.h"
#include "model/records/named_table.h"
#include "model/records/record_options.h"

namespace gv {

struct RecordRequest {
    RecordOptions options;
    TableStyle style;
    /// Adds the user's own tables to the patients, among whose columns the index date may be.
    std::function<void(Dataset&)> join = [](Dataset&) {};
};

/// Reads a folder of Synthea, OMOP, MIMIC or FHIR files, or one FHIR file, into a patient–text network. The
/// texts have no vectors yet.
Dataset readRecords(const QString& path, const Progress& progress, const RecordRequest& request = {});

/// Whether the folder has the table of patients of Synthea, OMOP or MIMIC.
bool holdsPatientTable(const QString& folder);

} // namespace gv
