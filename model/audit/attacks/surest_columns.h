#pragma once

#include "model/audit/attacks/column_trials.h"

#include <map>

namespace gv {

/// Sets of known columns by their ColumnTrial::oddsRatio, the highest first.
using SetsByOdds = std::multimap<double, QStringList, std::greater<>>;

/// A few small sets that make the surest guesses of some class far surer than the control's. Those need not
/// be the sets that help most on average. The search starts from sets that were `tried` quickly, and adds one
/// of the `columns` to them. A few guesses in a hundred decide it, so `sample` should hold everyone.
std::vector<QStringList> surestColumns(const Study& study, const SearchSample& sample,
                                       const SetsByOdds& tried, const QStringList& columns,
                                       const Progress& progress);

} // namespace gv
