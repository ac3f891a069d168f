#pragma once

#include "model/learn/node_model.h"
#include "model/methods/method.h"

namespace gv {

/// A method with no protection that trains this architecture for the task, and releases what its last layer
/// reads. These are DP-GCN's baselines.
Method classifierMethod(const QString& key, const QString& label, const QString& help,
                        Architecture architecture, std::vector<Parameter> parameters);

/// DP-GCN's attack: the architecture is trained for 200 epochs on the disclosed values. Returns logits.
Matrix inferSensitive(Architecture architecture, const TrainingView& view, const Matrix& features,
                      const Classes& column, GcnOptions options, const Progress& progress);

} // namespace gv
