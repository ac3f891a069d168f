#pragma once

#include "model/learn/classifier.h"
#include "model/learn/network.h"

namespace gv {

/// Estimates P(class | features, graph) for everyone from the few that are known, by stacking logistic models
/// and boosted trees on [X, ÃX, Ã²X] and on the neighbours' classes. All is cross-fitted: no one's own class
/// enters their estimate.
Matrix estimateClasses(const Matrix& features, const Network& network, const Classes& classes,
                       std::uint64_t seed, const Progress& progress, const QString& stage);

} // namespace gv
