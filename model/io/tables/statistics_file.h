#pragma once

#include "model/io/tables/row_source.h"

#include <memory>

namespace gv {

// The files of Stata, SPSS and SAS, through ReadStat.

/// By the file's ending.
bool isStatisticsFile(const QString& path);

/// The variables' names, and then each observation. Labelled codes become their labels, dates become ISO
/// text, and what the file declares missing is unknown. `encoding` overrides the file's own.
std::unique_ptr<RowSource> openStatisticsFile(const QString& path, const QString& encoding,
                                              const Progress& progress);

} // namespace gv
