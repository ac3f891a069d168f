#pragma once

#include "model/methods/cohorts/linear_risks.h"
#include "model/methods/cohorts/price.h"

namespace gv {

/// Linear attackers of what a funnel decodes to, while it is trained. An encoder moves its leak to whichever
/// set of columns no one watches, and a pool of networks can afford only a few. These are solved from running
/// moments and cost little, so none ever leaves.
class LinearWatch {
public:
    /// It refers to `knowable` and `questions`.
    LinearWatch(const Knowable& knowable, const Questions& questions, Index decodedWidth);

    /// Adds those that are not watched yet.
    void follow(const std::vector<Attempt>& attempts, const LinearRisks& risks);
    /// Searches for further attempts that are over their budget.
    void scout(const LinearRisks& risks, Random& random);
    /// Returns the slope of what the encoder pays, in these people's decoded rows.
    Matrix play(const WeightedRows& batch, const MatrixView& decoded);
    /// Moves each price by the risk since the last call.
    void reprice(float pace);

private:
    struct Watcher {
        /// Of the evidence: the control's columns, and then the attacker's others.
        Rows columns;
        Index controlWidth = 0;
        Price price;
        /// These bring the control's scores, and the attacker's, to the spread that a tally suits.
        std::array<float, 2> scales{};
        std::array<ScoreTally, 2> tallies{};
    };

    void solve(Index place);

    const Knowable& _knowable;
    const Questions& _questions;
    std::vector<Attempt> _attempts;
    /// One for each attempt.
    std::vector<Watcher> _watchers;
    /// Of the evidence, with itself and then with each question's answer. The evidence is what can be known,
    /// and then the decoded row.
    Matrix _moments;
    /// Two rows for each watcher: the control's and the attacker's.
    Matrix _weights;
    int _steps = 0;
};

} // namespace gv
