#include "model/methods/cohorts/adversary.h"

#include "model/numeric/dense.h"

#include <Eigen/Cholesky>

namespace gv {
namespace {

using Eigen::ArrayXf;

constexpr Index controlUnits = 16;
constexpr Index attackUnits = 32;
constexpr double replyRidge = 0.05;

ArrayXf chancesAt(const ArrayXf& logits) {
    return (1 + (-logits.max(-30)).exp()).inverse();
}

/// Cuts the network off from the inputs that it must not read, and restarts Adam.
void blindfold(SkipNetwork& network, const ArrayXf& mask) {
    for (Weights* weights : {&network.direct, &network.first})
        weights->value.array().colwise() *= mask;
    for (Weights* weights : network.weights())
        *weights = Weights(weights->value);
}

void learnMasked(SkipNetwork& network, const MatrixView& x, const Matrix& hidden, const ArrayXf& slope,
                 const ArrayXf& mask, float rate) {
    network.backward(x, hidden, slope.matrix());
    for (Index input = 0; input < mask.size(); ++input)
        if (mask[input] == 0) {
            network.direct.gradient.row(input).setZero();
            network.first.gradient.row(input).setZero();
        }
    for (Weights* weights : network.weights())
        weights->step(rate, 1e-4F, {0.7F, 0.99F});
}

/// How far the guesses of `right` beyond these `logOdds` beat them: the hockey-stick divergence, with a soft
/// edge. It pushes the right answers out of an attacker's surest guesses and draws the wrong ones in, where
/// pushing both out would only move the leak. Returns the cost and its slope in the logits.
std::pair<float, ArrayXf> surenessCost(const ArrayXf& logits, const ArrayXf& right, const ArrayXf& wrong,
                                       float logOdds) {
    // A softer edge reaches everyone, and its noise costs more than the leak.
    constexpr float sharpness = 9;
    const ArrayXf beyond = chancesAt(sharpness * (logits - logOdds));
    const ArrayXf worth = right * std::exp(-logOdds / 2) - wrong * std::exp(logOdds / 2);
    return {(worth * beyond).sum(), sharpness * worth * beyond * (1 - beyond)};
}

} // namespace

double leakCost(const Matrix& shifts, const Control& control, const Encounter& people,
                const LeakPrices& prices, Matrix& slope) {
    const ArrayXf weights = people.yes + people.no;
    const ArrayXf logits = (control.logits + shifts.col(0).array()).max(-30);
    const ArrayXf chances = chancesAt(logits);
    // Past this the cost grows in a straight line, so that one person cannot steer a step.
    constexpr float steepest = 2;
    const ArrayXf excess = (shifts.col(1).array().abs() - prices.freeShift).max(0);
    const ArrayXf bounded = excess.min(steepest);
    const auto [yesCost, yesSlope] =
        surenessCost(logits, people.yes, people.no, control.surest[1] + prices.freeSureness);
    const auto [noCost, noSlope] =
        surenessCost(-logits, people.no, people.yes, prices.freeSureness - control.surest[0]);
    slope.resize(shifts.rows(), 2);
    slope.col(0) = prices.gain * (people.yes - weights * chances) + prices.sureness * (yesSlope - noSlope);
    slope.col(1) = 2 * prices.exposure * weights * bounded * shifts.col(1).array().sign();
    return prices.gain * (weights * chances.log() - people.no * logits).sum() +
           prices.exposure * (weights * bounded * (2 * excess - bounded)).sum() +
           prices.sureness * (yesCost + noCost);
}

Adversary::Adversary(const Knowable& knowable, Index releaseWidth, const Attempt& attempt, Random& random)
    : _control(knowable.values.cols(), controlUnits, 1, random),
      _attack(knowable.values.cols() + releaseWidth, attackUnits, 1, random),
      _attackMask(ArrayXf::Ones(knowable.values.cols() + releaseWidth)),
      _unitRidge(knowable.values.rows() >= manyPeople ? 15 : 3) {
    turnTo(knowable, attempt);
}

void Adversary::turnTo(const Knowable& knowable, const Attempt& attempt) {
    if (attempt.question != _attempt.question)
        for (SkipNetwork* network : {&_control, &_attack})
            for (Weights* weights : {&network->direct, &network->second, &network->offset})
                weights->value *= 0.1F;
    _attempt = attempt;
    _controlMask = knowable.maskOf(attempt.known);
    _attackMask.head(_controlMask.size()) = knowable.maskOf(knowable.withSent(attempt.known));
    blindfold(_control, _controlMask);
    blindfold(_attack, _attackMask);
    _controlScores = _attackScores = {};
}

Matrix Adversary::play(const Encounter& people, const LeakPrices& prices, float rate) {
    const MatrixView known = people.evidence.leftCols(_controlMask.size());
    const SkipNetwork::Pass without = _control.forward(known);
    const SkipNetwork::Pass with = _attack.forward(people.evidence);
    const ArrayXf control = without.out.col(0);
    const ArrayXf attack = control + with.out.col(0).array();
    _controlScores.add(control, people.yes, people.no);
    _attackScores.add(attack, people.yes, people.no);
    const ArrayXf chances = chancesAt(attack);
    Matrix releaseSlope;
    if (prices.gain > 0 || prices.sureness > 0) {
        const SkipNetwork reply = bestReply(people, with, chances);
        Matrix slope;
        leakCost(reply.outputs(people.evidence, with.hidden), {control, _controlSurest}, people, prices,
                 slope);
        releaseSlope = reply.inputSlope(with.hidden, slope, _attackMask.size() - _controlMask.size());
    }
    const ArrayXf weights = people.yes + people.no;
    learnMasked(_control, known, without.hidden, weights * chancesAt(control) - people.yes, _controlMask,
                rate);
    learnMasked(_attack, people.evidence, with.hidden, weights * chances - people.yes, _attackMask, rate);
    return releaseSlope;
}

/// The attacker with two outputs, as leakCost() takes them. The step may weigh the hidden units, the code and
/// its own linear part anew.
SkipNetwork Adversary::bestReply(const Encounter& people, const SkipNetwork::Pass& pass,
                                 const ArrayXf& chances) const {
    const Index units = pass.hidden.cols();
    const Index width = units + people.codeWidth + 2;
    const ArrayXf weights = people.yes + people.no;
    const ArrayXf roots = (weights * chances * (1 - chances) + 1e-12F).sqrt();
    const Matrix linear = product(people.evidence, _attack.direct.value);
    Matrix terms(chances.size(), width);
    for (Index row = 0; row < terms.rows(); ++row) {
        terms.row(row).head(units) = roots[row] * pass.hidden.row(row);
        terms.row(row).segment(units, people.codeWidth) =
            roots[row] * people.evidence.row(row).segment(_controlMask.size(), people.codeWidth);
        terms(row, width - 2) = roots[row] * linear(row, 0);
        terms(row, width - 1) = roots[row];
    }
    Eigen::MatrixXd curvature = transposedProduct(terms, terms).cast<double>();
    // A ridge in proportion to each term's variance.
    const double total = curvature(width - 1, width - 1);
    const Eigen::ArrayXd spreads =
        curvature.diagonal().array() - curvature.col(width - 1).array().square() / total;
    Eigen::ArrayXd ridges = Eigen::ArrayXd::Constant(width, replyRidge);
    ridges.head(units) = _unitRidge;
    curvature.diagonal().array() += ridges * (spreads.max(0) + 0.01 * total);
    const Matrix misses = ((people.yes - weights * chances) / roots).matrix();
    const Eigen::VectorXf step =
        curvature.llt().solve(Eigen::MatrixXd(transposedProduct(terms, misses).cast<double>())).cast<float>();

    SkipNetwork reply;
    reply.first.value = _attack.first.value;
    reply.direct.value = _attack.direct.value.replicate(1, 2);
    reply.second.value = _attack.second.value.replicate(1, 2);
    reply.offset.value = _attack.offset.value.replicate(1, 2);
    reply.second.value.col(0) += step.head(units);
    reply.direct.value.col(0) *= 1 + step[width - 2];
    reply.direct.value.col(0).segment(_controlMask.size(), people.codeWidth) +=
        step.segment(units, people.codeWidth);
    reply.offset.value(0, 0) += step[width - 1];
    return reply;
}

float Adversary::riskAmong(const Encounter& people) {
    _controlScores = _attackScores = {};
    const ArrayXf control = _control.forward(people.evidence.leftCols(_controlMask.size())).out.col(0);
    _controlScores.add(control, people.yes, people.no);
    _attackScores.add(control + _attack.forward(people.evidence).out.col(0).array(), people.yes, people.no);
    return takeRiskOf(_attackScores, _controlScores);
}

Leak Adversary::takeLeak() {
    const Eigen::Array2f without = _controlScores.surestLogOdds();
    const Eigen::Array2f with = _attackScores.surestLogOdds();
    _controlSurest += 0.4F * (without - _controlSurest);
    return {takeRiskOf(_attackScores, _controlScores),
            std::max(with[1] - std::max(0.0F, without[1]), std::min(0.0F, without[0]) - with[0])};
}

} // namespace gv
