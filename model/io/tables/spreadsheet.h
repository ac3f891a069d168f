#pragma once

#include "model/io/tables/row_source.h"

#include <memory>

namespace gv {

/// The rows of an Excel workbook (.xlsx): of the sheet called `preferredSheet` if there is one, and otherwise
/// of the first visible sheet. Formulas give their saved values, and dates come as ISO text.
std::unique_ptr<RowSource> openSpreadsheet(const QString& path, const QString& preferredSheet,
                                           const Progress& progress);

} // namespace gv
