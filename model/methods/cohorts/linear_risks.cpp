#include "model/methods/cohorts/linear_risks.h"

#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/threads.h"

#include <Eigen/Cholesky>

namespace gv {

LinearRisks::LinearRisks(const Knowable& knowable, const Questions& questions, const Rows& taught,
                         const Matrix& taughtCode, const WeightedRows& judged, const Matrix& judgedCode)
    : _knowable(knowable), _questions(questions),
      _yes(takeRows(questions.yes, judged.rows).array().colwise() * judged.weights),
      _no(takeRows(questions.no, judged.rows).array().colwise() * judged.weights) {
    const Matrix values = sideBySide({takeRows(knowable.values, taught), taughtCode});
    Scaler scaler = fitScaler(values);
    scaler.scale.head(knowable.values.cols()).setOnes();
    const Matrix all = scaler(values);
    const auto people = static_cast<double>(taught.size());
    _covariance = transposedProduct(all, all).cast<double>() / people;
    _covariance.diagonal().array() += 0.01;
    _gaps = transposedProduct(all, takeRows(questions.yes, taught) - takeRows(questions.no, taught))
                .cast<double>() /
            people;
    _judged = scaler(sideBySide({takeRows(knowable.values, judged.rows), judgedCode})).transpose();
}

Eigen::ArrayXd LinearRisks::of(const KnownSet& known, bool withCode) const {
    const auto [order, controlWidth] = _knowable.columnsOf(known, withCode ? _covariance.rows() : 0);
    // With the control's columns first, one factorisation serves it and the attacker.
    const Eigen::MatrixXd factor = Eigen::MatrixXd(_covariance(order, order)).llt().matrixL();
    const Eigen::MatrixXd whitened = factor.triangularView<Eigen::Lower>().solve(_gaps(order, Eigen::all));
    const Index count = _questions.count();
    // A row for each question's control, and then for each attacker. The scores' deviation is 2.
    Eigen::MatrixXd directions = whitened.replicate(1, 2);
    directions.bottomLeftCorner(whitened.rows() - controlWidth, count).setZero();
    for (auto direction : directions.colwise())
        direction *= 2 / std::max(1e-9, direction.norm());
    factor.transpose().triangularView<Eigen::Upper>().solveInPlace(directions);
    Matrix weights = Matrix::Zero(2 * count, _judged.rows());
    weights(Eigen::all, order) = directions.transpose().cast<float>();
    const Matrix scores = product(weights, _judged);
    Eigen::ArrayXd risks(count);
    ScoreTally control;
    ScoreTally attack;
    for (Index question = 0; question < count; ++question) {
        control.add(scores.row(question).transpose().array(), _yes.col(question), _no.col(question));
        attack.add(scores.row(count + question).transpose().array(), _yes.col(question), _no.col(question));
        risks[question] = takeRiskOf(attack, control);
    }
    return risks;
}

Eigen::ArrayXf LinearRisks::budgetsOf(const KnownSet& known) const {
    const Eigen::ArrayXf budgets = _questions.budgetsOf(_knowable.isAssumed(known));
    return budgets.max(of(known, false).cast<float>() + budgets / 4);
}

Attempt LinearRisks::worstNear(const KnownSet& start, int moves, const std::vector<Attempt>& taken) const {
    Attempt worst{start};
    double highest = -HUGE_VAL;
    const auto offer = [&](const KnownSet& known, const Eigen::ArrayXd& risks) {
        const Eigen::ArrayXf budgets = _questions.budgetsOf(_knowable.isAssumed(known));
        for (Index question = 0; question < risks.size(); ++question)
            if (const double share = risks[question] / budgets[question];
                share > highest && std::ranges::count(taken, Attempt{known, question}) == 0)
                std::tie(highest, worst) = std::pair(share, Attempt{known, question});
    };
    offer(start, of(start));
    for (KnownSet from; moves > 0 && from != worst.known; --moves) {
        from = worst.known;
        std::vector<KnownSet> near(_knowable.parts(), from);
        std::vector<Eigen::ArrayXd> risks(near.size());
        parallelFor(_knowable.parts(), [&](Index part) {
            near[part][part].flip();
            risks[part] = of(near[part]);
        });
        for (Index part = 0; part < _knowable.parts(); ++part)
            offer(near[part], risks[part]);
    }
    return worst;
}

} // namespace gv
