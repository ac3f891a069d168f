#include "model/learn/metrics.h"
#include "model/numeric/threads.h"
#include "model/projection/density.h"
#include "model/projection/layouts.h"
#include "model/projection/projection.h"
#include "model/projection/repulsion.h"
#include "tests/support/samples.h"

namespace gv::test {

class ProjectionTest : public QObject {
    Q_OBJECT

    Random _random{3, "projection"};

    Classes randomClasses(int rows, int count) {
        Classes classes{{}, count};
        for (int row = 0; row < rows; ++row)
            classes.of.push_back(_random.below(count));
        return classes;
    }

    static double foldedAuc(const Matrix& points, Index axis, const Classes& classes) {
        return 0.5 + std::abs(estimateAuc(sideBySide({Matrix(-points.col(axis)), Matrix(points.col(axis))}),
                                          classes)
                                  .mean -
                              0.5);
    }

private slots:
    void layoutsPartClustersThatPcaCannot() {
        // Twelve corners of a simplex do not fit in a plane.
        const Classes classes = randomClasses(900, 12);
        const Matrix vectors = 6 * classes.oneHot() + _random.normal(900, 12);
        const auto purity = [&](ProjectionKind kind) {
            const Matrix points = project(kind, vectors, classes).points;
            const std::vector<Rows> nearest = nearestNeighbours(points, points, 2, {});
            return static_cast<double>(
                       rowsWhere(allRows(900),
                                 [&](int row) { return classes.of[nearest[row][1]] == classes.of[row]; })
                           .size()) /
                   900;
        };
        GV_BETWEEN(purity(ProjectionKind::Pca), 0, 0.7);
        GV_BETWEEN(purity(ProjectionKind::Umap), 0.97, 1);
        GV_BETWEEN(purity(ProjectionKind::Tsne), 0.97, 1);
    }

    void layoutsDoNotDependOnThreadsAndSurviveDegenerateInput() {
        const Matrix vectors = _random.normal(1100, 3);
        for (const auto layOut : {layOutByUmap, layOutByTsne}) {
            setThreadCount(1);
            const Matrix alone = layOut(vectors, {}, {});
            setThreadCount(2);
            QVERIFY(alone == layOut(vectors, {}, {}));
            setThreadCount(0);
            for (const Matrix& odd : {Matrix(Matrix::Ones(120, 2)), _random.normal(1, 2),
                                      _random.normal(2, 1), _random.normal(5, 9)})
                QVERIFY(layOut(odd, {}, {}).allFinite());
        }
    }

    void theTreeAgreesWithAllPairs() {
        const Matrix points = _random.normal(1500, 2, 12);
        Matrix exact = Matrix::Zero(1500, 2);
        double sum = -1500;
        for (Index a = 0; a < 1500; ++a) {
            for (Index b = 0; b < 1500; ++b) {
                const RowVector offset = points.row(a) - points.row(b);
                sum += 1 / (1 + offset.squaredNorm());
                exact.row(a) += offset / std::pow(1 + offset.squaredNorm(), 2);
            }
        }
        Matrix push;
        GV_NEAR(repel(push, points) / sum, 1, 0.02);
        GV_BETWEEN((push - exact).norm() / exact.norm(), 0, 0.03);
    }

    void approximateNeighboursAreMostlyTheTrueOnes() {
        const Matrix points = _random.normal(mostSearchedExactly + 2000, 10);
        const Matrix queries = points.topRows(300);
        const std::vector<Rows> exact = nearestNeighbours(points, queries, 10, {});
        const std::vector<Rows> rough = nearNeighbours(points, queries, 10, {});
        double found = 0;
        for (std::size_t row = 0; row < exact.size(); ++row)
            for (const int other : rough[row])
                found += static_cast<double>(std::count(exact[row].begin(), exact[row].end(), other));
        GV_BETWEEN(found / 3000, 0.95, 1);
    }

    void theAttackersViewShowsAFaintLeakAndInventsNone() {
        const Classes classes = randomClasses(800, 2);
        Matrix vectors = _random.normal(800, 60);
        for (Index axis = 0; axis < 2; ++axis)
            GV_BETWEEN(foldedAuc(project(ProjectionKind::Attacker, vectors, classes).points, axis, classes),
                       0.5, 0.58);
        vectors.col(7) = 0.01F * (vectors.col(7) + 2 * classes.oneHot().col(1));
        GV_BETWEEN(foldedAuc(project(ProjectionKind::Pca, vectors, classes).points, 0, classes), 0.5, 0.58);
        GV_BETWEEN(foldedAuc(project(ProjectionKind::Attacker, vectors, classes).points, 0, classes), 0.85,
                   1);
    }

    void contoursOfAGaussianAreItsCirclesAndSmallClassesGetNone() {
        const Matrix points = _random.normal(20'000, 2);
        Classes classes{std::vector<int>(20'000, 0), 2};
        std::fill_n(classes.of.begin(), smallestOutlinedClass - 1, 1);
        const std::vector<Contour> contours = densityContours(points, classes, frameOf(points));
        QCOMPARE(contours.size(), 2U);
        for (const Contour& contour : contours) {
            QVERIFY(contour.label == 0 && contour.segments.size() > 50);
            for (const QLineF& segment : contour.segments)
                GV_NEAR(QLineF({}, segment.p1()).length(), std::sqrt(-2 * std::log(1 - contour.share)), 0.15);
        }
    }
};

GV_SUITE(ProjectionTest);

} // namespace gv::test

#include "projection_test.moc"
