#pragma once

#include "model/audit/threat.h"

namespace gv {

/// What an attacker reads of some of the study's rows. It may have no column.
struct RowReader {
    RowsOf known;
    RowsOf release;
    /// So many of the known columns come before the earlier releases.
    Index plainColumns = 0;
};

/// Rows that each tell little may together tell much, as their noise averages out. This attacker knows which
/// rows are one person's, and reads them all: their mean, their spread, and the guesses `byRow` on each. The
/// result has one row for each person who has several. It is unset if those are too few.
std::optional<Guesses> pooledOverRows(const Guesses& byRow, const Classes& classes, const RowReader& reader,
                                      std::uint64_t seed, const Progress& progress);

} // namespace gv
