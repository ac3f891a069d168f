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
constexpr double decoysForEach = 5.5;
/// A decoy's chance grows with this power of their rank in likeness.
constexpr double decoyFocus = 2;
/// So many of the swapped keep nothing. Otherwise only the exposed would get a task that does not suit their
/// blanks.
constexpr double whollySwapped = 0.4;
/// Beyond these shares of the people, swapping would cost more than noise does.
constexpr double mostWithoutValue = 0.15;
constexpr double mostExposed = 0.06;
/// The map stores no mean of fewer people.
constexpr int donorGroupSize = 12;
constexpr Index mostDonors = 500;
/// In a part that tells them apart, the exposed lie this share of its variance from the mean, or more.
constexpr float leastTelling = 0.15F;

Matrix traitsOf(const Rows& rows, const Described& people, const CohortInputs& inputs,
                const TrainingView& view) {
    const Matrix tasks = takeRows(people.inputs, rows).leftCols(inputs.taskWidth);
    return view.replacedFeatures ? tasks : sideBySide({tasks, takeRows(view.features, rows)});
}

/// How the inputs move with the traits.
Matrix inputSlopes(const CohortInputs& inputs, Index traits) {
    Matrix slopes = Matrix::Zero(traits, inputs.scale.size());
    slopes.topLeftCorner(inputs.taskWidth, inputs.taskWidth).setIdentity();
    if (traits > inputs.taskWidth)
        slopes.bottomRows(traits - inputs.taskWidth) = inputs.featureSlopes();
    return slopes;
}

void findParts(Swapping& swapping, const Matrix& exposed, const Matrix& others, const CohortInputs& inputs,
               const TrainingView& view) {
    for (int end = 0; const TaskAxes& task : inputs.tasks)
        swapping.partEnds.push_back(end += static_cast<int>(task.quantiles.rows()));
    if (!view.replacedFeatures)
        for (const auto& [begin, width] : view.columns)
            swapping.partEnds.push_back(inputs.taskWidth + static_cast<int>(begin + width));
    swapping.exposedTraits = exposed.colwise().mean();
    const RowVector variances = centred(others).cwiseAbs2().colwise().mean();
    for (int begin = 0; const int end : swapping.partEnds) {
        auto part = swapping.exposedTraits.segment(begin, end - begin);
        if (part.squaredNorm() < leastTelling * variances.segment(begin, end - begin).sum())
            part.setZero();
        begin = end;
    }
}

/// 1 for each trait that a person keeps, as they are no nearer to the exposed than to the mean in its part.
RowVector keptTraits(const Swapping& swapping, const RowVector& traits) {
    RowVector kept = RowVector::Zero(traits.size());
    for (int begin = 0; const int end : swapping.partEnds) {
        const auto exposed = swapping.exposedTraits.segment(begin, end - begin);
        if (2 * exposed.dot(traits.segment(begin, end - begin)) <= exposed.squaredNorm())
            kept.segment(begin, end - begin).setOnes();
        begin = end;
    }
    return kept;
}

Matrix likenessOf(const Swapping& swapping, const Matrix& inputs) {
    return inputs.rightCols(swapping.likeness.size()) * swapping.likeness.transpose();
}

