#pragma once

#include "model/sweep/sweep_plan.h"

namespace gv {

/// Every setting, as a sweep holds it fixed.
QMap<QString, QString> settingsOf(const Recipe& recipe);

/// A grid round the recipe's settings, in its first three main parameters, with the rest held. Its study is
/// left for the caller to fill in. The recipe must have a step.
SweepPlan sweepRound(const Recipe& recipe);

} // namespace gv
