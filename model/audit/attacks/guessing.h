#pragma once

#include "model/audit/cross_validation.h"

namespace gv {

/// A logistic model, boosted trees and a perceptron on the evidence, to which they refer.
std::vector<Attacker> generalAttackers(const Matrix& evidence, int classCount);
/// Further columns that are made from the classes of a request's training rows.
using FoldEvidence = std::function<Matrix(const FitRequest&)>;
/// The same attackers, who read those too.
std::vector<Attacker> generalAttackers(const Matrix& evidence, const FoldEvidence& more);

/// A logistic model and a few small trees, for trying many sets of columns.
std::vector<Attacker> cheapAttackers(const Matrix& evidence, int rounds = 16);

/// The class shares among the others who have the same vector. It refers to `groups`.
Attacker matesAttacker(const Classes& groups);
/// Reads only the column in which the classes differ most. Few people cannot teach a model of all columns a
/// leak that lies in one. The columns must be standardised.
Attacker oneValueAttacker(const Matrix& evidence);

/// Each attacker's out-of-fold guesses. Every class is known.
std::vector<Predictions> guessOutOfFold(const std::vector<Attacker>& attackers, const Classes& classes,
                                        std::uint64_t seed, const Progress& progress);

/// The best blend of the opinions. That of the mates may be turned round: where a group's mix is fixed, it is
/// reliably wrong.
Predictions blendOf(const std::vector<Predictions>& opinions, const Classes& classes,
                    const Progress& progress);

/// A small group teaches little, so its attackers and its controls each also blend their last opinion with
/// that of those who learnt from everyone.
void poolWith(Guesses& group, const Guesses& everyone, const Classes& classes, const Progress& progress);

/// For evidence that is too wide for the general attackers, whose main components could miss a faint
/// direction.
std::vector<Attacker> wideAttackers(const Matrix& evidence, int classCount);

} // namespace gv
