#pragma once

#include "model/audit/attackers.h"
#include "model/audit/findings.h"

namespace gv {

/// An attacker's out-of-fold guesses. Both matrices have a row for each victim.
struct Predictions {
    QString attacker;
    Matrix probabilities;
    /// The probabilities as ranks within their fold. Pooling raw ones would bias the AUC downward, since a
    /// fold that holds more of a class has a model that expects less of it.
    Matrix ranks;
    /// The ranks under further draws of the folds, if there were any.
    std::vector<Matrix> redrawn = {};

    std::size_t bytes() const { return bytesOf(probabilities, ranks); }
};

std::vector<Predictions> takeRows(std::vector<Predictions> all, const Rows& rows);

/// Whether each guess draws on all the rows of a person, and whether most people have several.
enum class Pooling : std::uint8_t { None, OfFew, OfMost };

/// Attackers' guesses about some people, beside those of the controls. Row i is of people[i].
struct Guesses {
    /// Those about the people who are `wanted`.
    Guesses among(const std::function<bool(int person)>& wanted) const;

    Rows people;
    std::vector<Predictions> attacks;
    /// With none, the control is chance.
    std::vector<Predictions> controls;
    Victims group = Victims::Everyone;
    bool withGraph = false;
    Pooling pooling = Pooling::None;
    /// Set if the controls have earlier releases: these have none.
    std::optional<std::vector<Predictions>> plainControls = {};
};

/// What the panel has guessed of each sensitive column.
using Panel = std::vector<std::vector<Guesses>>;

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

/// `victims` has their true classes.
Attack scoreAttack(const Predictions& predictions, const Classes& victims);

} // namespace gv
