#pragma once

#include "model/records/record_tables.h"

namespace gv {

/// Tables of payments, providers and supplies are not among them, as in PHINE.
QStringList syntheaTables();

/// Streams the clinical tables, in any of Synthea's CSV layouts. Columns are found by name.
void readSynthea(const RecordTables& tables, RecordBuilder& records);

} // namespace gv
