#pragma once

#include "model/study/study.h"

// How a batch, whose rows are given in rising order, differs from the study's other people.
namespace gv {

/// The columns and texts whose mean or spread has moved, noticeably and beyond chance.
QStringList driftedColumns(const Study& study, const Rows& batch);
/// On those, and on new categories.
QStringList driftWarnings(const Study& study, const Rows& batch);

/// Whether far fewer of them have a value than the others would lead one to expect.
bool lacksValues(const Classes& classes, const Rows& batch);

/// Fails clearly if a feature is wholly empty or seems to be in other units, or if labels that are to be sent
/// are missing or were recoded. Columns in `sameUnits` are taken as they are.
void requireSameMeaning(const Study& study, const Rows& batch, const QStringList& sameUnits);

} // namespace gv
