#pragma once

#include "model/methods/cohorts/adversary.h"

namespace gv {

/// The risk of any attempt by a linear attacker, in closed form. Two Gaussian classes at the Mahalanobis
/// distance d are told apart with an AUC of Φ(d/√2).
class LinearRisks {
public:
    /// `code` is what the people of `rows` are sent. It refers to `knowable` and `questions`.
    LinearRisks(const Knowable& knowable, const Questions& questions, const Rows& rows, const Matrix& code);

    /// For each question. Without the code, it is the risk of the sent labels alone.
    Eigen::ArrayXd of(const KnownSet& known, bool withCode = true) const;
    /// Adds or drops one part at a time, while that raises some question's risk against its budget. The
    /// result is none of `taken`, unless nothing else is left.
    Attempt worstNear(const KnownSet& start, int moves, const std::vector<Attempt>& taken) const;

private:
    const Knowable& _knowable;
    const Questions& _questions;
    /// Of the knowable values and then the code.
    Eigen::MatrixXd _covariance;
    /// Their mean where the answer is yes, less that where it is no.
    Eigen::MatrixXd _gaps;
};

} // namespace gv
