#pragma once

#include "model/io/tables/row_source.h"

#include <memory>

namespace gv {

/// Streams a delimited text file, with quoting as in RFC 4180. With no `separator` given, it takes the one of
/// tab, semicolon, bar, comma and blanks that splits the first lines most evenly.
std::unique_ptr<RowSource> openDelimited(const QString& path, const TableOptions& options,
                                         const Progress& progress);

} // namespace gv
