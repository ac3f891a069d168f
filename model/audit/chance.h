#pragma once

#include "model/audit/findings.h"

#include <numbers>

// What chance alone can give.
namespace gv {

/// A class needs this many victims, and as many outside it, to be judged: one for each fold.
constexpr int smallestJudgedClass = 5;

/// In cross-validation each pair of victims meets twice, once on each side of a fold. With no signal that
/// doubles the variance of an AUC.
constexpr double crossValidationSpread = std::numbers::sqrt2;

double normalTailAbove(double z);
/// The z that a standard normal exceeds with this probability.
double normalQuantileAbove(double probability);

/// The standard deviation of one class's AUC against the rest when scores are random (Mann and Whitney).
double chanceDeviation(int members, int others);
/// The same for the mean over the classes that can be judged.
double chanceDeviation(const std::vector<int>& classSizes);

/// log P(at least `hits` members among `drawn` of `total`), which is hypergeometric.
double logChanceOfHits(int hits, int drawn, int members, int total);
/// The same if each has this chance of a hit, which is binomial.
double logChanceAtRate(int hits, int drawn, double rate);

/// The exact one-sided 95% lower bound on the odds of `hits` in `count`, as a multiple of the odds of
/// `share`.
double leastOddsRatio(int hits, int count, double share);
/// The same against as many guesses of a control, given the hits of both together (Fisher 1935).
double leastOddsRatioOverControl(int hits, int count, int controlHits);

/// The most surprising of the attacker's surest 1%, 2.5% and 5% of guesses, over the classes. It finds a
/// leak about a few people, which barely moves an AUC.
SurestGuesses surestGuesses(const Matrix& scores, const Classes& classes);

/// Sets each group's chance band, and whether it is beyond that, allowing for how many attackers and groups
/// were tried.
void judgeAgainstChance(PanelAudit& threat);

} // namespace gv
