#pragma once

#include "model/audit/assessment.h"
#include "model/learn/metrics.h"

// The scale that all threats share (Giomi et al. 2023): risk = (attack − control) / (1 − control).
namespace gv {

/// The surest guesses may gain so many times the odds that a smooth leak at the limit would give them.
constexpr double surestAllowance = 1.5;

/// The floor under the denominator.
constexpr double leastDoubt = 0.05;
/// The shares of its guesses that an attacker may pick as its surest.
inline constexpr std::array surestGuessShares{0.01, 0.025, 0.05, 0.1};
constexpr int fewestSurestGuesses = 10;

double riskOf(double attack, double control);

/// The limit under which an attacker's surest guesses may not multiply their odds by this much. A Gaussian
/// leak at the limit multiplies those of its top 1%, by 2.6 at a risk of 0.2.
double limitAllowingOdds(double oddsRatio);

/// A figure that is a mean over people, or behaves like one, with each person's part in its error.
struct Measured {
    QString attacker;
    double value = notANumber;
    Eigen::VectorXd influence;
};

Measured measuredMean(const QString& attacker, const Eigen::VectorXd& values);
/// Folded about 0.5, since an attacker who is reliably wrong need only turn the guess round.
Measured foldedAuc(const QString& attacker, const ClassAuc& found);
Measured measuredAuc(const QString& attacker, const std::vector<float>& scores, const Classes& classes,
                     int label);

struct ErrorModel {
    /// Of the one-sided bounds.
    double z;
    /// The chance of a false alarm that may be spent on these attackers.
    double alarmRate = 0.01;
    /// How much wider the error is than if the rows were independent.
    double spread = 1;
    /// How much wider again it is if there is no signal, as under cross-validation. The upper bound is spared
    /// that, since it must hold where the risk is at its limit.
    double spreadWithoutSignal = 1;
    /// The error that remains when a few people all happen to agree.
    double leastError = 0;
    /// The error if there is no signal, where it is known.
    double chanceError = 0;
    /// How many tries each attacker's figure is the best of, such as two ends of an order, or many columns.
    /// With 0, the lower bound is the best attacker's own.
    double tries = 1;
    /// Added to the upper bound of a share, whose error is skewed when it is small.
    double skew = 0;
};

/// Sets the finding's figures from the best attack against the best control. The upper bound is the highest
/// of any attacker's, each paired with that control. The lower one allows for the best having been picked.
void compare(Finding& finding, std::vector<Measured> attacks, const std::vector<Measured>& controls,
             const ErrorModel& errors);

/// The risk with enough decimals that it lies on the same side of `limit` as the exact value.
QString riskText(double risk, std::optional<double> limit);

} // namespace gv
