#pragma once

#include "model/base/progress.h"
#include "model/records/record_builder.h"

namespace gv {

/// Reads FHIR bundles and single resources (.json) and bulk exports (.ndjson, streamed).
void readFhir(const QStringList& files, RecordBuilder& records, const Progress& progress);

bool isFhirFile(const QString& path);

} // namespace gv
