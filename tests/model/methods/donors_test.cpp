#include "model/methods/cohorts/donors.h"
#include "model/numeric/linear.h"
#include "tests/support/samples.h"

namespace gv::test {

class DonorsTest : public QObject {
    Q_OBJECT

    /// One group. Its traits, which are also its inputs, are three levels held by 1, 2 and 3 people in 6, and
    /// a number of deviation 2.
    static Donors ofOneGroup() {
        constexpr int people = 1200;
        constexpr std::array levels{0, 1, 1, 2, 2, 2};
        Matrix traits = Matrix::Zero(people, 4);
        for (int person = 0; person < people; ++person)
            traits(person, levels.at(person % 6)) = 1;
        traits.col(3) = 2 * Random(1, "number").normal(people, 1);
        traits = centred(traits);
        return donorsOf({std::vector(people, 0), 1}, traits, traits, Matrix::Identity(4, 4));
    }

private slots:
    void aDonorHasOneLevelDrawnByItsShare() {
        constexpr int draws = 6000;
        const Donors donors = ofOneGroup();
        Random random(2, "donors");
        Eigen::Array3f counts = Eigen::Array3f::Zero();
        for (int draw = 0; draw < draws; ++draw) {
            const RowVector drawn = donors.drawnTraits(0, {3, 4}, random);
            const Eigen::Array3f levels = drawn.head(3).transpose().array() + Eigen::Array3f(1, 2, 3) / 6;
            GV_NEAR(levels.maxCoeff(), 1, 1e-4);
            GV_NEAR(levels.abs().sum(), 1, 1e-4);
            counts += levels;
        }
        for (int level = 0; level < 3; ++level)
            GV_NEAR(counts[level] / draws, (level + 1) / 6.0, 0.02);
    }

    void onlyNumbersAreLeftToTheNoise() {
        const Donors donors = ofOneGroup();
        GV_NEAR(donors.spread.head(3).norm(), 0, 1e-4);
        GV_NEAR(donors.spread[3], 2, 0.1);
    }

    void aMapStoredWithoutLevelsKeepsItsMeansAndItsDraws() {
        Donors donors = ofOneGroup();
        donors.noes = donors.yeses = RowVector();
        Random random(2, "donors");
        QVERIFY(donors.drawnTraits(0, {3, 4}, random) == donors.traits.row(0));
        QCOMPARE(random.next(), Random(2, "donors").next());
    }
};

GV_SUITE(DonorsTest);

} // namespace gv::test

#include "donors_test.moc"
