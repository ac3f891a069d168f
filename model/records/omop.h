#pragma once

#include "model/records/record_tables.h"

namespace gv {

QStringList omopTables();

/// Streams the tables of the OMOP Common Data Model, 5.3 or 5.4, as text or Parquet.
void readOmop(const RecordTables& tables, RecordBuilder& records);

} // namespace gv
