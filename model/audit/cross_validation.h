#pragma once

#include "model/audit/attackers.h"
#include "model/audit/findings.h"

namespace gv {

/// An attacker's out-of-fold guesses. Both matrices have a row for every person, set for the victims.
struct Predictions {
    QString attacker;
    Matrix probabilities;
    /// The probabilities as ranks within their fold. Pooling raw ones would bias the AUC downward, since a
    /// fold that holds more of a class has a model that expects less of it.
    Matrix ranks;
};

struct CrossValidation {
    const Classes& classes;
    Rows victims;
    int foldCount = 5;
    std::uint64_t seed = 0;

    /// `onFit` is called after each attacker's each fold, from any thread.
    std::vector<Predictions> run(const std::vector<Attacker>& attackers, const Progress& progress,
                                 const std::function<void()>& onFit) const;
};

/// The mean of several opinions.
Predictions meanOf(const std::vector<Predictions>& members, const QString& attacker);

Attack scoreAttack(const Predictions& predictions, const Classes& classes, const Rows& victims);

} // namespace gv
