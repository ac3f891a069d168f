#include "model/learn/lbfgs.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/learn/metrics.h"
#include "model/learn/neighbours.h"
#include "model/learn/perceptron.h"
#include "model/learn/quadratic.h"
#include "model/learn/trees.h"
#include "model/numeric/packing.h"
#include "tests/support/suite.h"

namespace gv::test {

class ClassifiersTest : public QObject {
    Q_OBJECT

    Random _random{1, "classifiers"};

    template <typename Model>
    static Model restored(const Model& model) {
        return unpacked<Model>(QCborValue::fromCbor(pack(model).toCbor()));
    }

private slots:
    void oneStumpHasTheNewtonStepsOfChenAndGuestrin() {
        Classes classes{std::vector(100, 0), 2};
        Matrix x = _random.normal(100, 3);
        for (int row = 0; row < 100; ++row) {
            x(row, 1) = row < 50 ? -1 : 1;
            classes.of[row] = (row < 50) == (row % 10 == 0) ? 1 : 0;
        }
        const Rows rows = allRows(100);
        const BoostedTrees model = fitTrees(x, {classes, rows, {}}, {.rounds = 1, .depth = 1, .rate = 1});
        QCOMPARE(model.trees.at(0).columns, std::vector{1});
        // From p = 0.5 the right leaf has G = 25 − 45 and H = 12.5, and so the value −G / (H + 1).
        GV_NEAR(model.predict(x, {99})(0, 1), 1 / (1 + std::exp(-20 / 13.5)), 1e-5);
        GV_NEAR(model.predict(x, {0})(0, 1), 1 / (1 + std::exp(20 / 13.5)), 1e-5);
    }

    void treesReachTheClassSharesOfEachCell() {
        Matrix x(3000, 2);
        Classes classes{{}, 3};
        for (int row = 0; row < 3000; ++row) {
            x.row(row) << static_cast<float>(row % 2), static_cast<float>(row / 2 % 2);
            const int favourite = row % 4 == 3 ? 0 : row % 4;
            classes.of.push_back(row / 4 % 10 < 8 ? favourite : (favourite + 1 + row / 4 % 2) % 3);
        }
        const Rows rows = allRows(3000);
        const Matrix shares{{0.8F, 0.1F, 0.1F}, {0.1F, 0.8F, 0.1F}, {0.1F, 0.1F, 0.8F}, {0.8F, 0.1F, 0.1F}};
        GV_NEAR(
            (fitPredictTrees(x, {classes, rows, {0, 1, 2, 3}}, {.depth = 2, .rate = 0.3F}) - shares).norm(),
            0, 0.01);
    }

    void equalRowsCountAsOftenAsTheyOccur() {
        // Of 900 people with a 0, a tenth are of class 1. Of 100 with a 1, seven tenths are.
        Matrix x(1000, 1);
        Classes classes{{}, 2};
        for (int row = 0; row < 1000; ++row) {
            x(row, 0) = row < 900 ? 0 : 1;
            classes.of.push_back(row % 10 < (row < 900 ? 1 : 7) ? 1 : 0);
        }
        const Rows rows = allRows(1000);
        const Rows query{0, 999, 1};
        const FitRequest request{classes, rows, query};
        const Matrix shares{{0.9F, 0.1F}, {0.3F, 0.7F}, {0.9F, 0.1F}};
        GV_NEAR((fitPredictLogistic(x, request, 1e-3F) - shares).norm(), 0, 0.005);
        GV_NEAR((fitPredictTrees(x, request) - shares).norm(), 0, 0.005);
        const Matrix tempered = fitPredictLongPerceptron(x, request);
        GV_NEAR(std::log(tempered(1, 1) / tempered(1, 0)), 0.3 * std::log(0.7 / 0.3), 0.03);
        // With no room for a slope, both get the share among all people, and not that among the two rows.
        GV_NEAR(fitPredictLogistic(x, request, 1e6F)(1, 1), 0.16, 0.005);
    }

    void logisticRegressionReachesItsOptimumOnCorrelatedColumns() {
        const Matrix faint = _random.normal(3000, 40);
        const Matrix x = _random.normal(3000, 3) * _random.normal(3, 40, 5) + 0.1F * faint;
        Classes classes{{}, 2};
        for (int row = 0; row < 3000; ++row)
            classes.of.push_back(_random.uniform() < 1 / (1 + std::exp(-2 * faint(row, 7))) ? 1 : 0);
        const LinearMap model = fitLogistic(x, classes, 1e-3F, {});
        GV_NEAR(model.weights(7, 1) - model.weights(7, 0), 2 / 0.1, 3);
    }

