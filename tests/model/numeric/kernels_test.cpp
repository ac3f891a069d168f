#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/sparse.h"
#include "model/numeric/threads.h"
#include "tests/support/suite.h"

#include <set>

namespace gv::test {

class KernelsTest : public QObject {
    Q_OBJECT

    static double gap(const Matrix& a, const Matrix& b) { return (a - b).norm() / (1 + b.norm()); }

private slots:
    void denseProductsMatchEigen() {
        Random random(1, "shapes");
        for (int trial = 0; trial < 60; ++trial) {
            const Index rows = trial == 0 ? 5000 : 1 + random.below(400);
            const Matrix a = random.normal(rows, 1 + random.below(300));
            const Matrix b = random.normal(a.cols(), 1 + random.below(trial % 2 == 0 ? 20 : 140));
            const Matrix expected = a.lazyProduct(b);
            GV_NEAR(gap(product(a, b), expected), 0, 1e-5);
            GV_NEAR(gap(productWithTransposed(a, Matrix(b.transpose())), expected), 0, 1e-5);
            GV_NEAR(gap(transposedProduct(a, expected), a.transpose().lazyProduct(expected)), 0, 1e-5);
        }
    }

    void productsWithOneOrTwoColumnsMatchEigen() {
        Random random(1, "thin");
        for (const Index rows : {1, 7, 8, 13, 4500}) {
            for (const Index depth : {1, 7, 8, 9, 16, 61}) {
                for (const Index columns : {1, 2}) {
                    const Matrix a = random.normal(rows, depth);
                    const Matrix b = random.normal(depth, columns);
                    const Matrix expected = a.lazyProduct(b);
                    GV_NEAR(gap(product(a, b), expected), 0, 1e-5);
                    GV_NEAR(gap(transposedProduct(a, expected), a.transpose().lazyProduct(expected)), 0,
                            1e-5);
                }
            }
        }
    }

    void equalRowsTieWhereverTheyStand() {
        Random random(1, "ties");
        const Matrix rows = random.normal(1, 37).replicate(71, 1);
        for (const Index classes : {2, 5}) {
            const Matrix logits = product(rows, random.normal(37, classes, 0.2F));
            const Matrix chances = softmax(logits);
            QVERIFY(chances == chances.row(0).replicate(71, 1));
            const Eigen::ArrayXd powers = logits.row(0).transpose().cast<double>().array().exp();
            GV_NEAR(chances(0, 1), powers[1] / powers.sum(), 1e-6);
        }
    }

    void ridgeOnManyColumnsFindsThePlantedMap() {
        Random random(1, "ridge");
        const Matrix x = random.normal(1000, 77).array() + 3;
        const Matrix planted = random.normal(77, 41);
        GV_NEAR(gap(fitRidge(x, x.lazyProduct(planted), 1e-6).weights, planted), 0, 1e-5);
    }

    void risingOrderIsThatOfAStableSort() {
        std::vector<float> values = columnOf(Random(1, "values").normal(500, 1, 30).array().round(), 0);
        values.insert(values.end(), {HUGE_VALF, 0.0F, -0.0F, -HUGE_VALF, 1e-30F, -1e-30F, 0.1F, 0.10000001F});
        Rows expected = allRows(std::ssize(values));
        std::stable_sort(expected.begin(), expected.end(),
                         [&](int a, int b) { return values[a] < values[b]; });
        QCOMPARE(risingOrder(values), expected);
    }

    void sparseProductIsTheNormalisedAdjacency() {
        Random random(2, "graph");
        std::vector<Edge> edges;
        Matrix dense = Matrix::Identity(50, 50);
        for (int edge = 0; edge < 120; ++edge) {
            const auto [a, b] = edges.emplace_back(random.below(45), random.below(45));
            dense(a, b) = dense(b, a) = 1;
        }
        const Eigen::VectorXf scale = dense.rowwise().sum().cwiseSqrt().cwiseInverse();
        dense = scale.asDiagonal() * dense * scale.asDiagonal();
        for (const Index width : {1, 2, 7, 8, 43, 77}) {
            const Matrix x = random.normal(50, width);
            GV_NEAR(gap(product(normalisedAdjacency(Graph(50, edges)), x), dense.lazyProduct(x)), 0, 1e-6);
        }
    }

    void dropoutKeepsItsShareAndTheMean() {
        Matrix values = Matrix::Ones(3000, 20);
        activate(values, Matrix::Zero(1, 20), 0.3F, 77);
        GV_NEAR(static_cast<double>((values.array() == 0).count()) / 60'000, 0.3, 0.01);
        GV_NEAR(values.mean(), 1, 0.02);
    }

    void principalAxesFindPlantedDirections() {
        // The second width takes the approximate path.
        for (const Index width : {12, 700}) {
            Random random(3, "axes");
            const RowVector direction = random.normal(1, width).normalized();
            const Matrix x =
                random.normal(900, width, 0.1F) + product(random.normal(900, 1, 5), Matrix(direction));
            const PrincipalAxes axes = principalAxes(x, 3);
            GV_NEAR(std::abs(axes.axes.col(0).dot(direction.cast<double>().transpose())), 1, 1e-3);
            GV_NEAR(axes.deviations[0], 5, 0.3);
            const Matrix white = axes.whiten(x);
            GV_NEAR(gap(transposedProduct(white, white) / 900, Matrix::Identity(3, 3)), 0, 1e-3);
        }
    }

    void ridgeRecoversALinearMap() {
        Random random(4, "ridge");
        const LinearMap truth{random.normal(5, 3), random.normal(1, 3)};
        const Matrix x = random.normal(200, 5).array() + 3;
        const LinearMap found = fitRidge(x, truth(x), 1e-9);
        GV_NEAR(gap(found.weights, truth.weights) + gap(found.offset, truth.offset), 0, 1e-4);
    }

    void aFailingTaskReachesTheCaller() {
        GV_FAILS(parallelFor(50,
                             [](Index i) {
                                 if (i == 31)
                                     throw InputError("task 31");
                             }),
                 "task 31");
    }
};

GV_SUITE(KernelsTest);

} // namespace gv::test

#include "kernels_test.moc"
