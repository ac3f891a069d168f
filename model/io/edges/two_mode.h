#pragma once

#include "model/data/dataset.h"

namespace gv {

// People and things: a two-mode graph becomes the network that health records have, with the things as its
// texts.

/// A bare number, or a column's name, would be mistaken for something else, so it becomes "item 7".
QString thingName(const Dataset& dataset, std::string_view id);

/// The dataset in which these nodes are things. Links within one mode are dropped, with a warning.
Dataset withThings(const Dataset& dataset, const std::vector<bool>& isThing);

/// A vector for each thing that depends on its name alone, so that later batches agree.
Matrix thingVectors(const std::vector<RecordText>& things);

} // namespace gv
