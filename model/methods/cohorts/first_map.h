#pragma once

#include "model/base/progress.h"
#include "model/data/training_view.h"

#include <QCborValue>

namespace gv {

/// Whether cohorts stored this map before it had a funnel, in a project of format 1.
bool isFirstCohortMap(const QCborValue& stored);

/// The vectors that such a map gives these rows.
Matrix applyFirstCohortMap(const QCborValue& stored, const TrainingView& view, const Rows& rows,
                           const Progress& progress);

} // namespace gv
