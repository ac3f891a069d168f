#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/linkage.h"
#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"
#include "model/learn/neighbours.h"

namespace gv {
namespace {

constexpr Index mostOutsiders = 1000;

/// The people who were kept out of the release, and the release without them.
struct Holdout {
    Rows outsiders;
    /// In the order of `sent`.
    Rows members;
    Matrix sent;
    bool refitted = false;
};

Holdout holdOut(const AuditInput& input, Random& random) {
    const Rows everyone = allRows(input.study.people());
    // One person's rows are kept out together.
    Rows outsiders = input.study.shuffledPeople(random);
    outsiders.resize(std::min(mostOutsiders, std::ssize(everyone) / 5));
    std::sort(outsiders.begin(), outsiders.end());
    // A separate fit costs as much as the first, so it is made only where membership is judged.
    Holdout holdout{.outsiders = outsiders,
                    .refitted = input.refit && limitFor(input.recipient(), "membership")};
    std::set_difference(everyone.begin(), everyone.end(), holdout.outsiders.begin(), holdout.outsiders.end(),
                        std::back_inserter(holdout.members));
    holdout.sent = input.sent(holdout.members);
    if (holdout.refitted)
        holdout.sent = sideBySide({input.refit(holdout.members),
                                   holdout.sent.rightCols(holdout.sent.cols() - input.vectors.cols())});
    return holdout;
}

/// A member lies nearer to some row than an outsider does, and nearer to that than to the next.
std::vector<Measured> nearnessAucs(const Linker& linker, const Matrix& distinct, const Classes& isMember,
                                   const Progress& progress) {
    const Matrix placed = linker.placeRows(distinct);
    std::vector<float> nearness;
    std::vector<float> lead;
    for (const Rows& rows : nearestNeighbours(placed, linker.people, 3, progress)) {
        const Eigen::VectorXf distances =
            (takeRows(placed, rows).rowwise() - linker.people.row(std::ssize(lead))).rowwise().norm();
        nearness.push_back(-distances.minCoeff());
        lead.push_back(nearness.back() / (distances.mean() + 1e-6F));
    }
    return {measuredAuc(linker.key, nearness, isMember, 1), measuredAuc(linker.key, lead, isMember, 1)};
}

std::vector<Finding> tellMembers(const AuditInput& input, const Progress& progress) {
    std::vector<Finding> findings = matchingScenarios(input, "membership");
    // The graph and earlier releases hold only members, so they say nothing of an outsider.
    std::erase_if(findings,
                  [](const Finding& finding) { return finding.knows.graph || finding.knows.earlier; });
    if (input.study.people() < 2 * fewestToMatch || findings.empty()) {
        for (Finding& finding : findings)
            finding.doubt = Doubt::TooFew;
        return findings;
    }
    const Progress quiet = progress.silent();
    Random random = input.random("membership");
    const Holdout holdout = holdOut(input, random);
    const RobustMap map =
        fitRobustMap(takeRows(holdout.sent, scalingSample(holdout.sent.rows())), widestLinked, quiet);
    const Rows order = random.shuffled(allRows(holdout.sent.rows()));
    const Rows seeds(order.begin(),
                     order.begin() +
                         std::min(mostSeeds, static_cast<Index>(seedShare * input.study.people())));
    const Index each = std::ssize(holdout.outsiders);
    const Rows asked =
        joined(take(holdout.members, Rows(order.end() - each, order.end())), holdout.outsiders);
    Classes isMember{std::vector(each, 1), 2};
    isMember.of.resize(2 * each, 0);

    const Matrix distinct = map(takeRows(holdout.sent, firstMembers(equalRows(holdout.sent))));
    for (Finding& finding : findings) {
        const Matrix known =
            knownEvidence(input.study, finding.knows, joined(take(holdout.members, seeds), asked), quiet);
        std::vector<Measured> attacks;
        for (const Linker& linker :
             fitLinkers({known.topRows(std::ssize(seeds)), map(takeRows(holdout.sent, seeds))},
                        known.bottomRows(std::ssize(asked)), quiet)) {
            const std::vector<Measured> both = nearnessAucs(linker, distinct, isMember, quiet);
            attacks.push_back(both[both[0].value > both[1].value ? 0 : 1]);
        }
        compare(finding, attacks, {{{}, 0.5, {}}},
                {.z = input.z(),
                 .chanceError = chanceDeviation(static_cast<int>(each), static_cast<int>(each)),
                 // Two scores, each from either end.
                 .tries = 4});
        finding.doubt = holdout.refitted ? Doubt::None : Doubt::LowerBound;
    }
    return findings;
}

} // namespace

Threat membershipThreat() {
    return {"membership",
            Text::tr("Membership"),
            Text::tr("The attacker knows a person's columns, and tells whether they are in the release. Its "
                     "figure is the AUC."),
            std::nullopt,
            tellMembers,
            [](const Finding&, const QString& who) {
                return fill(Text::tr("%1 can tell whether that person is in the data."), who);
            }};
}

} // namespace gv
