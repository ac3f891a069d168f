#include "model/audit/chance.h"
#include "model/audit/risk.h"
#include "model/audit/threat.h"
#include "tests/support/samples.h"

namespace gv::test {

class BoundsTest : public QObject {
    Q_OBJECT

    Random _random{3, "bounds"};

    std::shared_ptr<const Study> withBaseRate(int people, double rate) {
        Dataset dataset = coinTossPeople(people);
        for (double& secret : dataset.columns[0].numbers)
            secret = _random.uniform() < rate ? 1 : 0;
        return studyOf(dataset, {.sensitive = {"secret"}, .recipient = {.known = QStringList()}});
    }

    static Finding releaseAlone(const Study& study, const Matrix& vectors) {
        return findingOf(
            assess({.study = study, .vectors = vectors, .screening = true, .coverage = Coverage::Judged}),
            "inference", Assumption::Nothing);
    }

private slots:
    void oddsBoundsMatchClosedForms() {
        // All of n are right with a chance of 5% where p^n = 0.05.
        const double least = std::pow(0.05, 1.0 / 50);
        GV_NEAR(leastOddsRatio(50, 50, 0.2), least / (1 - least) * 4, 0.1);
        // scipy.stats.contingency.odds_ratio([[48, 2], [28, 22]]).confidence_interval(alternative="greater")
        GV_NEAR(leastOddsRatioOverControl(48, 50, 28), 4.801, 0.01);
        GV_NEAR(limitAllowingOdds(1.5 * 2.6), 0.2, 0.002);
    }

    void aRareSecretThatBecomesLikelyForAFewIsOver() {
        const auto study = withBaseRate(15'000, 0.04);
        Matrix marked = Matrix::Zero(15'000, 1);
        for (int person = 0; person < 15'000; ++person)
            marked(person, 0) =
                _random.uniform() < (study->sensitive[0].classes.of[person] == 1 ? 0.11 : 0.006) ? 1 : 0;
        const Finding finding = releaseAlone(*study, marked);
        GV_BETWEEN(finding.risk.value, 0, 0.17);
        GV_NEAR(finding.surest.precision, 0.43, 0.12);
        QCOMPARE(finding.outcome(), Outcome::OverLimits);
        QCOMPARE(finding.outcomeAt(finding.passingLimit().value_or(0)), Outcome::WithinLimits);
    }

    void oddsThatAreLikelyOverStopAFirstReleaseAndOnlyProvenOnesALaterBatch() {
        const auto study = withBaseRate(15'000, 0.5);
        // 125 of 150 are odds of 5 to 1. Their exact lower bound is 3.4, between 2.6 and 3.9.
        std::array<int, 2> unmarked{25, 125};
        Matrix marked = Matrix::Zero(15'000, 1);
        for (int person = 0; person < 15'000; ++person)
            marked(person, 0) = unmarked[study->sensitive[0].classes.of[person]]-- > 0 ? 1 : 0;
        const auto findingWith = [&](const Rows& batch) {
            return findingOf(
                assess({.study = *study, .vectors = marked, .batch = batch, .coverage = Coverage::Judged}),
                "inference", Assumption::Nothing);
        };
        QVERIFY(findingWith({}).exposesSome(0.2));
        const Finding pooled = findingWith(allRows(5000));
        GV_NEAR(pooled.surest.oddsRatio(), 5, 0.5);
        QVERIFY(!pooled.exposesSome(0.2));
    }

    void aSmoothLeakIsNotOverAtAnyBaseRate() {
        for (const double rate : {0.5, 0.1, 0.05}) {
            const auto study = withBaseRate(15'000, rate);
            // Unit normals that lie 0.267 apart have a risk of 0.15.
            const Finding finding = releaseAlone(*study, _random.normal(15'000, 1) +
                                                             0.1337F * Matrix(secretSigns(*study).matrix()));
            GV_NEAR(finding.risk.value, 0.15, 0.05);
            QVERIFY(!finding.exposesSome(0.2));
        }
    }

    void aSmallClassAmongManyPeopleIsJudgedOnSeveralDrawsOfTheFolds() {
        const auto study = withBaseRate(3000, 0.08);
        const auto boundsOnNoiseAt = [&](double limit) {
            const auto limited = withRecipientOf(
                *study,
                study->plan.assessedFor({.known = QStringList{"feature"}, .limits = {{"inference", limit}}}));
            double sum = 0;
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                const Matrix noise = Random(seed, "noise").normal(3000, 8);
                sum += findingOf(assess({.study = *limited, .vectors = noise, .coverage = Coverage::Judged}),
                                 "inference", Assumption::Declared)
                           .risk.high;
            }
            return sum;
        };
        // Far from its limit one draw is enough, and the luckiest attacker then stands out more.
        GV_BETWEEN(boundsOnNoiseAt(0.05) / boundsOnNoiseAt(0.9), 0, 0.9);
    }

    void noiseHasNoLowerBoundToSpeakOf() {
        int raised = 0;
        int findings = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Dataset dataset = coinTossPeople(1200, seed);
            for (int column = 0; column < 6; ++column)
                dataset.columns.push_back({.name = asText(column),
                                           .numbers = coinTossPeople(1200, 100 + 6 * seed + column)
                                                          .columns[column % 2 == 0 ? 0 : 2]
                                                          .numbers});
            const auto study = studyOf(dataset, {.sensitive = {"secret"}, .seed = seed});
            const Matrix noise = _random.normal(1200, 8);
            for (const char* threat : {"membership", "reconstruction", "reidentification"}) {
                const std::vector<Finding> found = threatNamed(threat).run({*study, noise}, {});
                raised += std::any_of(found.begin(), found.end(),
                                      [](const Finding& each) { return each.risk.low > 0; })
                              ? 1
                              : 0;
                ++findings;
            }
        }
        GV_BETWEEN(raised, 0, 0.1 * findings);
    }
};

GV_SUITE(BoundsTest);

} // namespace gv::test

#include "bounds_test.moc"
