#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/attacks/link_pairs.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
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

std::vector<Finding> tellLinks(const AuditInput& input, const Progress& progress) {
    const Network& network = input.study.network();
    if (network.graph().edgeCount() == 0)
        return {};
    Random random = input.random("link attack");
    const LinkPairs sample(network, mostEdgesTried, random);
    const std::vector<int> sizes = sample.linked.sizes(allRows(std::ssize(sample.pairs)));
    Finding finding;
    if (sample.pairs.size() < fewestLinkPairs || sizes[0] < smallestJudgedClass) {
        finding.doubt = Doubt::TooFew;
        return {finding};
    }
    const Progress quiet = progress.silent();
    const Matrix some = input.sent(scalingSample(network.people()));
    const auto endsWithin = [&](Index widest) {
        const RobustMap map = fitRobustMap(some, widest, quiet);
        return sample.ends(network, [&](const Rows& people) { return map(input.sent(people)); });
    };
    const Matrix plain =
        std::apply(likeness, sample.ends(network, [&](const Rows& people) { return input.sent(people); }));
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
    std::vector<Predictions> trained = guessOutOfFold(attackers, sample.linked, random.next(), quiet);
    trained.push_back(blendOf(trained, sample.linked, quiet));

    std::vector<std::pair<QString, std::vector<float>>> scores{
        {"distance", columnOf(plain, 0)}, {"cosine", columnOf(plain, 1)}, {"product", columnOf(plain, 2)}};
    for (const Predictions& each : trained)
        scores.emplace_back(each.attacker, columnOf(each.ranks, 1));
    std::vector<Measured> attacks;
    for (const auto& [attacker, values] : scores) {
        attacks.push_back(measuredAuc(attacker, values, sample.linked, 1));
        const auto curve =
            rocCurve(Eigen::Map<const Eigen::VectorXf>(values.data(), std::ssize(values)), sample.linked, 1);
        finding.detail.trueRateAtOnePercent =
            std::fmax(finding.detail.trueRateAtOnePercent, trueRateAt(curve, 0.01));
    }
    compare(finding, attacks, {{{}, 0.5, {}}},
            {.z = input.z(),
             .spread = crossValidationSpread,
             .chanceError = chanceDeviation(sizes[0], sizes[1]),
             .tries = 2});
    return {finding};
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
