#pragma once

#include "model/methods/cohorts/knowable.h"
#include "model/methods/cohorts/schedule.h"
#include "model/methods/cohorts/score_tally.h"

namespace gv {

/// So many draws of people tell linear risks apart.
constexpr Index mostLinearlyJudged = 2000;

/// What an attacker knows, and what it asks.
struct Attempt {
    KnownSet known;
    Index question = 0;

    bool operator==(const Attempt&) const = default;
};

/// The risk of any attempt by Fisher's linear discriminant, which has a closed form. Its AUC is counted among
/// people: the formula for Gaussian classes sees a gain wherever a code merely bends a known column.
class LinearRisks {
public:
    /// The attackers learn from `taught`, and guess the `judged`. Each code has a row for each of its people.
    /// It refers to `knowable` and `questions`.
    LinearRisks(const Knowable& knowable, const Questions& questions, const Rows& taught,
                const Matrix& taughtCode, const WeightedRows& judged, const Matrix& judgedCode);

    /// For each question. Without the code, it is the risk of the sent labels alone.
    Eigen::ArrayXd of(const KnownSet& known, bool withCode = true) const;
    /// For each question. No encoder can take back what sent labels tell, so they never use up a whole
    /// budget.
    Eigen::ArrayXf budgetsOf(const KnownSet& known) const;
    float budgetOf(const Attempt& attempt) const { return budgetsOf(attempt.known)[attempt.question]; }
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
    /// The same values of the judged people, a column for each, and their weights for each question's
    /// answers.
    Matrix _judged;
    Eigen::ArrayXXf _yes;
    Eigen::ArrayXXf _no;
};

} // namespace gv
