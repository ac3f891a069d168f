#pragma once

#include "model/run/run_record.h"

namespace gv {

/// The measures of DP-GCN's paper, for the first sensitive column:
/// - `paper_accuracy`: the method's own classifier on the test people, or a GCN on its release;
/// - `paper_validation_loss`: that classifier's cross-entropy on the validation people;
/// - `paper_attack`: the accuracy, on undisclosed training people, of a network that learns from the
/// disclosed
///   ones. A baseline attacks with its own architecture on the features; otherwise a GCN reads the release.
/// The first and the last come with a `_majority` share.
Metrics measureAsInDpGcn(const Run& run, const Progress& progress);

} // namespace gv
