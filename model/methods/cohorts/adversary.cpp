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

void learnMasked(SkipNetwork& network, const MatrixView& x, const Matrix& hidden, const Matrix& slope,
                 const ArrayXf& mask, float rate) {
    network.backward(x, hidden, slope);
    for (Index input = 0; input < mask.size(); ++input)
        if (mask[input] == 0) {
            network.direct.gradient.row(input).setZero();
            network.first.gradient.row(input).setZero();
        }
    for (Weights* weights : network.weights())
        weights->step(rate, 1e-4F, {0.7F, 0.99F});
}

/// The slope of the cross-entropy in each question's logits.
Matrix missesOf(Matrix logits, const std::vector<Answers>& answers) {
    for (Index question = 0; const auto& [yes, no] : answers) {
        logits.col(question) = (yes + no) * chancesAt(logits.col(question)) - yes;
        ++question;
    }
    return logits;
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

double leakCost(const Matrix& shifts, const Control& control, const Answers& answers,
                const LeakPrices& prices, Matrix& slope) {
    const ArrayXf weights = answers.yes + answers.no;
    const ArrayXf logits = (control.logits + shifts.col(0).array()).max(-30);
    const ArrayXf chances = chancesAt(logits);
    // Past this the cost grows in a straight line, so that one person cannot steer a step.
    constexpr float steepest = 2;
    const ArrayXf excess = (shifts.col(1).array().abs() - prices.freeShift).max(0);
    const ArrayXf bounded = excess.min(steepest);
    const auto [yesCost, yesSlope] =
        surenessCost(logits, answers.yes, answers.no, control.surest[1] + prices.freeSureness);
    const auto [noCost, noSlope] =
        surenessCost(-logits, answers.no, answers.yes, prices.freeSureness - control.surest[0]);
    slope.resize(shifts.rows(), 2);
    slope.col(0) = prices.gain * (answers.yes - weights * chances) + prices.sureness * (yesSlope - noSlope);
    slope.col(1) = 2 * prices.exposure * weights * bounded * shifts.col(1).array().sign();
    return prices.gain * (weights * chances.log() - answers.no * logits).sum() +
           prices.exposure * (weights * bounded * (2 * excess - bounded)).sum() +
           prices.sureness * (yesCost + noCost);
}

Adversary::Adversary(const Knowable& knowable, Index releaseWidth, Index questions, const KnownSet& known,
                     Random& random)
    : _control(knowable.values.cols(), controlUnits, questions, random),
      _attack(knowable.values.cols() + releaseWidth, attackUnits, questions, random),
      _attackMask(ArrayXf::Ones(knowable.values.cols() + releaseWidth)),
      _unitRidge(knowable.values.rows() >= manyPeople ? 15 : 3), _scores(questions) {
    turnTo(knowable, known);
}

void Adversary::turnTo(const Knowable& knowable, const KnownSet& known) {
    _known = known;
    _controlMask = knowable.maskOf(known);
    _attackMask.head(_controlMask.size()) = knowable.maskOf(knowable.withSent(known));
    blindfold(_control, _controlMask);
    blindfold(_attack, _attackMask);
    for (Scores& scores : _scores)
        scores.control = scores.attack = {};
}

void Adversary::tally(const Encounter& people, const Matrix& control, const Matrix& attack) {
    for (Index question = 0; question < control.cols(); ++question) {
        const auto& [yes, no] = people.answers[question];
        _scores[question].control.add(control.col(question), yes, no);
        _scores[question].attack.add(attack.col(question), yes, no);
    }
}

Matrix Adversary::play(const Encounter& people, Index question, const LeakPrices& prices, float rate) {
    const MatrixView known = people.evidence.leftCols(_controlMask.size());
    const SkipNetwork::Pass without = _control.forward(known);
    const SkipNetwork::Pass with = _attack.forward(people.evidence);
    const Matrix attack = without.out + with.out;
    tally(people, without.out, attack);
    Matrix releaseSlope;
    if (prices.gain > 0 || prices.sureness > 0) {
        const SkipNetwork reply = bestReply(people, question, with.hidden, chancesAt(attack.col(question)));
        Matrix slope;
        leakCost(reply.outputs(people.evidence, with.hidden),
                 {without.out.col(question), _scores[question].controlSurest}, people.answers[question],
                 prices, slope);
        releaseSlope = reply.inputSlope(with.hidden, slope, _attackMask.size() - _controlMask.size());
    }
    learnMasked(_control, known, without.hidden, missesOf(without.out, people.answers), _controlMask, rate);
    learnMasked(_attack, people.evidence, with.hidden, missesOf(attack, people.answers), _attackMask, rate);
    return releaseSlope;
}

/// The attacker of one question with two outputs, as leakCost() takes them. The step may weigh the hidden
/// units, the code and its own linear part anew.
SkipNetwork Adversary::bestReply(const Encounter& people, Index question, const Matrix& hidden,
                                 const ArrayXf& chances) const {
    const Index units = hidden.cols();
    const Index width = units + people.codeWidth + 2;
    const Answers& answers = people.answers[question];
    const ArrayXf weights = answers.yes + answers.no;
    const ArrayXf roots = (weights * chances * (1 - chances) + 1e-12F).sqrt();
    const Matrix linear = product(people.evidence, Matrix(_attack.direct.value.col(question)));
    Matrix terms(chances.size(), width);
    for (Index row = 0; row < terms.rows(); ++row) {
        terms.row(row).head(units) = roots[row] * hidden.row(row);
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
    const Matrix misses = ((answers.yes - weights * chances) / roots).matrix();
    const Eigen::VectorXf step =
        curvature.llt().solve(Eigen::MatrixXd(transposedProduct(terms, misses).cast<double>())).cast<float>();

    SkipNetwork reply;
    reply.first.value = _attack.first.value;
    reply.direct.value = _attack.direct.value.col(question).replicate(1, 2);
    reply.second.value = _attack.second.value.col(question).replicate(1, 2);
    reply.offset.value = _attack.offset.value.col(question).replicate(1, 2);
    reply.second.value.col(0) += step.head(units);
    reply.direct.value.col(0) *= 1 + step[width - 2];
    reply.direct.value.col(0).segment(_controlMask.size(), people.codeWidth) +=
        step.segment(units, people.codeWidth);
    reply.offset.value(0, 0) += step[width - 1];
    return reply;
}

std::vector<Leak> Adversary::leaksAmong(const Encounter& people) {
    std::ranges::fill(_scores, Scores());
    const Matrix control = _control.forward(people.evidence.leftCols(_controlMask.size())).out;
    tally(people, control, control + _attack.forward(people.evidence).out);
    return takeLeaks();
}

std::vector<Leak> Adversary::takeLeaks() {
    std::vector<Leak> leaks;
    leaks.reserve(_scores.size());
    for (auto& [control, attack, controlSurest] : _scores) {
        const Eigen::Array2f without = control.surestLogOdds();
        const Eigen::Array2f with = attack.surestLogOdds();
        controlSurest += 0.4F * (without - controlSurest);
        leaks.push_back({takeRiskOf(attack, control), std::max(with[1] - std::max(0.0F, without[1]),
                                                               std::min(0.0F, without[0]) - with[0])});
    }
    return leaks;
}

} // namespace gv
