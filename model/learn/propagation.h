#pragma once

#include "model/base/memo.h"
#include "model/learn/classifier.h"
#include "model/learn/lbfgs.h"
#include "model/learn/network.h"

// Ways to guess a class from the graph and the known classes alone.
namespace gv {

/// Label propagation: known classes, less their priors, diffuse along the edges.
Matrix fitPredictPropagation(const Network& network, const FitRequest& request);

/// For every person, the mix of the classes of `rows` that lie 1, 2, 3 and 6 steps away.
Matrix votesFrom(const Network& network, const Classes& classes, const Rows& rows, const Progress& progress);

/// For every person, the mix of known classes 1, 2, 3 and 6 steps away, and their degree. No row's own class
/// reaches its own features, so a model can be trained on them.
Matrix neighbourhoodVotes(const Network& network, const FitRequest& request);

/// The same, computed once for each fold, which is known by its lesson's seed.
std::shared_ptr<const Matrix> sharedVotes(const Network& network, const Memo& votes,
                                          const FitRequest& request);

/// Cross-entropy of the logits Ã·W + log priors, plus a penalty on W, which has a row per node.
/// It refers to the request, which must outlive it.
Objective contactObjective(const Network& network, const FitRequest& request);

/// Logistic regression on who a person's contacts are. Unlike propagation, it also works where people
/// do not link to their own kind.
Matrix fitPredictContacts(const Network& network, const FitRequest& request);

} // namespace gv
