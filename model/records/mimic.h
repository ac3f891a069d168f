#pragma once

#include "model/records/record_tables.h"

namespace gv {

QStringList mimicTables();

/// Whether the table "patients" is MIMIC's, and not Synthea's.
bool hasMimicPatients(const RecordTables& tables);

/// Streams the hospital tables of MIMIC-III or MIMIC-IV (Johnson et al. 2016, 2023).
void readMimic(const RecordTables& tables, RecordBuilder& records);

} // namespace gv