void findDonors(Swapping& swapping, const Rows& rows, const Described& people, const CohortInputs& inputs,
                const Matrix& traits, const Progress& progress) {
    const Placed placed{takeRows(people.inputs, rows) * inputs.emphasis.cwiseSqrt().asDiagonal(),
                        Matrix(std::ssize(rows), 0), take(people.lots.tieBreaks, rows),
                        std::vector(rows.size(), true)};
    const CohortTree tree = growCohorts(placed, {donorGroupSize, 1, people.lots.key}, progress.silent());
    const Classes groups = equalRows(tree.vectorsOf(tree.nodesOf(placed, allRows(std::ssize(rows)))));
    const Matrix own = takeRows(people.inputs, rows);
    swapping.donors = meansBy(groups, own);
    swapping.donorTraits = meansBy(groups, traits);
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

Described Described::subset(const Rows& rows) const {
    return {{.digest = lots.digest, .tieBreaks = take(lots.tieBreaks, rows)},
            takeRows(inputs, rows),
            takeRows(eta, rows),
            groups.empty() ? Rows() : take(groups, rows)};
}

Described Described::unswapped() const {
    Described people{lots, inputs, eta, groups};
    // Last first, as one person may have been swapped twice.
    for (std::size_t place = replaced.size(); place-- > 0;) {
        putRows(people.inputs, replaced[place].rows, replaced[place].inputs);
        putRows(people.eta, replaced[place].rows, replaced[place].eta);
    }
    return people;
}

void Swapping::apply(Described& people, const CohortInputs& inputs, const TrainingView& view) const {
    expectPacked(eta.size() == people.eta.cols() && donors.cols() == people.inputs.cols());
    const auto lotOf = [&](int row) {
        return Random(std::bit_cast<std::uint64_t>(people.lots.tieBreaks[row]), "swap",
                      std::bit_cast<std::uint64_t>(exposedFrom));
    };
    const Eigen::VectorXf chances = swapChances(*this, people);
    const Rows rows =
        rowsWhere(allRows(chances.size()), [&](int row) { return lotOf(row).uniform() < chances[row]; });
    people.replaced.push_back({rows, takeRows(people.inputs, rows), takeRows(people.eta, rows)});
    const Matrix traits = traitsOf(rows, people, inputs, view);
    expectPacked(partEnds.empty() || traits.cols() == exposedTraits.size());
    const Matrix slopes = inputSlopes(inputs, traits.cols());
    const Eigen::ArrayXf reach = slopes.cwiseAbs2().colwise().sum().array() + 1e-12F;
    const RowVector towardsAbsence = chance.weights.col(0).normalized();
    for (Index place = 0; place < std::ssize(rows); ++place) {
        Random random = lotOf(rows[place]);
        random.uniform();
        const int donor = random.below(donors.rows());
        RowVector noise = random.normal(1, spread.size()).cwiseProduct(spread);
        RowVector own = donors.row(donor);
        RowVector ownEta = eta;
        if (const RowVector kept = keptTraits(*this, traits.row(place));
            kept.any() && random.uniform() >= whollySwapped) {
            own += (traits.row(place) - donorTraits.row(donor)).cwiseProduct(kept) * slopes;
            // What is kept has its own spread.
            noise.array() *= (1 - (kept * slopes.cwiseAbs2()).array() / reach.transpose()).max(0).sqrt();
            ownEta = people.eta.row(rows[place]);
            ownEta += (eta - ownEta).dot(towardsAbsence) * towardsAbsence;
        }
        people.inputs.row(rows[place]) = own + noise;
        people.eta.row(rows[place]) = ownEta;
    }
}

void fields(Fields& f, Swapping& swapping) {
    f("chance", swapping.chance)("exposed_from", swapping.exposedFrom)("likeness", swapping.likeness);
    f("donors", swapping.donors)("spread", swapping.spread)("decoy_share", swapping.decoyShare)("eta",
                                                                                                swapping.eta);
    f("part_ends", swapping.partEnds)("exposed_traits", swapping.exposedTraits);
    f("donor_traits", swapping.donorTraits);
    const Rows& ends = swapping.partEnds;
    expectPacked(ends.empty() || (std::ranges::is_sorted(ends) && ends.front() >= 0 &&
                                  ends.back() <= swapping.exposedTraits.size() &&
                                  swapping.donorTraits.cols() == swapping.exposedTraits.size() &&
                                  swapping.donorTraits.rows() == swapping.donors.rows()));
    expectPacked(swapping.spread.size() == swapping.donors.cols() && swapping.donors.rows() > 0 &&
                 swapping.likeness.size() <= swapping.donors.cols() && swapping.chance.weights.cols() == 1 &&
                 swapping.chance.weights.rows() == swapping.eta.size());
}

std::vector<Swapping> fitSwappings(const Described& people, const CohortInputs& inputs,
                                   const SecretEstimate& secrets, const TrainingView& view,
                                   const Progress& progress) {
    std::vector<Swapping> swappings;
    const Rows everyone = allRows(people.inputs.rows());
    const Index features = people.inputs.cols() - inputs.leading();
    for (std::size_t place = 0; place < secrets.chances.size() && people.eta.cols() > 0; ++place) {
        const SecretPropensity::Target& target = secrets.propensity.targets[place];
        if (!target.isAbsence || target.shares[1] > mostWithoutValue)
            continue;
        const double odds = std::pow(exposingOdds, view.recipient.inferenceLimit / defaultInferenceLimit) *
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
        const Rows givers =
            Random(people.lots.key, "donors")
                .sample(rowsWhere(everyone, std::not_fn(isExposed)), mostDonors * donorGroupSize);
        const Matrix traits = traitsOf(givers, people, inputs, view);
        findDonors(swapping, givers, people, inputs, traits, progress);
        findParts(swapping, traitsOf(exposed, people, inputs, view), traits, inputs, view);
        const Eigen::VectorXf weights = swapChances(swapping, people);
        swapping.eta = weights.transpose() * people.eta / weights.sum();
        swappings.push_back(std::move(swapping));
    }
    return swappings;
}

} // namespace gv
