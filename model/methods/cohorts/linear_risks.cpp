#include "model/methods/cohorts/linear_risks.h"

#include "model/numeric/dense.h"
#include "model/numeric/linear.h"

#include <Eigen/Cholesky>

namespace gv {

LinearRisks::LinearRisks(const Knowable& knowable, const Questions& questions, const Rows& rows,
                         const Matrix& code)
    : _knowable(knowable), _questions(questions) {
    const Matrix all = centred(sideBySide({takeRows(knowable.values, rows), standardised(code)}));
    const auto people = static_cast<double>(rows.size());
    _covariance = transposedProduct(all, all).cast<double>() / people;
    _covariance.diagonal().array() += 0.01;
    _gaps =
        transposedProduct(all, takeRows(questions.yes, rows) - takeRows(questions.no, rows)).cast<double>() /
        people;
}

Eigen::ArrayXd LinearRisks::of(const KnownSet& known, bool withCode) const {
    const Eigen::ArrayXf own = _knowable.maskOf(known);
    const Eigen::ArrayXf sent = _knowable.maskOf(_knowable.withSent(known)) - own;
    Rows order = rowsWhere(allRows(own.size()), [&](int column) { return own[column] > 0; });
    const Index controlWidth = std::ssize(order);
    for (int column = 0; column < _covariance.rows(); ++column)
        if (column < own.size() ? sent[column] > 0 : withCode)
            order.push_back(column);
    // With the control's columns first, one factorisation serves it and the attacker.
    Eigen::MatrixXd whitened = _gaps(order, Eigen::all);
    Eigen::MatrixXd(_covariance(order, order)).llt().matrixL().solveInPlace(whitened);
    Eigen::ArrayXd risks(_questions.count());
    for (Index question = 0; question < risks.size(); ++question) {
        const auto aucWith = [&, share = _questions.shares[question]](Index width) {
            const double overall = whitened.col(question).head(width).squaredNorm();
            // The covariance within the classes lacks the part that lies between them.
            return std::erfc(-std::sqrt(overall / std::max(0.01, 1 - share * (1 - share) * overall)) / 2) / 2;
        };
        const double control = aucWith(controlWidth);
        risks[question] = (aucWith(whitened.rows()) - control) / std::max(0.05, 1 - control);
    }
    return risks;
}

Attempt LinearRisks::worstNear(const KnownSet& start, int moves, const std::vector<Attempt>& taken) const {
    Attempt worst{start};
    double highest = -HUGE_VAL;
    const auto offer = [&](const KnownSet& known) {
        const Eigen::ArrayXd risks = of(known);
        const auto& budgets =
            _knowable.isAssumed(known) ? _questions.informedBudgets : _questions.plainBudgets;
        for (Index question = 0; question < risks.size(); ++question)
            if (const double share = risks[question] / budgets[question];
                share > highest && std::ranges::count(taken, Attempt{known, question}) == 0)
                std::tie(highest, worst) = std::pair(share, Attempt{known, question});
    };
    offer(start);
    for (KnownSet from; moves > 0 && from != worst.known; --moves) {
        from = worst.known;
        for (Index part = 0; part < _knowable.parts(); ++part) {
            KnownSet near = from;
            near[part].flip();
            offer(near);
        }
    }
    return worst;
}

} // namespace gv
