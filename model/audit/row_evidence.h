#pragma once

#include "model/study/study.h"

namespace gv {

// Rows that were joined to the wrong people seem to leak nothing. So a join by position counts only with
// evidence that it is right, whatever the file's format.

/// Whether the rows, one for each of these people, predict their columns, their task or their links:
/// - beyond chance;
/// - far better than the rows next to them do, since two files may be sorted alike and still differ within
/// each site;
/// - within the classes of the one column that they tell best, for the same reason;
/// - in every stretch of the file, since one lost row shifts all that follow.
bool areTiedToPeople(const Study& study, const Rows& people, const Matrix& rows, const Progress& progress);

/// The files that the study uses and that were joined by row, although their columns are not tied to the
/// people in that way. Computed once for each study.
QStringList untiedFiles(const Study& study, const Progress& progress);

} // namespace gv
