#pragma once

#include "model/data/dataset.h"

namespace gv {

/// Row 7 of a file may be the table's row 7, or the person whose id is 7. Of such `orders`, each of which
/// gives every person a row of the vectors, this is the place of the one in which they plainly go with the
/// people's columns best. It is 0 unless another is far better.
std::size_t likeliestOrder(const Dataset& dataset, const Matrix& vectors, const std::vector<Rows>& orders);

} // namespace gv
