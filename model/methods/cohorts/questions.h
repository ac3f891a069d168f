#pragma once

#include "model/methods/cohorts/secret_propensity.h"

namespace gv {

/// Of more columns than this, attackers know the weakest proxies only in bundles.
constexpr Index mostSingleColumns = 32;
/// From so many people on, attackers can learn leaks that concern a few people and are not linear, and the
/// funnel is trained for those.
constexpr Index manyPeople = 10'000;

/// The risk that may be left to an attacker who knows no column, and to one who knows some. It is lower
/// where few people make the assessment's interval wide.
struct Budget {
    float plain = 0;
    float informed = 0;
    /// The risk at which the assessment's upper bound would about reach the limit. A rare derived class is
    /// measured too roughly to have one.
    std::optional<float> ceiling = {};
};

/// What an attacker may ask of a person, each with the answer yes or no: whether they are in this class, or
/// have a value at all. A person counts towards both answers by their η, and never by their own value.
struct Questions {
    Index count() const { return yes.cols(); }
    Eigen::ArrayXf budgetsOf(bool informed) const;

    /// A row for each person and a column for each question. Every column has the mean 1, so the two answers
    /// weigh the same, as they do in an AUC.
    Matrix yes;
    Matrix no;
    std::vector<Budget> budgets;
};

/// About these rows of the view, whose `inputs` begin with the tasks' axes. `labels` has everyone's class in
/// each task.
Questions questionsOf(const TrainingView& view, double limit, const SecretEstimate& secrets,
                      const std::vector<Classes>& labels, const Rows& rows, const Matrix& inputs,
                      Index taskWidth);

/// With the budgets of the first questions lowered by these `cuts`, but by no more than about a third.
Questions tightened(Questions questions, const Eigen::ArrayXf& cuts);

} // namespace gv
