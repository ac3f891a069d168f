#pragma once

#include "model/io/tables/row_source.h"

#include <memory>

namespace gv {

/// Streams Weka's and OpenML's ARFF, dense or sparse: the attributes' names, and then the instances.
std::unique_ptr<RowSource> openArff(const QString& path, const QString& encoding, const Progress& progress);

} // namespace gv
