#pragma once

#include "model/base/progress.h"
#include "model/records/record_builder.h"

namespace gv {

/// Streams the tables of the OMOP Common Data Model, 5.3 or 5.4, as text or Parquet.
void readOmop(const QString& folder, const QStringList& files, const QString& encoding,
              RecordBuilder& records, const Progress& progress);

bool isOmopTable(const QString& path);

} // namespace gv
