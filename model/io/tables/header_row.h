#pragma once

#include "model/io/tables/row_source.h"

#include <deque>

namespace gv {

/// Whether the first of these rows is data like the others, and not their names.
bool looksLikeData(const std::deque<Row>& rows);

} // namespace gv
