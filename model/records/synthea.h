#pragma once

#include "model/base/progress.h"
#include "model/records/record_builder.h"

namespace gv {

/// Streams the clinical tables among `files`, in any of Synthea's CSV layouts. Columns are found by name.
/// Tables of payments, providers and supplies are passed over, as in PHINE.
void readSynthea(const QString& folder, const QStringList& files, const QString& encoding,
                 RecordBuilder& records, const Progress& progress);

bool isSyntheaTable(const QString& path);

} // namespace gv
