#include "model/methods/cohorts/exchanges.h"

#include "model/learn/classes.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/threads.h"

#include <bit>
#include <map>

namespace gv {
namespace {

// Stored maps depend on all of these.
constexpr int exchangePasses = 6;
constexpr std::size_t cohortsTried = 4;
constexpr std::size_t mostPartnersTried = 16;
/// People are exchanged within a run of the tree's cohorts that holds about so many.
constexpr Index districtPeople = 5000;
/// How much a change in a cohort's η weighs against the spread within cohorts.
constexpr float driftWeight = 0.5F;
/// After a pass, prices rise by these shares of each cohort's drift, and of its trend over the vectors. The
/// trend is what an attacker would learn.
constexpr float ownPriceStep = 0.4F;
constexpr float trendPriceStep = 1.5F;
/// The share of a cohort's imbalance that later people keep. With less, those who do not suit their cohort
/// stand out.
constexpr float imbalanceKept = 0.7F;

/// Lowers the squared distance of points from their cohorts' centres by exchanging pairs, as in Hartigan's
/// k-means. An augmented Lagrangian holds each cohort's sum of η.
class Exchanger {
public:
    Exchanger(const Matrix& points, Matrix eta, Classes cohorts, Matrix centres, OnExchange onExchange)
        : _points(points), _lengths(points.rowwise().squaredNorm()), _eta(std::move(eta)),
          _cohorts(std::move(cohorts)), _members(_cohorts.count), _centres(std::move(centres)),
          _drift(Matrix::Zero(_cohorts.count, _eta.cols())), _prices(_drift),
          _follows(onExchange == OnExchange::VectorFollows) {
        for (int person = 0; person < points.rows(); ++person)
            _members[_cohorts.of[person]].push_back(person);
        // Outliers gain most by an exchange, and a cohort of them is the likeliest to be of one class.
        const Matrix spreads =
            meansBy(_cohorts, (points - takeRows(_centres, _cohorts.of)).rowwise().squaredNorm());
        _driftCosts = driftWeight * static_cast<float>(_cohorts.count) / static_cast<float>(points.rows()) *
                      spreads.col(0).cwiseMax(spreads.mean());
    }

    /// Aims each cohort's sum of η partly at that of as many people who are drawn at random.
    void aimNearerToChance(Random random) {
        const Rows others = random.shuffled(allRows(_eta.rows()));
        const float drawn = std::sqrt(1 - imbalanceKept * imbalanceKept);
        for (int person = 0; person < _eta.rows(); ++person)
            _drift.row(_cohorts.of[person]) +=
                (1 - imbalanceKept) * _eta.row(person) - drawn * _eta.row(others[person]);
    }

    Classes run(const Progress& progress) {
        for (int pass = 0; pass < exchangePasses; ++pass) {
            progress.throwIfStopped();
            const std::vector<Rows> nearest = nearestCohorts();
            for (int person = 0; person < _points.rows(); ++person)
                if (const std::optional<int> partner = bestPartner(person, nearest[person], pass))
                    exchange(person, *partner);
            if (_eta.cols() == 0)
                continue;
            const double penalty =
                1e-9 + 0.02 * centred(_centres).squaredNorm() / static_cast<double>(_centres.cols());
            _prices += ownPriceStep * _drift + trendPriceStep * fitRidge(_centres, _drift, penalty)(_centres);
        }
        return _cohorts;
    }

private:
    /// For each person, other than their own.
    std::vector<Rows> nearestCohorts() const {
        Matrix nearness = productWithTransposed(_points, _centres);
        nearness.rowwise() -= _centres.rowwise().squaredNorm().transpose() / 2;
        std::vector<Rows> nearest(_points.rows(),
                                  Rows(std::min<std::size_t>(cohortsTried, _members.size() - 1)));
        for (int person = 0; person < _points.rows(); ++person) {
            auto own = nearness.row(person);
            own[_cohorts.of[person]] = -HUGE_VALF;
            for (int& cohort : nearest[person]) {
                // Short of the end, as a NaN from a damaged map equals nothing.
                cohort =
                    static_cast<int>(std::find(own.begin(), own.end() - 1, own.maxCoeff()) - own.begin());
                own[cohort] = -HUGE_VALF;
            }
        }
        return nearest;
    }

    /// By how much its centre moves with a member.
    float weightIn(int cohort) const {
        return _follows ? 1 / static_cast<float>(_members[cohort].size()) : 0;
    }

