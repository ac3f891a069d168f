#include "model/audit/risk.h"

#include "model/audit/chance.h"
#include "model/base/text.h"

namespace gv {
namespace {

/// Results hold six decimals, so outcomes are judged on as many.
double asReported(double risk) {
    return std::round(std::clamp(risk, 0.0, 1.0) * 1e6) / 1e6;
}

/// The standard error of attack − weight · control. An exact figure has no influence.
double pairedError(const Measured& attack, const Measured& control, double weight, const ErrorModel& errors) {
    const double sampled = control.influence.size() == 0
                               ? attack.influence.norm()
                               : (attack.influence - weight * control.influence).norm();
    return std::hypot(errors.spread * sampled, errors.leastError);
}

} // namespace

double riskOf(double attack, double control) {
    return (attack - control) / std::max(leastDoubt, 1 - control);
}

double limitAllowingOdds(double oddsRatio) {
    // The mean of a standard normal's top 1%.
    constexpr double topPercentile = 2.665;
    // Unit normals that lie d apart have an AUC of Φ(d/√2), which is a risk of erf(d/2).
    return std::max(0.0, std::erf(std::log(oddsRatio / surestAllowance) / topPercentile / 2));
}

Measured measuredMean(const QString& attacker, const Eigen::VectorXd& values) {
    return {attacker, values.mean(), (values.array() - values.mean()) / static_cast<double>(values.size())};
}

Measured foldedAuc(const QString& attacker, const ClassAuc& found) {
    return found.auc < 0.5 ? Measured{attacker, 1 - found.auc, -found.influence}
                           : Measured{attacker, found.auc, found.influence};
}

Measured measuredAuc(const QString& attacker, const std::vector<float>& scores, const Classes& classes,
                     int label) {
    return foldedAuc(attacker, classAuc(scores, classes, label));
}

void compare(Finding& finding, std::vector<Measured> attacks, const std::vector<Measured>& controls,
             const ErrorModel& errors) {
    const auto isBetter = [](const Measured& a, const Measured& b) { return a.value > b.value; };
    const Measured& control = *std::min_element(controls.begin(), controls.end(), isBetter);
    std::stable_sort(attacks.begin(), attacks.end(), isBetter);
    const double doubt = std::max(leastDoubt, 1 - control.value);
    const auto errorOf = [&](const Measured& attack) {
        // The delta method: the control is in the denominator too, unless that is floored.
        const double weight = doubt > leastDoubt ? 1 - riskOf(attack.value, control.value) : 1;
        return pairedError(attack, control, weight, errors) / doubt;
    };
    const Measured& best = attacks.front();
    const double risk = riskOf(best.value, control.value);
    double high = risk;
    finding.detail.attackers.clear();
    for (const Measured& attack : attacks) {
        high = std::max(high, riskOf(attack.value, control.value) + errors.z * errorOf(attack) +
                                  errors.skew / doubt);
        finding.detail.attackers.push_back({attack.attacker, attack.value});
    }
    // Whoever has the release can ignore it.
    finding.attack = std::max(best.value, control.value);
    finding.control = control.value;
    const double picked = std::max(1.0, errors.tries * static_cast<double>(attacks.size()));
    const double lowZ = normalQuantileAbove(normalTailAbove(errors.z) / picked);
    finding.risk = {asReported(risk), asReported(risk - lowZ * errors.spreadWithoutSignal * errorOf(best)),
                    asReported(high)};
    finding.detail.scored = static_cast<int>(best.influence.size());
    const double error =
        errors.spreadWithoutSignal *
        (errors.chanceError > 0 ? errors.spread * errors.chanceError : pairedError(best, control, 1, errors));
    finding.beyondChance =
        best.value - control.value >
        error * normalQuantileAbove(errors.alarmRate / (2.0 * static_cast<double>(attacks.size())));
}

QString riskText(double risk, std::optional<double> limit) {
    int places = 2;
    while (limit && places < 6 && !std::isnan(risk) &&
           (QString::number(risk, 'f', places).toDouble() > *limit) != (risk > *limit))
        ++places;
    return decimals(risk, places);
}

} // namespace gv
