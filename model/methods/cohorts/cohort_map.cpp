#include "model/methods/cohorts/cohort_map.h"

#include "model/methods/cohorts/brownian_noise.h"
#include "model/methods/cohorts/exchanges.h"
#include "model/methods/cohorts/questions.h"
#include "model/numeric/dense.h"
#include "model/numeric/packing.h"
#include "model/numeric/threads.h"

namespace gv {
namespace {

constexpr Index mostReleasedComponents = 48;
constexpr double highestStiffness = 150;
/// Each block of so many people has noise of its own. Stored maps depend on it.
constexpr Index noiseBlock = 1024;
constexpr Index mostFittingBase = 100'000;

/// Rows whose noise was drawn together.
struct Drawing {
    QByteArray digest;
    Rows rows;
    /// Of each of those rows.
    Rows persons;
};

/// With `asBase`, each block goes on through the map's toBase, so that the whole estimate is never held.
void putEstimates(Matrix& estimate, const CohortMap& map, const Described& people, const Drawing& drawing,
                  bool asBase) {
    if (drawing.rows.empty())
        return;
    const int beyondHalf = 2 * map.noiseStep - noiseSteps;
    // Towards the strength 0 the funnel is bypassed.
    const auto bypassed = static_cast<float>(std::pow(std::max(0, -beyondHalf) / double{noiseSteps}, 3));
    const Index persons = 1 + std::ranges::max(drawing.persons);
    std::vector<Rows> blocks(1 + persons / noiseBlock);
    for (int place = 0; place < std::ssize(drawing.rows); ++place)
        blocks[drawing.persons[place] / noiseBlock].push_back(place);
    parallelBlocks(persons, noiseBlock, [&](Index begin, Index end) {
        const Rows rows = take(drawing.rows, blocks[begin / noiseBlock]);
        if (rows.empty())
            return;
        Rows places = take(drawing.persons, blocks[begin / noiseBlock]);
        for (int& place : places)
            place -= static_cast<int>(begin);
        const auto noise = [&](const char* purpose, int step, Index width) {
            return takeRows(
                brownianNoise(map.noiseKey + drawing.digest + purpose, step, begin, end - begin, width),
                places);
        };
        Matrix own = takeRows(people.inputs, rows);
        if (map.funnel) {
            const Matrix decoded = map.funnel->estimate(map.funnelInputs(own, takeRows(people.eta, rows)),
                                                        noise("code", map.noiseStep, map.funnel->codeWidth()),
                                                        noiseLevelAt(map.noiseStep));
            own = bypassed * own + (1 - bypassed) * decoded.leftCols(own.cols());
        }
        if (map.evenStep > 0)
            own += noise("even", map.evenStep, own.cols()) * map.inputs.evenNoise().asDiagonal();
        putRows(estimate, rows, asBase ? map.toBase(own) : own);
    });
}

Matrix noisyEstimate(const CohortMap& map, const Described& people, bool asBase) {
    Matrix estimate(people.inputs.rows(), asBase ? map.toBase.weights.cols() : people.inputs.cols());
    const Lots& lots = people.lots;
    const Rows everyone = allRows(estimate.rows());
    putEstimates(estimate, map, people, {lots.digest, everyone, personsIn(people.groups, everyone).of},
                 asBase);
    putEstimates(estimate, map, people, {map.lots.digest, lots.returningRows, lots.returningPersons}, asBase);
    return estimate;
}

/// The best linear guess at the inputs, weighted: the leading ones as they are, and the rest as main
/// components.
LinearMap fitBase(const CohortInputs& inputs, const Matrix& estimate, const Matrix& truth,
                  const Progress& progress) {
    const Index leading = inputs.leading();
    const Index rest = truth.cols() - leading;
    const LinearMap guess = fitRidge(estimate, truth * inputs.emphasis.cwiseSqrt().asDiagonal(),
                                     0.003 * static_cast<double>(truth.rows()), progress);
    const Matrix axes = principalAxes(guess(estimate).rightCols(rest), mostReleasedComponents, 0.03, progress)
                            .axes.cast<float>();
    Matrix rotation = Matrix::Identity(truth.cols(), leading + axes.cols());
    rotation.bottomRightCorner(rest, axes.cols()) = axes;
    return {product(guess.weights, rotation), product(guess.offset, rotation)};
}

Placed placedBy(const CohortMap& map, const Described& people, Matrix base) {
    const Index count = base.rows();
    return {std::move(base), map.stiffness > 0 ? people.eta : Matrix(count, 0), people.lots.tieBreaks,
            std::vector(count, true)};
}

} // namespace

Described CohortMap::describe(const TrainingView& view, const Progress& progress) const {
    Described people{.lots = lots.of(view), .groups = sharesNoise ? view.groups : Rows()};
    people.inputs = inputs(view, people.lots.folds, progress);
    people.eta = steering(view, people.inputs, people.lots.folds, progress);
    swapSome(people, view);
    return people;
}

void CohortMap::swapSome(Described& people, const TrainingView& view) const {
    for (const Swapping& swapping : swappings)
        swapping.apply(people, inputs, view);
}

Matrix CohortMap::funnelInputs(const MatrixView& own, const MatrixView& eta) const {
    if (eta.cols() == 0)
        return own;
    return sideBySide({own, Matrix(eta / static_cast<float>(steering.axes.deviations[0]))});
}

Matrix CohortMap::group(const Described& people, double strength, int size, const Progress& progress) {
    noiseStep = static_cast<int>(std::lround(noiseSteps * strength));
    if (noiseStep == 0 && !swappings.empty()) {
        swappings.clear();
        return group(people.unswapped(), strength, size, progress);
    }
    // Even noise costs the most, so it sets in slowly.
    evenStep = static_cast<int>(
        std::lround(noiseSteps * std::pow(std::max(0.0, 2.0 * noiseStep / noiseSteps - 1), 1.6)));
    // Stiff steering would undo a funnel: whoever knows why a person does not suit their cohort learns their
    // η.
    const double highest = funnel ? stiffness : std::max(stiffness, highestStiffness);
    stiffness = std::min(highest, stiffness * std::pow(noiseLevelAt(noiseStep), 2));
    const Rows everyone = allRows(people.inputs.rows());
    const Described some = people.subset(Random(0, "base").sample(everyone, mostFittingBase));
    const Matrix estimate = noisyEstimate(*this, some, false);
    toBase = fitBase(inputs, estimate, some.inputs, progress);
    const Placed placed = placedBy(
        *this, people,
        estimate.rows() == people.inputs.rows() ? toBase(estimate) : noisyEstimate(*this, people, true));
    tree = growCohorts(placed, {size, stiffness, lots.key}, progress);
    Seating seating{everyone, tree.nodesOf(placed, everyone)};
    if (exchanges) {
        const Matrix moves =
            exchangeMembers(seating, tree, placed, stiffness, OnExchange::VectorFollows, progress);
        for (Index place = 0; place < moves.rows(); ++place)
            tree.nodes[place].mean += moves.row(place);
    }
    return tree.vectorsOf(seating.places);
}

Matrix CohortMap::vectorsOf(const Described& people, const Rows& rows, const Progress& progress) const {
    const Placed placed = placedBy(*this, people, noisyEstimate(*this, people, true));
    Seating seating{rows, tree.nodesOf(placed, rows)};
    // Those whom the map was fitted on retrace their steps.
    const bool wereFitted = people.lots.digest == lots.digest && rows.size() == lots.folds.size();
    if (exchanges || !wereFitted)
        exchangeMembers(seating, tree, placed, stiffness,
                        wereFitted ? OnExchange::VectorFollows : OnExchange::VectorStays, progress);
    return tree.vectorsOf(seating.places);
}

void fields(Fields& f, CohortMap& map) {
    f("lots", map.lots)("noise_key", map.noiseKey)("inputs", map.inputs)("steering", map.steering);
    f("funnel", map.funnel)("stiffness", map.stiffness)("noise_step", map.noiseStep);
    // A map that was stored without it had its even noise rise in a straight line.
    if (f.reading)
        map.evenStep = 2 * map.noiseStep - noiseSteps;
    f("even_step", map.evenStep)("to_base", map.toBase)("tree", map.tree)("swappings", map.swappings);
    f("exchanges", map.exchanges)("shares_noise", map.sharesNoise);
    expectPacked(map.noiseStep >= 0 && map.noiseStep <= noiseSteps && map.evenStep <= noiseSteps &&
                 map.toBase.weights.rows() == map.inputs.scale.size());
}

} // namespace gv
