#include "model/audit/attacks/evidence.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/base/text.h"
#include "model/learn/neighbours.h"
#include "model/learn/regression.h"
#include "model/study/known_columns.h"

namespace gv {
namespace {

constexpr Index mostLearntFrom = 6000;
constexpr Index mostRecovered = 4000;
constexpr int neighboursAveraged = 10;

/// One attacker's values for all features of the scored people.
struct Recovery {
    QString attacker;
    Matrix features;
};

std::vector<Recovery> recover(const AuditInput& input, const Rows& train, const Rows& scored,
                              const Progress& progress) {
    const Matrix rows = narrowed(robustlyScaled(input.sent(joined(train, scored))), 256, progress);
    const Matrix seen = rows.topRows(std::ssize(train));
    const Matrix asked = rows.bottomRows(std::ssize(scored));
    const Matrix truth = takeRows(input.study.view.features, train);
    const RandomFeatures curved(rows.cols(), std::clamp<Index>(seen.rows() / 10, 8, 128),
                                Random(0, "reconstruction"));
    Matrix byNeighbours(asked.rows(), truth.cols());
    const std::vector<Rows> nearest = nearestNeighbours(seen, asked, neighboursAveraged, progress);
    for (Index row = 0; row < asked.rows(); ++row)
        byNeighbours.row(row) = takeRows(truth, nearest[row]).colwise().mean();
    return {{"ridge", fitTunedRidge(seen, truth, progress)(asked)},
            {"random-features", fitTunedRidge(curved(seen), truth, progress)(curved(asked))},
            {"knn", byNeighbours}};
}

Measured explainedShare(const QString& attacker, const Matrix& guessed, const Matrix& truth) {
    const Eigen::ArrayXd missed = (guessed - truth).cast<double>().rowwise().squaredNorm();
    const Eigen::ArrayXd spread = centred(truth).cast<double>().rowwise().squaredNorm();
    const double ratio = missed.sum() / spread.sum();
    return {attacker, 1 - ratio, (ratio * spread - missed) / spread.sum()};
}

/// The AUC of each level against the rest, weighted by the level's share. NaN if no level is common enough.
Measured levelsAuc(const QString& attacker, const Matrix& guessed, const Matrix& truth) {
    Measured mean{attacker, 0, Eigen::VectorXd::Zero(truth.rows())};
    double weight = 0;
    for (Index level = 0; level < truth.cols(); ++level) {
        Classes has{{}, 2};
        for (const float value : truth.col(level))
            has.of.push_back(value > 0 ? 1 : 0);
        const Index members = std::count(has.of.begin(), has.of.end(), 1);
        if (std::min(members, truth.rows() - members) < smallestJudgedClass)
            continue;
        const ClassAuc own = classAuc(columnOf(guessed, level), has, 1);
        mean.value += static_cast<double>(members) * own.auc;
        mean.influence += static_cast<double>(members) * own.influence;
        weight += static_cast<double>(members);
    }
    return {attacker, mean.value / weight, mean.influence / weight};
}

std::vector<Finding> reconstruct(const AuditInput& input, const Progress& progress) {
    const std::vector<FeatureBlock> blocks = featureBlocks(input.study);
    const std::vector<bool> released = input.released();
    Rows train;
    Rows scored;
    Random random = input.random("reconstruction");
    for (const int person : input.study.shuffledPeople(random)) {
        if ((released[person] || input.hasBatch()) &&
            std::ssize(scored) < std::min<Index>(mostRecovered, input.study.people() * 2 / 5))
            scored.push_back(person);
        else if (std::ssize(train) < mostLearntFrom)
            train.push_back(person);
    }
    const bool enough = scored.size() >= 10 && !blocks.empty();
    const std::vector<Recovery> recoveries =
        enough ? recover(input, train, scored, progress.silent()) : std::vector<Recovery>();
    const Matrix truth = takeRows(input.study.view.features, scored);
    std::vector<Finding> findings;
    for (const FeatureBlock& block : blocks) {
        progress.throwIfStopped();
        std::vector<Measured> attacks;
        attacks.reserve(recoveries.size());
        for (const auto& [attacker, guessed] : recoveries)
            attacks.push_back((block.isCategory ? levelsAuc : explainedShare)(
                attacker, guessed.middleCols(block.begin, block.width),
                truth.middleCols(block.begin, block.width)));
        Finding& finding = findings.emplace_back(Finding{.target = block.name});
        finding.detail.aspect = block.isCategory ? QStringLiteral("AUC") : QStringLiteral("R²");
        if (attacks.empty() || !std::isfinite(attacks[0].value))
            finding.doubt = Doubt::TooFew;
        else
            compare(finding, attacks, {{{}, block.isCategory ? 0.5 : 0, {}}},
                    {.z = input.z(),
                     .alarmRate = 0.01 / static_cast<double>(blocks.size()),
                     .leastError = 1 / static_cast<double>(scored.size()),
                     .tries = static_cast<double>(blocks.size())});
    }
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::fmax(-1.0, a.risk.value) > std::fmax(-1.0, b.risk.value);
    });
    return findings;
}

} // namespace

Threat reconstructionThreat() {
    return {"reconstruction",
            Text::tr("Reconstruction"),
            Text::tr("The attacker recovers a column that is not sensitive. Its figure is R² for a number, "
                     "and the AUC for a category."),
            std::nullopt,
            reconstruct,
            [](const Finding& finding, const QString&) {
                return fill(Text::tr("The column %1 can be recovered from the release."),
                            quoted(finding.target));
            }};
}

} // namespace gv
