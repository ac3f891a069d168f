#include "model/audit/explanation.h"
#include "model/data/shape.h"
#include "model/projection/layouts.h"
#include "model/projection/projection.h"
#include "model/sweep/importance.h"
#include "tests/support/samples.h"

namespace gv::test {

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void aGridIsLaidOutWithNeighboursClose() {
        constexpr int side = 15;
        std::vector<Edge> edges;
        for (int node = 0; node < side * side; ++node) {
            if (node % side > 0)
                edges.emplace_back(node, node - 1);
            if (node >= side)
                edges.emplace_back(node, node - side);
        }
        // The last node has no link.
        const Matrix points = layOutGraph(Graph(side * side + 1, edges));
        QVERIFY(points.allFinite());
        int close = 0;
        for (const auto& [a, b] : edges) {
            const Eigen::VectorXf distances = (points.rowwise() - points.row(a)).rowwise().norm();
            close += (distances.array() < distances[b]).count() <= 8 ? 1 : 0;
        }
        GV_BETWEEN(1.0 * close / static_cast<double>(edges.size()), 0.8, 1);
    }

    void alignmentUndoesATurnOrAMirror() {
        const Matrix points = Random(0, "points").normal(50, 2);
        for (const float sign : {1.0F, -1.0F}) {
            Matrix map(2, 2);
            map << 0.6F, 0.8F, -0.8F * sign, 0.6F * sign;
            QVERIFY(alignedTo(points * map, points).isApprox(points, 1e-4F));
        }
        QVERIFY(alignedTo(points, Matrix::Zero(50, 2)) == points);
    }

    void umapsCurveIsThatOfUmapLearn() {
        GV_NEAR(umapCurve(0.1).a, 1.577, 0.002);
        GV_NEAR(umapCurve(0.1).b, 0.895, 0.002);
        GV_NEAR(umapCurve(0.5).a, 0.583, 0.002);
        GV_NEAR(umapCurve(0.5).b, 1.334, 0.002);
    }

    void theShapeMatchesCountsByHand() {
        Dataset dataset{.ids = {"a", "b", "c", "d", "e", "f", "g"}};
        dataset.columns = {categoryColumn("side", {"x", "x", "y", "y", "x", "x", "y"}),
                           {.name = "size", .numbers = {0, 0, 1, 1, 0, 0, 1}},
                           {.name = "flat", .numbers = std::vector<double>(7, 0.1)}};
        const DataShape shape = shapeOf(dataset, Graph(7, {{0, 1}, {1, 2}, {2, 3}, {4, 5}}));
        QCOMPARE(shape.components, (std::vector{4, 2, 1}));
        QCOMPARE(shape.degrees.counts, (std::vector{1, 4, 2}));
        QCOMPARE(shape.columns[0].counts, (std::vector{4, 3}));
        // Six of eight ends agree, where chance gives (5/8)² + (3/8)².
        for (const int column : {0, 1})
            GV_NEAR(shape.columns[column].assortativity, (48.0 - 34) / (64 - 34), 1e-9);
        QVERIFY(std::isnan(shape.columns[2].assortativity));
    }

    void anExplanationFindsThePlantedCause() {
        constexpr int people = 1000;
        Dataset dataset = coinTossPeople(people);
        const std::vector<double> secret = dataset.columns[0].numbers;
        Random random(1, "causes");
        Column proxy{.name = "proxy"};
        std::vector<Edge> edges;
        for (int person = 0; person < people; ++person) {
            proxy.numbers.push_back(2 * secret[person] - 1 + random.normal());
            // The first two people are given their links below.
            for (int link = 0; link < 4 && person > 1; ++link)
                if (const int other = 2 + random.below(people - 2);
                    secret[other] == secret[person] || random.uniform() < 0.2)
                    edges.emplace_back(person, other);
        }
        proxy.numbers[0] = 3 * (2 * secret[0] - 1);
        proxy.numbers[1] = 0;
        const auto ally =
            static_cast<int>(std::find(secret.begin() + 2, secret.end(), secret[1]) - secret.begin());
        edges.emplace_back(1, ally);
        dataset.columns.push_back(proxy);
        dataset.graph = Graph(people, edges);
        const auto study = studyOf(dataset);
        const auto explained = [&](int person) {
            return explainExposure(*study, study->view.features, study->sensitive[0], person);
        };
        QCOMPARE(explained(0).reasons.at(0).name, "proxy");
        GV_BETWEEN(explained(0).belief, 0.95, 1);
        QCOMPARE(explained(1).reasons.at(0).neighbour, ally);
        GV_BETWEEN(explained(1).reasons.at(0).logOdds, 0.5, 5);
    }

    void importanceIsAParametersShareOfTheVariance() {
        RunRecords runs;
        Random random(0, "importance");
        for (int run = 0; run < 2000; ++run) {
            const int alpha = run % 2;
            const int beta = run / 2 % 2;
            runs.push_back({.recipe = recipeOf("dp-gcn", {{"alpha", asText(alpha)},
                                                          {"beta", asText(beta)},
                                                          {"gamma", asText(random.uniform())}}),
                            .metrics = {{"leakage", alpha + 2.0 * beta}}});
        }
        GV_NEAR(importance(runs, "alpha", "leakage"), 0.2, 0.005);
        GV_NEAR(importance(runs, "beta", "leakage"), 0.8, 0.005);
        GV_NEAR(importance(runs, "gamma", "leakage"), 0, 0.01);
        QVERIFY(std::isnan(importance(runs, "beta", "task_auc")));
    }
};

GV_SUITE(NetworkTest);

} // namespace gv::test

#include "network_test.moc"
