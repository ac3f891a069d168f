#pragma once

#include "model/io/tables/raw_table.h"

namespace gv {

/// A longitudinal or repeating export of REDCap has a row for each event and instance. This leaves one row
/// for each record, and returns the name of the record's column. A field that no record has two values of
/// stays one column; any other becomes one for each event, such as weight.month_6_arm_1.
///
/// Any other table is left as it is, and so is one for which the user chose other ids.
std::optional<QString> foldRedcapRows(RawTable& table, const ImportOptions& options);

} // namespace gv
