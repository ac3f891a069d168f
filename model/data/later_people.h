#pragma once

#include "model/data/dataset.h"

namespace gv {

/// The earlier people with their columns, and after them those of `later` who are not among them. Columns,
/// levels and texts are matched by name, and a column that `later` lacks is unknown for its people.
Dataset withLaterPeople(const Dataset& earlier, const Dataset& later);

/// Erases these people's values, texts and links. Their ids and rows stay, as stored runs refer to them.
/// Returns the levels and texts that only they had, which lose their names unless they are among `keptTexts`.
QStringList erasePeopleFrom(Dataset& dataset, const Rows& people, const QStringList& keptTexts);

} // namespace gv
