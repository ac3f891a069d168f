#pragma once

#include "model/base/memo.h"
#include "model/learn/classifier.h"
#include "model/learn/network.h"

namespace gv {

struct Attacker {
    QString key;
    Classifier fitPredict;
};

/// A release in the forms that the attackers read. None depends on a column's scale or offset.
struct PreparedRelease {
    PreparedRelease(const Matrix& vectors, const Progress& progress);

    Matrix scaled;
    /// Whitening brings up a leak in a faint direction that lies across the columns.
    Matrix whitened;
    /// For trees, which read only the order of values, so that no outlier can squash them.
    const Matrix& original;
};

// The attackers refer to their arguments. Each list starts with the slowest, so that the threads finish
// together.

std::vector<Attacker> quickAttackers(const PreparedRelease& release);
std::vector<Attacker> releaseAttackers(const PreparedRelease& release);
/// `votes` keeps what these two panels share for one sensitive column and one set of folds.
std::vector<Attacker> graphAttackers(const Network& network, const Memo& votes);
std::vector<Attacker> releaseAndGraphAttackers(const PreparedRelease& release, const Network& network,
                                               const Memo& votes);

} // namespace gv
