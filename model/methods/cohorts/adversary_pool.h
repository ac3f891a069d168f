#pragma once

#include "model/methods/cohorts/adversary.h"
#include "model/methods/cohorts/linear_risks.h"
#include "model/methods/cohorts/price.h"
#include "model/methods/cohorts/schedule.h"

namespace gv {

enum class Opponents {
    /// Those who know nothing or, if the recipient is declared, what they know.
    Plainest,
    All,
    /// More of them, who learn for longer. A funnel was trained to get past the usual ones.
    Reinforced,
};

/// For each question, the most by which an attacker gains more than it may.
struct Excesses {
    Eigen::ArrayXf risk;
    /// In the log-odds of its surest guesses.
    Eigen::ArrayXf sureness;
};

/// The networks that an encoder trains against, with prices for each of their questions. The idle ones give
/// way to the worst sets of columns that a search finds.
class AdversaryPool {
public:
    /// It refers to `knowable` and `questions`. The release is the code, and then what that decodes to.
    AdversaryPool(const Knowable& knowable, const Questions& questions, const LinearRisks& risks,
                  Opponents opponents, Index size, Index releaseWidth, Random random);

    /// Lets every attacker learn from these people's rows of the release.
    void learn(const WeightedRows& batch, const Matrix& release, float rate);
    /// The same, and returns the slope of what the encoder pays, in the release.
    Matrix play(const WeightedRows& batch, const Matrix& release, Index codeWidth, float rate);
    /// Among these people. A risk, or a linear one, may exceed its budget by the `slack` that its ceiling
    /// leaves. Small networks find less than a linear model in the difference of a release and known columns.
    Excesses worstExcesses(const Rows& rows, const Matrix& release, const LinearRisks& risks, float slack);
    /// Moves each price by the risk since the last call.
    void reprice(float pace);
    void recruit(const LinearRisks& risks);
    /// How much the encoder has to hide, by the prices. It is 0 while every attacker is idle.
    float pressure() const;
    /// For each attacker, the question on which a linear one would do best.
    std::vector<Attempt> leadingAttempts(const LinearRisks& risks) const;

private:
    /// Of one question.
    struct Prices {
        Price risk;
        /// For the surest guesses, which an average over everyone does not show.
        Price sureness;
    };

    struct Seat {
        Adversary adversary;
        std::vector<Prices> prices;
    };

    /// Calls `meet` for every seat, side by side.
    void meetAll(const WeightedRows& batch, const Matrix& release, Index codeWidth,
                 const std::function<void(Index, const Encounter&)>& meet) const;
    Seat seatOf(Adversary adversary, const LinearRisks& risks) const;
    LeakPrices chargedBy(const Prices& prices) const;
    std::vector<Attempt> attempts() const;
    bool isSeated(const KnownSet& known) const;
    void replace(Seat& idle, const KnownSet& known, const LinearRisks& risks);

    const Knowable& _knowable;
    const Questions& _questions;
    Random _random;
    std::vector<Seat> _seats;
    /// From 0 to 1. It picks the questions that are charged for in one step.
    double _turn = 0;
};

} // namespace gv
