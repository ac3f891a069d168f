#pragma once

#include "model/data/dataset.h"

namespace gv {

/// The earlier people with their columns, and after them those of `later` who are not among them. Columns,
/// levels and texts are matched by name, and a column that `later` lacks is unknown for its people.
Dataset withLaterPeople(const Dataset& earlier, const Dataset& later);

/// The dataset with these people's values, texts and links erased. Their ids and rows stay, as stored runs
/// refer to them.
Dataset withPeopleErased(Dataset dataset, const Rows& people);

} // namespace gv
