#pragma once

#include "model/learn/skip_network.h"
#include "model/methods/cohorts/knowable.h"
#include "model/methods/cohorts/score_tally.h"

namespace gv {

/// Each person's weight for the two answers to one question. Together they sum to about 1.
struct Answers {
    Eigen::ArrayXf yes;
    Eigen::ArrayXf no;
};

/// One batch of people, as an adversary meets it.
struct Encounter {
    /// What can be known of them, then their code, then what that decodes to.
    Matrix evidence;
    Index codeWidth = 0;
    /// To each question.
    std::vector<Answers> answers;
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
double leakCost(const Matrix& shifts, const Control& control, const Answers& answers,
                const LeakPrices& prices, Matrix& slope);

/// A small attacker that knows some columns and sees the release, with a control that does not see it. Both
/// answer every question.
class Adversary {
public:
    Adversary(const Knowable& knowable, Index releaseWidth, Index questions, const KnownSet& known,
              Random& random);

    const KnownSet& known() const { return _known; }
    /// Keeps what it has learnt, as far as it still knows those columns.
    void turnTo(const Knowable& knowable, const KnownSet& known);

    /// Takes one step of learning. Returns the slope of one question's leakCost() in the release's columns,
    /// or nothing if the leak is free. The cost is that of the attacker's best reply, found by one Newton
    /// step on its last layer, so the encoder gains nothing by fooling it.
    Matrix play(const Encounter& people, Index question, const LeakPrices& prices, float rate);
    /// Each question's leak among the people met since the last call.
    std::vector<Leak> takeLeaks();
    /// The same among these people alone, from whom it does not learn.
    std::vector<Leak> leaksAmong(const Encounter& people);

private:
    /// Of one question.
    struct Scores {
        ScoreTally control;
        ScoreTally attack;
        Eigen::Array2f controlSurest = Eigen::Array2f::Zero();
    };

    void tally(const Encounter& people, const Matrix& control, const Matrix& attack);
    SkipNetwork bestReply(const Encounter& people, Index question, const Matrix& hidden,
                          const Eigen::ArrayXf& chances) const;

    KnownSet _known;
    SkipNetwork _control;
    SkipNetwork _attack;
    Eigen::ArrayXf _controlMask;
    Eigen::ArrayXf _attackMask;
    /// Holds the hidden units back in the Newton step, or they would fit one batch's noise, which then swamps
    /// the encoder's gradient.
    double _unitRidge;
    std::vector<Scores> _scores;
};

} // namespace gv
