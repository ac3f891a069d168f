#pragma once

#include "model/study/study.h"

namespace gv {

/// One thing that moves the attacker's belief in a person's true class.
struct Reason {
    QString name;
    QString value;
    /// Positive if it points to the truth.
    double logOdds = 0;
    /// The neighbour's node, if it is one.
    std::optional<int> neighbour = {};
};

struct Explanation {
    /// The attacker's belief in that class for an average person, and for this one.
    double usualBelief = notANumber;
    double belief = notANumber;
    /// The strongest first. They add up to the difference of the two beliefs in log-odds.
    std::vector<Reason> reasons;
};

/// Why one person is exposed to a logistic attacker who has the release, the graph and everyone else's class.
/// The release's part of its score is regressed on the features, which says what part each column has in it.
/// There are no reasons if the person's class is unknown, or too rare to learn.
Explanation explainExposure(const Study& study, const Matrix& vectors, const Labels& sensitive, int person,
                            const Progress& progress = {});

} // namespace gv
