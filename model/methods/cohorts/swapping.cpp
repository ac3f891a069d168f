#include "model/methods/cohorts/swapping.h"

#include "model/learn/equal_rows.h"
#include "model/methods/cohorts/cohort_tree.h"
#include "model/numeric/packing.h"
#include "model/numeric/random.h"

namespace gv {
namespace {

/// At the default limit, a person is exposed if their features multiply their odds by this much.
constexpr double exposingOdds = 10;
/// For each exposed person who is expected to have no value.
constexpr double decoysForEach = 3;
/// A decoy's chance grows with this power of their rank in likeness.
constexpr double decoyFocus = 3;
/// Beyond these shares of the people, swapping would cost more than noise does.
constexpr double mostWithoutValue = 0.15;
constexpr double mostExposed = 0.06;
/// The map stores no mean of fewer people.
constexpr int donorGroupSize = 12;
constexpr Index mostDonors = 500;

Matrix likenessOf(const Swapping& swapping, const Matrix& inputs) {
    return inputs.rightCols(swapping.likeness.size()) * swapping.likeness.transpose();
}

void findDonors(Swapping& swapping, const Rows& others, const Described& people, const CohortInputs& inputs,
                const Progress& progress) {
    const Rows rows = Random(people.lots.key, "donors").sample(others, mostDonors * donorGroupSize);
    const Placed placed{takeRows(people.inputs, rows) * inputs.emphasis.cwiseSqrt().asDiagonal(),
                        Matrix(std::ssize(rows), 0), take(people.lots.tieBreaks, rows),
                        std::vector(rows.size(), true)};
    const CohortTree tree = growCohorts(placed, {donorGroupSize, 1, people.lots.key}, progress.silent());
    const Classes groups = equalRows(tree.vectorsOf(tree.nodesOf(placed, allRows(std::ssize(rows)))));
    const Matrix own = takeRows(people.inputs, rows);
    swapping.donors = meansBy(groups, own);
    swapping.spread = (own - takeRows(swapping.donors, groups.of)).cwiseAbs2().colwise().mean().cwiseSqrt();
}

/// Each person's chance of being swapped.
Eigen::VectorXf swapChances(const Swapping& swapping, const Described& people) {
    const Matrix absent = swapping.chance(people.eta);
    const Matrix own = likenessOf(swapping, people.inputs);
    std::vector<float> scale = columnOf(likenessOf(swapping, swapping.donors), 0);
    std::ranges::sort(scale);
    Eigen::VectorXf chances(own.rows());
    for (Index row = 0; row < own.rows(); ++row) {
        const double rank =
            static_cast<double>(std::ranges::lower_bound(scale, own(row, 0)) - scale.begin()) /
            static_cast<double>(scale.size());
        const double asDecoy = swapping.decoyShare * (decoyFocus + 1) * std::pow(rank, decoyFocus);
        chances[row] = absent(row, 0) > swapping.exposedFrom ? 1 : static_cast<float>(std::min(1.0, asDecoy));
    }
    return chances;
}

} // namespace

void Swapping::apply(Described& people) const {
    expectPacked(eta.size() == people.eta.cols() && donors.cols() == people.inputs.cols());
    const Eigen::VectorXf chances = swapChances(*this, people);
    for (Index row = 0; row < chances.size(); ++row) {
        Random random(std::bit_cast<std::uint64_t>(people.lots.tieBreaks[row]), "swap",
                      std::bit_cast<std::uint64_t>(exposedFrom));
        if (random.uniform() >= chances[row])
            continue;
        people.inputs.row(row) = donors.row(random.below(donors.rows()));
        people.inputs.row(row) += random.normal(1, spread.size()).cwiseProduct(spread);
        people.eta.row(row) = eta;
    }
}

void fields(Fields& f, Swapping& swapping) {
    f("chance", swapping.chance)("exposed_from", swapping.exposedFrom)("likeness", swapping.likeness);
    f("donors", swapping.donors)("spread", swapping.spread)("decoy_share", swapping.decoyShare)("eta",
                                                                                                swapping.eta);
    expectPacked(swapping.spread.size() == swapping.donors.cols() && swapping.donors.rows() > 0 &&
                 swapping.likeness.size() <= swapping.donors.cols() && swapping.chance.weights.cols() == 1 &&
                 swapping.chance.weights.rows() == swapping.eta.size());
}

std::vector<Swapping> fitSwappings(const Described& people, const CohortInputs& inputs,
                                   const SecretEstimate& secrets, double inferenceLimit,
                                   const Progress& progress) {
    std::vector<Swapping> swappings;
    const Rows everyone = allRows(people.inputs.rows());
    const Index features = people.inputs.cols() - inputs.leading();
    for (std::size_t place = 0; place < secrets.chances.size() && people.eta.cols() > 0; ++place) {
        const SecretPropensity::Target& target = secrets.propensity.targets[place];
        if (!target.isAbsence || target.shares[1] > mostWithoutValue)
            continue;
        const double odds = std::pow(exposingOdds, inferenceLimit / defaultInferenceLimit) *
                            target.shares[1] / target.shares[0];
        Swapping swapping{fitRidge(people.eta, secrets.chances[place].rightCols(1), 1e-3, progress),
                          odds / (1 + odds)};
        const Matrix chances = swapping.chance(people.eta);
        const auto isExposed = [&](int row) { return chances(row, 0) > swapping.exposedFrom; };
        const Rows exposed = rowsWhere(everyone, isExposed);
        const double share = static_cast<double>(exposed.size()) / static_cast<double>(everyone.size());
        if (std::ssize(exposed) < donorGroupSize || share > mostExposed)
            continue;
        swapping.decoyShare = decoysForEach * share * takeRows(chances, exposed).mean();
        swapping.likeness =
            takeRows(people.inputs, exposed).colwise().mean().cwiseProduct(inputs.importance).tail(features);
        findDonors(swapping, rowsWhere(everyone, std::not_fn(isExposed)), people, inputs, progress);
        const Eigen::VectorXf weights = swapChances(swapping, people);
        swapping.eta = weights.transpose() * people.eta / weights.sum();
        swappings.push_back(std::move(swapping));
    }
    return swappings;
}

} // namespace gv
