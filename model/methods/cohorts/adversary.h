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
    /// For the guesses that are more than `freeSureness` surer, in log-odds, than the control's surest.
    float sureness = 0;
    float freeSureness = 0;
};

/// An attacker's control.
struct Control {
    /// Each person's log-odds.
    Eigen::ArrayXf logits;
    /// Those among its surest noes and among its surest yeses.
    Eigen::Array2f surest;
};

struct Leak {
    float risk = 0;
    /// What the release adds to the log-odds that a surest guess is right.
    float sureness = 0;
};

/// `shifts` are what the attacker adds to its control's log-odds: in the first column after a Newton step,
/// and in the second before it. Sets their `slope`.
double leakCost(const Matrix& shifts, const Control& control, const Encounter& people,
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
    /// The leak among the people met since the last call.
    Leak takeLeak();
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
    /// Holds the hidden units back in the Newton step, or they would fit one batch's noise, which then swamps
    /// the encoder's gradient.
    double _unitRidge;
    ScoreTally _controlScores;
    ScoreTally _attackScores;
    Eigen::Array2f _controlSurest = Eigen::Array2f::Zero();
};

} // namespace gv
