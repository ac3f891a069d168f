#pragma once

#include "model/learn/classes.h"
#include "model/study/known_columns.h"

namespace gv {

/// A few sets of nearly all columns, beside which a release tells a linear attacker most. Each lacks some of
/// the strongest proxies, and then the columns that could stand in for them, as weight and body mass index do
/// for height. No such column need tell anything alone. `blocks` are of `features`, the weakest proxy first.
std::vector<QStringList> setsByElimination(const std::vector<FeatureBlock>& blocks, const Matrix& features,
                                           const Matrix& release, const Classes& classes);

} // namespace gv
