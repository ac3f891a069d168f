#pragma once

#include "model/data/dataset.h"
#include "model/learn/classes.h"

// A condition in health records as the task.
namespace gv {

/// The places in `dataset.texts` of the diagnoses, the most common first.
Rows conditionsOf(const Dataset& dataset);

/// Who has the condition, as "no" or "yes". Case, and a SNOMED tag such as "(disorder)", need not match.
Column conditionColumn(const Dataset& dataset, const QString& name);

/// The texts that name the task, or that on the training rows tell a class of it with an AUC of 0.9 alone.
Rows textsGivingAway(const Dataset& dataset, const QString& taskName, const Classes& task, const Rows& train);

/// The dataset's graph with only these texts.
Graph graphWithTexts(const Dataset& dataset, const Rows& texts);

} // namespace gv
