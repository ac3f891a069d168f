#include "model/methods/cohorts/questions.h"

#include "model/numeric/dense.h"

namespace gv {
namespace {

/// P(secret | features) becomes P(secret | features, label), by iterative proportional fitting.
void conditionOn(Matrix& chances, const Classes& secret, const Classes& label) {
    constexpr float priorPeople = 10;
    const Rows known = secret.known();
    const Matrix labelled = label.subset(known).oneHot();
    const Matrix seen = transposedProduct(labelled, secret.subset(known).oneHot());
    for (int round = 0; round < 2; ++round) {
        const Matrix expected = transposedProduct(labelled, takeRows(chances, known));
        chances.array() *=
            takeRows((seen.array() + priorPeople) / (expected.array() + priorPeople), label.of).array();
        const Eigen::ArrayXf totals = chances.rowwise().sum();
        chances.array().colwise() /= totals;
    }
}

/// The plain and the informed budget and the ceiling, for a class of this share among so many people.
std::tuple<float, float, float> budgetsFor(double limit, double share, double people, bool derived,
                                           bool bundled) {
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
    return {floored(plain), rare ? 1 : floored(informed),
            static_cast<float>(rare ? 1 : 0.95 * limit - 1.2 * error)};
}

} // namespace

Questions questionsOf(const TrainingView& view, const SecretEstimate& secrets,
                      const std::vector<Classes>& labels, const Rows& rows) {
    const auto& targets = secrets.propensity.targets;
    std::vector<Matrix> chances = secrets.chances;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        for (const Classes& label : labels)
            conditionOn(chances[place], secrets.classes[place], label);
        chances[place] = takeRows(chances[place], rows);
    }
    Questions questions;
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
            std::tie(questions.plainBudgets.emplace_back(), questions.informedBudgets.emplace_back(),
                     questions.ceilings.emplace_back()) =
                budgetsFor(view.recipient.inferenceLimit, share,
                           static_cast<double>(asked.mean()) * view.people(), derived,
                           std::ssize(view.columns) > mostSingleColumns);
            yes.col(label) /= yes.col(label).mean();
            no.col(label) /= no.col(label).mean();
        }
        questions.yes = sideBySide({questions.yes, yes});
        questions.no = sideBySide({questions.no, no});
    }
    return questions;
}

} // namespace gv