    std::optional<int> bestPartner(int person, const Rows& cohorts, int pass) {
        const int own = _cohorts.of[person];
        std::optional<int> best;
        float most = 0;
        for (const int other : cohorts) {
            if (other == own)
                continue;
            const float both = weightIn(own) + weightIn(other);
            _pull = 2 * (_centres.row(own) - _centres.row(other) - both * _points.row(person));
            _toll = 2 * (_driftCosts[own] * (_drift.row(own) + _prices.row(own)) -
                         _driftCosts[other] * (_drift.row(other) + _prices.row(other)));
            const float cost = _driftCosts[own] + _driftCosts[other];
            const float leaving = _pull.dot(_points.row(person)) + both * _lengths[person];
            const Rows& members = _members[other];
            for (std::size_t turn = 0; turn < std::min(mostPartnersTried, members.size()); ++turn) {
                const int partner = members[(person + pass * mostPartnersTried + turn) % members.size()];
                float gain = _pull.dot(_points.row(partner)) + both * _lengths[partner] - leaving;
                for (Index axis = 0; axis < _eta.cols(); ++axis) {
                    const float change = _eta(partner, axis) - _eta(person, axis);
                    gain -= change * (cost * change + _toll[axis]);
                }
                if (gain > most)
                    std::tie(most, best) = std::pair(gain, partner);
            }
        }
        return best;
    }

    void exchange(int first, int second) {
        for (const auto& [leaves, joins] : {std::pair(first, second), {second, first}}) {
            const int cohort = _cohorts.of[leaves];
            _centres.row(cohort) += weightIn(cohort) * (_points.row(joins) - _points.row(leaves));
            _drift.row(cohort) += _eta.row(joins) - _eta.row(leaves);
            *std::ranges::find(_members[cohort], leaves) = joins;
        }
        std::swap(_cohorts.of[first], _cohorts.of[second]);
    }

    const Matrix& _points;
    Eigen::VectorXf _lengths;
    Matrix _eta;
    Classes _cohorts;
    std::vector<Rows> _members;
    Matrix _centres;
    /// How far each cohort's sum of η is from its aim.
    Matrix _drift;
    Matrix _prices;
    Eigen::VectorXf _driftCosts;
    bool _follows;
    // Kept so that bestPartner() does not allocate.
    RowVector _pull;
    RowVector _toll;
};

/// Cohorts that lie side by side in the tree.
struct District {
    Rows places;
    /// Into the seating.
    Rows seats;
    /// Of each seat, among `places`.
    Classes cohorts;
};

std::vector<District> districtsOf(const Rows& places) {
    std::map<int, Rows> seatsAt;
    for (int seat = 0; seat < std::ssize(places); ++seat)
        seatsAt[places[seat]].push_back(seat);
    std::vector<District> districts((std::ssize(places) + districtPeople - 1) / districtPeople);
    for (std::size_t seated = 0; const auto& [place, seats] : seatsAt) {
        District& district = districts[seated * districts.size() / places.size()];
        district.places.push_back(place);
        district.seats.insert(district.seats.end(), seats.begin(), seats.end());
        district.cohorts.of.resize(district.seats.size(), district.cohorts.count++);
        seated += seats.size();
    }
    std::erase_if(districts, [](const District& district) { return district.places.size() < 2; });
    return districts;
}

} // namespace

Matrix exchangeMembers(Seating& seating, const CohortTree& tree, const Placed& placed, double stiffness,
                       OnExchange onExchange, const Progress& progress) {
    Matrix moves = Matrix::Zero(std::ssize(tree.nodes), placed.base.cols());
    const std::vector<District> districts = districtsOf(seating.places);
    parallelFor(std::ssize(districts), [&](Index each) {
        const auto& [places, seats, before] = districts[each];
        const Rows rows = take(seating.rows, seats);
        Matrix points = centred(takeRows(placed.base, rows));
        const Matrix eta = centred(takeRows(placed.eta, rows));
        // As in the tree, what η explains does not draw people together.
        if (eta.cols() > 0)
            points -=
                product(eta, fitRidge(eta, points, static_cast<double>(eta.rows()) / stiffness).weights);
        const bool follows = onExchange == OnExchange::VectorFollows;
        Matrix centres = follows ? meansBy(before, points) : tree.vectorsOf(places);
        centres.rowwise() -= RowVector(takeRows(centres, before.of).colwise().mean());
        Exchanger exchanger(points, standardised(eta), before, centres, onExchange);
        // A cut was balanced on the first people. For any others, its luck of that time is a bias in η.
        if (!follows)
            exchanger.aimNearerToChance(
                Random(std::bit_cast<std::uint64_t>(placed.tieBreaks[rows[0]]), "chance"));
        const Classes after = exchanger.run(progress);
        for (std::size_t seat = 0; seat < seats.size(); ++seat)
            seating.places[seats[seat]] = places[after.of[seat]];
        if (follows)
            putRows(moves, places, meansBy(after, points) - centres);
    });
    return moves;
}

} // namespace gv
