#include "model/data/shape.h"
#include "model/learn/communities.h"
#include "model/projection/layouts.h"
#include "model/projection/projection.h"
#include "model/run/shown_run.h"
#include "model/sweep/importance.h"
#include "model/sweep/neighbourhood.h"
#include "model/sweep/run_filter.h"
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

        QCOMPARE(shape.columns[0].counts, (std::vector{4, 3}));
        // Six of eight ends agree, where chance gives (5/8)² + (3/8)².
        for (const int column : {0, 1})
            GV_NEAR(shape.columns[column].assortativity, (48.0 - 34) / (64 - 34), 1e-9);
        QVERIFY(std::isnan(shape.columns[2].assortativity));
    }

    void anEgoHoldsThoseWithinItsSteps() {
        const Graph path(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}});
        const SharedPicture ego = pictureOfEgo(path, 1, 2);
        Rows shown = ego->order;
        std::sort(shown.begin(), shown.end());
        QCOMPARE(shown, (Rows{0, 1, 2, 3}));
        QCOMPARE(ego->links.size(), 3U);
        QVERIFY(!ego->frame.contains(ego->projection.points(4, 0), ego->projection.points(4, 1)));
    }

    void aPictureOfASampleHoldsWholeCohorts() {
        const Run run = trainRun(studyOf(coinTossPeople(600)), recipeOf("cohorts"));
        const SharedPicture picture = picturesOf(run, ProjectionKind::Pca, {}, {}, {.mostShown = 240}).after;
        QCOMPARE(picture->order.size(), 240U);
        QCOMPARE(picture->cohorts.size(), 20U);
        for (const Rows& cohort : picture->cohorts)
            for (const int person : cohort)
                QVERIFY(run.release->vectors.row(person) == run.release->vectors.row(cohort[0]) &&
                        picture->frame.contains(picture->projection.points(person, 0),
                                                picture->projection.points(person, 1)));
        GV_MENTIONS(picture->projection.note, "A sample of 240 people");
    }

    void aRingOfCliquesFallsIntoItsCliques() {
        std::vector<Edge> edges;
        for (int node = 0; node < 60; ++node)
            for (int other = node + 1; other <= node / 6 * 6 + (node % 6 == 0 ? 6 : 5); ++other)
                edges.emplace_back(node, other % 60);
        const Classes found = communitiesOf(Graph(60, edges));
        QCOMPARE(found.count, 10);
        for (int node = 0; node < 60; ++node)
            QCOMPARE(found.of[node], found.of[node - node % 6]);
    }

    void runsAreFilteredByWordsAndFigures() {
        const RunRecords runs{
            {.number = 1, .recipe = recipeOf("raw"), .metrics = {{"risk_inference", 0.9}}},
            {.number = 2,
             .recipe = recipeOf("dp-gcn", {{"beta", "50"}}),
             .metrics = {{"risk_inference", 0.4}},
             .notes = {"Run7"}},
            {.number = 3, .recipe = recipeOf("dp-gcn"), .metrics = {{"risk_inference", 0.6}}}};
        const auto numbers = [&](const QString& query) {
            Rows found;
            for (const RunRecord& run : filteredRuns(runs, query))
                found.push_back(run.number);
            return found;
        };
        QCOMPARE(numbers("DP beta >= 5"), (Rows{2, 3}));
        QCOMPARE(numbers("beta=5"), Rows{3});
        QCOMPARE(numbers("risk>0,5"), (Rows{1, 3}));
        QCOMPARE(numbers("run7"), Rows{2});
        QCOMPARE(tellingParameters(runs), QStringList{"beta"});
    }

    void aSweepRoundARunHoldsThatRun() {
        const Recipe recipe = recipeOf("dp-gcn", {{"beta", "63"}, {"noise", "0.35"}});
        SweepPlan plan = sweepRound(recipe);
        plan.study.task = "outcome";
        const std::vector<SweepPoint> points = openPoints(plan, {});
        QCOMPARE(points.size(), 27U);
        QCOMPARE(std::ranges::count(points, recipe, &SweepPoint::recipe), 1);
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
