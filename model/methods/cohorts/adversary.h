#pragma once

#include "model/learn/skip_network.h"
#include "model/methods/cohorts/knowable.h"
#include "model/methods/cohorts/score_tally.h"

namespace gv {

/// What an attacker knows, and what it asks.
struct Attempt {
    KnownSet known;
    Index question = 0;

    bool operator==(const Attempt&) const = default;
};

/// One batch of people, as an adversary meets it.
struct Encounter {
    /// What can be known of them, then their code, then what that decodes to.
    const Matrix& evidence;
    Index codeWidth = 0;
    /// Each person's weight for the two answers. Together they sum to about 1.
    Eigen::ArrayXf yes;
    Eigen::ArrayXf no;
};

/// What the encoder pays for a leak.
struct LeakPrices {
    /// For each nat of the attacker's gain.
    float gain = 0;
    /// For the square of what a person's log-odds move beyond `freeShift`.
    float exposure = 0;
    float freeShift = 0;
};

/// `shifts` are what the attacker adds to its control's log-odds: in the first column after a Newton step,
/// and in the second before it. Sets their `slope`.
double leakCost(const Matrix& shifts, const Eigen::ArrayXf& control, const Encounter& people,
                const LeakPrices& prices, Matrix& slope);

/// A small attacker that knows some columns and sees the release, with a control that does not see it.
class Adversary {
public:
    Adversary(const Knowable& knowable, Index releaseWidth, const Attempt& attempt, Random& random);

    const Attempt& attempt() const { return _attempt; }
    /// Keeps what it has learnt, as far as it still knows those columns.
    void turnTo(const Knowable& knowable, const Attempt& attempt);

    /// Takes one step of learning. Returns the slope of leakCost() in the release's columns, or nothing if
    /// the leak is free. The cost is that of the attacker's best reply, found by one Newton step on its last
    /// layer, so the encoder gains nothing by fooling it.
    Matrix play(const Encounter& people, const LeakPrices& prices, float rate);
    /// The risk among the people met since the last call.
    float takeRisk();
    /// The risk among these people alone, from whom it does not learn.
    float riskAmong(const Encounter& people);

private:
    SkipNetwork bestReply(const Encounter& people, const SkipNetwork::Pass& pass,
                          const Eigen::ArrayXf& chances) const;

    Attempt _attempt;
    SkipNetwork _control;
    SkipNetwork _attack;
    Eigen::ArrayXf _controlMask;
    Eigen::ArrayXf _attackMask;
    ScoreTally _controlScores;
    ScoreTally _attackScores;
};

} // namespace gv
