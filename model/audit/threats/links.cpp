#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/attacks/link_pairs.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/audit/totals.h"
#include "model/base/text.h"

namespace gv {
namespace {

constexpr Index mostEdgesTried = 5000;
constexpr Index widestPaired = 48;

/// How alike the two ends are: by distance, cosine and dot product.
Matrix likeness(const Matrix& a, const Matrix& b) {
    const Eigen::MatrixXd first = a.cast<double>();
    const Eigen::MatrixXd second = b.cast<double>();
    const Eigen::ArrayXd products = first.cwiseProduct(second).rowwise().sum();
    Eigen::ArrayXXd scores(a.rows(), 3);
    scores << -(first - second).rowwise().norm().array(),
        products / (first.rowwise().norm().array() * second.rowwise().norm().array() + 1e-300), products;
    return unitRanks(Matrix(scores.min(1e38).max(-1e38).cast<float>().matrix()));
}

struct LinkGuesses {
    std::vector<Measured> aucs;
    double trueRateAtOnePercent = notANumber;
};

LinkGuesses guessLinks(const Network& network, const LinkPairs& sample, const RowsOf& rowsOf,
                       std::uint64_t seed, const Progress& progress) {
    const Matrix some = rowsOf(scalingSample(network.people()));
    const auto endsWithin = [&](Index widest) {
        const RobustMap map = fitRobustMap(some, widest, progress);
        return sample.ends(network, [&](const Rows& people) { return map(rowsOf(people)); });
    };
    const Matrix plain = std::apply(likeness, sample.ends(network, rowsOf));
    const auto [a, b] = endsWithin(widestPaired);
    const Matrix evidence =
        robustlyScaled(sideBySide({plain, std::apply(likeness, endsWithin(some.cols())),
                                   Matrix((a - b).cwiseAbs()), Matrix(a.cwiseProduct(b)), Matrix(a + b)}));
    std::vector<Attacker> attackers = generalAttackers(evidence, 2);
    std::erase_if(attackers, [](const Attacker& attacker) { return attacker.key == "mlp"; });
    Matrix wide;
    if (some.cols() > widestPaired) {
        const auto [first, second] = endsWithin(widestUnreduced);
        wide = robustlyScaled(
            sideBySide({plain, Matrix((first - second).cwiseAbs()), Matrix(first.cwiseProduct(second))}));
        std::ranges::copy(wideAttackers(wide, 2), std::back_inserter(attackers));
    }
    std::vector<Predictions> trained = guessOutOfFold(attackers, sample.linked, seed, progress);
    trained.push_back(blendOf(trained, sample.linked, progress));

    std::vector<std::pair<QString, std::vector<float>>> scores{
        {"distance", columnOf(plain, 0)}, {"cosine", columnOf(plain, 1)}, {"product", columnOf(plain, 2)}};
    for (const Predictions& each : trained)
        scores.emplace_back(each.attacker, columnOf(each.ranks, 1));
    LinkGuesses guesses;
    for (const auto& [attacker, values] : scores) {
        guesses.aucs.push_back(measuredAuc(attacker, values, sample.linked, 1));
        const auto curve =
            rocCurve(Eigen::Map<const Eigen::VectorXf>(values.data(), std::ssize(values)), sample.linked, 1);
        guesses.trueRateAtOnePercent = std::fmax(guesses.trueRateAtOnePercent, trueRateAt(curve, 0.01));
    }
    return guesses;
}

std::vector<Finding> tellLinks(const AuditInput& input, const Progress& progress) {
    const Network& network = input.study.network();
    if (network.graph().edgeCount() == 0)
        return {};
    Random random = input.random("link attack");
    const LinkPairs sample(network, mostEdgesTried, random);
    const std::vector<int> sizes = sample.linked.sizes(allRows(std::ssize(sample.pairs)));
    if (sample.pairs.size() < fewestLinkPairs || sizes[0] < smallestJudgedClass)
        return {{.doubt = Doubt::TooFew}};
    const auto guessFrom = [&, seed = random.next()](const RowsOf& rowsOf) {
        return guessLinks(network, sample, rowsOf, seed, progress.silent());
    };
    const auto scored = [&](const LinkGuesses& guesses, const std::vector<Measured>& controls = {}) {
        Finding finding{.detail = {.trueRateAtOnePercent = guesses.trueRateAtOnePercent}};
        compare(finding, guesses.aucs, controls.empty() ? std::vector<Measured>{{{}, 0.5, {}}} : controls,
                {.z = input.z(),
                 .spread = crossValidationSpread,
                 .chanceError = controls.empty() ? chanceDeviation(sizes[0], sizes[1]) : 0,
                 .tries = 2});
        return finding;
    };
    const Finding alone = scored(guessFrom([&](const Rows& people) { return input.sent(people); }));
    if (input.earlier.size() == 0)
        return {alone};
    const LinkGuesses before = guessFrom([&](const Rows& people) { return takeRows(input.earlier, people); });
    const LinkGuesses together = guessFrom([&](const Rows& people) { return input.held(people); });
    Finding added = scored(together, before.aucs);
    added.knows.earlier = true;
    added.inAll = totalOf({added, scored(together), scored(before)},
                          input.hasBatch() ? Proof::ByBound : Proof::ByEstimate);
    return {alone, added};
}

} // namespace

Threat linksThreat() {
    return {
        "links",
        Text::tr("Links"),
        Text::tr("The attacker tells linked pairs from others. Its figure is the AUC."),
        std::nullopt,
        tellLinks,
        [](const Finding&, const QString&) { return Text::tr("The release shows who is linked to whom."); }};
}

} // namespace gv
