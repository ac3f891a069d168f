#include "model/learn/equal_rows.h"
#include "model/methods/cohorts/exchanges.h"
#include "model/numeric/linear.h"
#include "tests/support/samples.h"

namespace gv::test {

class ExchangesTest : public QObject {
    Q_OBJECT

    static Placed placedAt(const Matrix& base, const Matrix& eta) {
        return {base, eta, std::vector(base.rows(), 0.0), std::vector(base.rows(), true)};
    }

    static double spreadWithin(const Matrix& points, const Classes& cohorts) {
        return (points - takeRows(meansBy(cohorts, points), cohorts.of)).squaredNorm();
    }

private slots:
    void strangersInTightClustersGoHome() {
        constexpr int people = 600;
        Random random(1, "clusters");
        Classes homes{{}, people / 12};
        for (int person = 0; person < people; ++person)
            homes.of.push_back(person / 12);
        const Matrix base =
            takeRows(random.normal(homes.count, 10), homes.of) + random.normal(people, 10, 0.01F);
        const Matrix means = meansBy(homes, base);
        Rows mixed = homes.of;
        for (int person = 0; person + 7 < people; person += 6)
            std::swap(mixed[person], mixed[person + 7]);
        const Matrix mixedMeans = meansBy({mixed, homes.count}, base);
        CohortTree tree;
        for (Index cohort = 0; cohort < homes.count; ++cohort)
            tree.nodes.push_back({mixedMeans.row(cohort)});
        for (const OnExchange onExchange : {OnExchange::VectorFollows, OnExchange::VectorStays}) {
            Seating seating{allRows(people), mixed};
            const Matrix moves =
                exchangeMembers(seating, tree, placedAt(base, Matrix(people, 0)), 1, onExchange, {});
            QCOMPARE(seating.places, homes.of);
            const Matrix& expected = onExchange == OnExchange::VectorFollows ? means : mixedMeans;
            GV_NEAR((mixedMeans + moves - expected).cwiseAbs().maxCoeff(), 0, 1e-5);
        }
    }

    void cohortsGrowTighterAndKeepTheirSizesAndTheirMix() {
        // More than one district. η is no straight line in the base, so a regression does not take it out.
        constexpr int people = 6000;
        Random random(2, "mix");
        const Matrix base = random.normal(people, 12);
        const Placed placed =
            placedAt(base, standardised(base.col(0) + base.col(1).cwiseAbs() + random.normal(people, 1)));
        const CohortTree tree = growCohorts(placed, {12, 150}, {});
        Seating seating{allRows(people), tree.nodesOf(placed, allRows(people))};
        const Classes before{seating.places, static_cast<int>(tree.nodes.size())};
        const Matrix moves = exchangeMembers(seating, tree, placed, 150, OnExchange::VectorFollows, {});
        const Classes after{seating.places, before.count};
        QCOMPARE(after.sizes(seating.rows), before.sizes(seating.rows));
        const Matrix vectors = tree.vectorsOf(after.of) + takeRows(moves, after.of);
        const Classes cohorts = equalRows(vectors);
        GV_BETWEEN(spreadWithin(base, cohorts) / spreadWithin(base, equalRows(tree.vectorsOf(before.of))),
                   0.7, 0.93);
        // The mean of 12 unit normals has the variance 1/12. Grouping by the base alone gives six times that.
        GV_BETWEEN(12 * meansBy(cohorts, placed.eta).cwiseAbs2().mean(), 0.8, 1.25);
        const Matrix told = fitRidge(vectors, placed.eta, 1e-3)(vectors);
        GV_BETWEEN(told.squaredNorm() / people, 0, 0.02);
    }

    void laterPeopleGetNearerVectorsThatTellLess() {
        constexpr int people = 24'000;
        Random random(3, "later");
        const CohortTree tree =
            growCohorts(placedAt(random.normal(1200, 12), random.normal(1200, 1)), {12, 150}, {});
        const Placed later = placedAt(random.normal(people, 12), random.normal(people, 1));
        Seating seating{allRows(people), tree.nodesOf(later, allRows(people))};
        const auto missed = [&] { return (later.base - tree.vectorsOf(seating.places)).squaredNorm(); };
        // η has nothing to do with the base, so all of this is the steering's doing.
        const auto told = [&] {
            return 1 - spreadWithin(later.eta, equalRows(tree.vectorsOf(seating.places))) /
                           later.eta.squaredNorm();
        };
        const double missedBefore = missed();
        const double toldBefore = told();
        GV_BETWEEN(toldBefore, 0.03, 0.3);
        exchangeMembers(seating, tree, later, 150, OnExchange::VectorStays, {});
        GV_BETWEEN(missed() / missedBefore, 0.7, 0.99);
        // The square of the share that is kept, and a little chance.
        GV_NEAR(told() / toldBefore, 0.52, 0.1);
    }
};

GV_SUITE(ExchangesTest);

} // namespace gv::test

#include "exchanges_test.moc"
