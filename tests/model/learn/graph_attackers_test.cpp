#include "model/learn/gcn.h"
#include "model/learn/metrics.h"
#include "model/learn/propagation.h"
#include "tests/support/suite.h"

namespace gv::test {

class GraphAttackersTest : public QObject {
    Q_OBJECT

    Random _random{1, "graph attackers"};

    /// Person 2i is linked to 2i + 1 alone.
    static Network couples(int people) {
        std::vector<Edge> edges;
        for (int person = 0; person < people; person += 2)
            edges.emplace_back(person, person + 1);
        return {Graph(people, edges), people};
    }

private slots:
    void starsSpreadAsTheWholeNetworkDoesInBothDirections() {
        std::vector<Edge> edges(150);
        std::ranges::generate(edges, [&] { return Edge{_random.below(30), 30 + _random.below(20)}; });
        const Network network(Graph(60, edges), 60);
        const Rows people{3, 55, 41, 7};
        const Network::Stars stars = network.starsOf(people);
        const Matrix x = _random.normal(60, 3);
        GV_NEAR((takeRows(stars.network.spread(takeRows(x, stars.sources)), stars.centres) -
                 takeRows(network.spread(x), people))
                    .norm(),
                0, 1e-5);

        Matrix whole = Matrix::Zero(60, 3);
        Matrix copies = Matrix::Zero(std::ssize(stars.sources), 3);
        putRows(whole, people, x.topRows(4));
        putRows(copies, stars.centres, x.topRows(4));
        Matrix missed = network.spread(whole);
        const Matrix arrived = stars.network.spread(copies);
        for (Index node = 0; node < arrived.rows(); ++node)
            missed.row(stars.sources[node]) -= arrived.row(node);
        GV_NEAR(missed.norm(), 0, 1e-5);
    }

    // The class is the sign of the couple's sum, and the graph is large enough for mini-batches.
    void theGcnReadsNeighboursOnALargeGraph() {
        constexpr int people = 10'000;
        const Network network = couples(people);
        const Matrix x = _random.normal(people, 4);
        Classes classes{{}, 2};
        for (int person = 0; person < people; ++person)
            classes.of.push_back(x(person, 2) + x(person ^ 1, 2) > 0 ? 1 : 0);
        const Rows query = rowsBetween(8000, people);
        GV_BETWEEN(
            estimateAuc(fitPredictGcn(network, x, {classes, allRows(8000), query}), classes.subset(query))
                .mean,
            0.99, 1);
    }

    void votesTellAPartnersClassAndNeverOnesOwn() {
        constexpr int people = 4000;
        Classes classes{std::vector(people, 0), 2};
        std::ranges::generate(classes.of, [&] { return _random.below(2); });
        const Matrix votes = neighbourhoodVotes(couples(people), {classes, allRows(people), {}});
        Classes partners = classes;
        for (int person = 0; person < people; ++person)
            partners.of[person] = classes.of[person ^ 1];
        for (Index hop = 0; hop < 4; ++hop) {
            GV_NEAR(classAuc(columnOf(votes, hop), classes, 1).auc, 0.5, 0.04);
            // One couple in eight shares a fold, and hears nothing: 1 − (1/8)² / 2.
            GV_NEAR(classAuc(columnOf(votes, hop), partners, 1).auc, 0.992, 0.004);
        }
    }
};

GV_SUITE(GraphAttackersTest);

} // namespace gv::test

#include "graph_attackers_test.moc"
