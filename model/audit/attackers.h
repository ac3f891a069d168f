#pragma once

#include "model/base/memo.h"
#include "model/learn/classifier.h"
#include "model/learn/network.h"
#include "model/numeric/linear.h"

namespace gv {

struct Attacker {
    QString key;
    Classifier fitPredict;
};

/// Maps of rows are fitted on at most so many people.
Rows scalingSample(Index people);

/// Gives people's rows in the forms that the attackers read. None depends on a column's scale or offset.
class PreparedRelease {
public:
    PreparedRelease(const Matrix& vectors, const Progress& progress);

    Matrix scaled(const Rows& people) const;
    /// Whitening brings up a leak in a faint direction that lies across the columns.
    Matrix whitened(const Rows& people, Index most = std::numeric_limits<Index>::max()) const;
    /// Scaled or, if that is wider than `most`, whitened.
    Matrix narrow(const Rows& people, Index most) const;

    /// For trees, which read only the order of values, so that no outlier can squash them.
    const Matrix& original;

private:
    Scaler _scaler;
    PrincipalAxes _axes;
};

// The attackers refer to their arguments, and can learn from and guess `victims` alone. Each list starts with
// the slowest, so that the threads finish together.

std::vector<Attacker> quickAttackers(const PreparedRelease& release, const Rows& victims);
std::vector<Attacker> releaseAttackers(const PreparedRelease& release, const Rows& victims);
/// `votes` keeps what these two panels share for one sensitive column and one set of folds.
std::vector<Attacker> graphAttackers(const Network& network, const Memo& votes);
std::vector<Attacker> releaseAndGraphAttackers(const PreparedRelease& release, const Rows& victims,
                                               const Network& network, const Memo& votes);

} // namespace gv
