#include "model/methods/cohorts/questions.h"

#include "model/methods/cohorts/cohort_inputs.h"
#include "model/methods/cohorts/label_conditioning.h"
#include "model/numeric/dense.h"

namespace gv {
namespace {

/// P(class | features, labels) of one target.
Matrix chancesAmong(const Rows& rows, const SecretEstimate& secrets, std::size_t target,
                    const std::vector<Classes>& tasks, const std::vector<Classes>& labels,
                    const Matrix& inputs, Index taskWidth) {
    Matrix chances = takeRows(secrets.chances[target], rows);
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        // A label that was drawn has no tie to the secret, and would water the true ties down.
        Classes secret = secrets.classes[target].subset(rows);
        for (std::size_t place = 0; place < rows.size(); ++place)
            if (tasks[task].of[rows[place]] == unknownClass)
                secret.of[place] = unknownClass;
        chances = givenLabel(std::move(chances), secret, labels[task].subset(rows), inputs, taskWidth);
    }
    return chances;
}

/// For a class of this share among so many people.
Budget budgetFor(double limit, double share, double people, bool derived, bool bundled) {
    // The standard error of a cross-validated risk, from that of an AUC (Mann and Whitney).
    const double error = std::sqrt(8 / (12 * std::min(people, 40'000.0) * share * (1 - share)));
    // A rehearsal measures a rare derived class so roughly that a margin would only be met by luck.
    const bool rare = derived && error > 0.2 * limit;
    // The assessment's attackers are larger than those that practise here, and get the more out of known
    // columns the more people they learn from. These shares were measured: see docs/cohorts.md.
    const double plain = rare ? 0.68 * limit : 0.85 * (limit - 2.3 * error);
    const double informed = std::min((people >= manyPeople ? 0.53 : 0.36) * limit + 3.6 * error,
                                     0.8 * limit - 7 * error * error / std::max(limit, 1e-3));
    const auto floored = [&](double budget) {
        // In a wide table, η and the attackers here read only a part of what the assessment's do.
        return static_cast<float>(std::max({(bundled ? 0.75 : 1) * budget, 0.15 * limit, 1e-3}));
    };
    // To guard a rare derived class against every set of columns would cost most of what a release keeps.
    if (rare)
        return {floored(plain), 1};
    return {floored(plain), floored(informed), static_cast<float>(0.95 * limit - 1.2 * error)};
}

} // namespace

Eigen::ArrayXf Questions::budgetsOf(bool informed) const {
    Eigen::ArrayXf own(std::ssize(budgets));
    std::ranges::transform(budgets, own.begin(), informed ? &Budget::informed : &Budget::plain);
    return own;
}

Questions questionsOf(const TrainingView& view, double limit, const SecretEstimate& secrets,
                      const std::vector<Classes>& labels, const Rows& rows, const Matrix& inputs,
                      Index taskWidth) {
    const auto& targets = secrets.propensity.targets;
    const std::vector<Classes> tasks = tasksOf(view);
    std::vector<Matrix> chances(targets.size());
    for (std::size_t place = 0; place < targets.size(); ++place)
        chances[place] = chancesAmong(rows, secrets, place, tasks, labels, inputs, taskWidth);
    Questions questions;
    const double persons = 1.0 * view.people() / view.rowsEach();
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const SecretPropensity::Target& target = targets[place];
        Eigen::ArrayXf asked = Eigen::ArrayXf::Ones(std::ssize(rows));
        for (const int absence : secrets.propensity.absencesFor(target))
            asked *= chances[absence].col(0).array();
        // Of two classes, one says it all.
        const Matrix own = chances[place].rightCols(chances[place].cols() == 2 ? 1 : chances[place].cols());
        Matrix yes = own.array().max(1e-6F).colwise() * asked;
        Matrix no = (1 - own.array()).max(1e-6F).colwise() * asked;
        const bool derived = place >= view.sensitive.size();
        for (Index label = 0; label < own.cols(); ++label) {
            const float share = yes.col(label).sum() / (yes.col(label).sum() + no.col(label).sum());
            questions.budgets.push_back(budgetFor(limit, share, asked.mean() * persons, derived,
                                                  std::ssize(view.columns) > mostSingleColumns));
            yes.col(label) /= yes.col(label).mean();
            no.col(label) /= no.col(label).mean();
        }
        questions.yes = sideBySide({questions.yes, yes});
        questions.no = sideBySide({questions.no, no});
    }
    return questions;
}

Questions tightened(Questions questions, const Eigen::ArrayXf& cuts) {
    for (Index question = 0; question < cuts.size(); ++question)
        for (float* budget : {&questions.budgets[question].plain, &questions.budgets[question].informed})
            *budget = std::max(0.65F * *budget, *budget - cuts[question]);
    return questions;
}

} // namespace gv
