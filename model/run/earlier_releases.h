#pragma once

#include "model/study/study.h"

namespace gv {

/// The recipient's earlier releases side by side, with a row for each person; empty if there are none.
/// Pseudonyms are resolved by the release's key. Fails clearly on a release of other people.
Matrix readEarlierReleases(const Study& study, const Progress& progress = {});

/// A row for everyone: those who were not in the release stand at its mean, and are marked in a last column.
Matrix withAbsentPeople(const Matrix& vectors, const Rows& people, int everyone);

} // namespace gv