    void screenedTreesFindOneColumnOrOnePairAmongMany() {
        const Matrix x = _random.normal(3000, 200);
        const Rows everyone = allRows(3000);
        const Rows train(everyone.begin(), everyone.begin() + 2000);
        const Rows held(everyone.begin() + 2000, everyone.end());
        for (const bool pair : {false, true}) {
            Classes classes{{}, 2};
            for (int row = 0; row < 3000; ++row)
                classes.of.push_back(
                    (pair ? x(row, 13) > 0 && x(row, 181) > x(row, 13) : std::abs(x(row, 101)) < 0.2F) ? 1
                                                                                                       : 0);
            const Matrix guessed =
                fitPredictTrees(x, {classes, train, held}, {.rounds = 40, .screensColumns = true});
            GV_BETWEEN(estimateAuc(guessed, classes.subset(held)).mean, 0.98, 1);
        }
    }

    void amongManyRowsALeafStillTakesTheNewtonStepOfAll() {
        Matrix x = _random.normal(20'000, 3);
        Classes classes{{}, 2};
        for (int row = 0; row < x.rows(); ++row) {
            x(row, 1) = row < 10'000 ? -1 : 1;
            classes.of.push_back((row < 10'000) == (row % 10 == 0) ? 1 : 0);
        }
        const BoostedTrees model =
            fitTrees(x, {classes, allRows(x.rows()), {}}, {.rounds = 1, .depth = 1, .rate = 1});
        // G = 5,000 − 9,000 and H = 2,500.
        GV_NEAR(model.predict(x, {19'999})(0, 1), 1 / (1 + std::exp(-4000 / 2501.0)), 1e-5);
    }

    void treesFindARareClassInTheFarTailOfOneColumn() {
        const Matrix x = _random.normal(30'000, 60);
        Classes classes{{}, 2};
        for (int row = 0; row < x.rows(); ++row)
            classes.of.push_back(x(row, 41) > 2.9F ? 1 : 0);
        const Rows held = rowsBetween(20'000, 30'000);
        const Matrix guessed = fitPredictTrees(x, {classes, allRows(20'000), held},
                                               {.rounds = 20, .rate = 0.3F, .screensColumns = true});
        const Rows order = risingOrder(columnOf(guessed, 1));
        // Bins of equal size would mix the class with eight times as many others.
        const Classes surest = classes.subset(take(held, {order.end() - 15, order.end()}));
        GV_BETWEEN(std::ranges::count(surest.of, 1), 5, 15);
    }

    void lbfgsSolvesAnIllConditionedQuadraticInFewSteps() {
        const Matrix curvature{{1, 3, 10, 30, 100, 300, 1000}};
        const Matrix least = _random.normal(1, 7);
        const Objective objective = [&](const Matrix& point, Matrix& gradient) {
            gradient = curvature.cwiseProduct(point - least);
            return 0.5 * gradient.cwiseProduct(point - least).sum();
        };
        // Steepest descent would need thousands.
        GV_NEAR((minimise(objective, Matrix::Zero(1, 7), 60, {}) - least).norm(), 0, 1e-3);
    }

    void aStoredClassifierPredictsOtherRows() {
        const Matrix x = _random.normal(900, 2);
        Classes classes{{}, 2};
        for (int row = 0; row < 900; ++row)
            classes.of.push_back(x(row, 0) * x(row, 1) > 0 ? 1 : 0);
        const Rows rows = allRows(900);
        const FitRequest request{classes, rows, rows};
        const Matrix others{{1, 1}, {-1, 1}};
        for (const Matrix& found : {restored(fitTrees(x, request)).predict(others, {0, 1}),
                                    restored(fitQuadratic(x, request)).predict(others),
                                    restored(fitNeighbours(x, request)).predict(others),
                                    softmax(restored(fitPerceptron(x, request)).logits(others))}) {
            GV_BETWEEN(found(0, 1), 0.7, 1);
            GV_BETWEEN(found(1, 1), 0, 0.3);
        }
    }
};

GV_SUITE(ClassifiersTest);

} // namespace gv::test

#include "classifiers_test.moc"
