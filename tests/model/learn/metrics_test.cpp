#include "model/audit/chance.h"
#include "model/learn/clusters.h"
#include "model/learn/neighbours.h"
#include "tests/support/suite.h"

namespace gv::test {

class MetricsTest : public QObject {
    Q_OBJECT

    static Classes drawClasses(int rows, int count, Random& random) {
        Classes classes{std::vector<int>(rows), count};
        std::generate(classes.of.begin(), classes.of.end(), [&] { return random.below(count); });
        return classes;
    }

private slots:
    void aucCountsPairsWithTiesAsHalves() {
        Random random(1, "auc");
        const Classes classes = drawClasses(90, 3, random);
        const Matrix scores = (random.normal(90, 3) + classes.oneHot()).array().round();
        const AucEstimate estimate = estimateAuc(scores, classes);
        for (int label = 0; label < 3; ++label) {
            double wins = 0;
            double pairs = 0;
            for (int a = 0; a < 90; ++a) {
                for (int b = 0; b < 90; ++b) {
                    if (classes.of[a] == label && classes.of[b] != label) {
                        wins += scores(a, label) == scores(b, label)
                                    ? 0.5
                                    : static_cast<double>(scores(a, label) > scores(b, label));
                        ++pairs;
                    }
                }
            }
            GV_NEAR(estimate.perClass[label], wins / pairs, 1e-12);
        }
    }

    void errorsMatchTheSpreadOverManyDraws() {
        Random random(2, "spread");
        for (const float signal : {0.0F, 1.0F}) {
            const Classes classes = drawClasses(300, 3, random);
            Eigen::ArrayXd aucs(400);
            double claimed = 0;
            for (double& auc : aucs) {
                const AucEstimate estimate =
                    estimateAuc(random.normal(300, 3) + signal * classes.oneHot(), classes);
                auc = estimate.mean;
                claimed += estimate.error / 400;
            }
            const double observed = std::sqrt((aucs - aucs.mean()).square().mean());
            GV_NEAR(claimed / observed, 1, 0.12);
            // The band allows for scores that sum to 1, so it is a little wide for independent ones.
            if (signal == 0)
                GV_BETWEEN(chanceDeviation(classes.sizes(classes.known())) / observed, 1, 1.4);
        }
    }

    void rocAndGuessQualityByHand() {
        const Classes classes{{1, 0, 1, 0, 0, 0}, 2};
        const auto curve = rocCurve(Eigen::Vector<float, 6>{6, 5, 4, 3, 2, 1}, classes, 1);
        QCOMPARE(trueRateAt(curve, 0.01), 0.5);
        QCOMPARE(trueRateAt(curve, 0.25), 1.0);
        const PredictionQuality quality = scorePredictions({1, 1, 0, 0, 0, 0}, classes);
        QCOMPARE(quality.accuracy, 4.0 / 6);
        QCOMPARE(quality.balancedAccuracy, (0.5 + 0.75) / 2);
        QCOMPARE(quality.macroF1, (0.5 + 0.75) / 2);
    }

    void chanceMatchesClosedForms() {
        GV_NEAR(normalQuantileAbove(0.025), 1.959964, 1e-5);
        // Three or more of the four aces in five cards: (4·1128 + 48) of 2,598,960 hands.
        GV_NEAR(std::exp(logChanceOfHits(3, 5, 4, 52)), 4560.0 / 2'598'960, 1e-12);
        // Two sixes or more with three dice.
        GV_NEAR(std::exp(logChanceAtRate(2, 3, 1.0 / 6)), 16.0 / 216, 1e-12);
        GV_NEAR(chanceDeviation({30, 70}), std::sqrt(101.0 / (12 * 30 * 70)), 1e-12);
    }

    void nearestNeighboursEqualAFullSort() {
        Random random(3, "neighbours");
        const Matrix reference = random.normal(2500, 5);
        const Matrix query = random.normal(20, 5);
        const auto found = nearestNeighbours(reference, query, 4, {});
        for (Index row = 0; row < query.rows(); ++row) {
            const Rows order =
                risingOrder(columnOf((reference.rowwise() - query.row(row)).rowwise().squaredNorm(), 0));
            QCOMPARE(found[row], Rows(order.begin(), order.begin() + 4));
        }
    }

    void clustersPartAtTheGap() {
        Random random(4, "clusters");
        Matrix points = random.normal(100, 1, 0.1F);
        points.bottomRows(10).array() += 5;
        QCOMPARE(clusterRows(points, 2).sizes(allRows(100)), (std::vector{90, 10}));
    }
};

GV_SUITE(MetricsTest);

} // namespace gv::test

#include "metrics_test.moc"
