#include "model/audit/audit.h"
#include "model/audit/exposure.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "tests/support/samples.h"

namespace gv::test {

/// Planted leaks must be caught, and noise must not be.
class LeakDetectionTest : public QObject {
    Q_OBJECT

    static constexpr int people = 1500;
    std::shared_ptr<const Study> _study = studyOf(coinTossPeople(people));
    Random _random{1, "planted"};

    /// +1 or -1 for each person.
    Eigen::ArrayXf signs() const { return 2 * _study->sensitive[0].classes.oneHot().col(1).array() - 1; }
    ColumnAudit attack(const Matrix& vectors) const {
        return auditRelease(*_study, vectors, AuditDepth::Full).columns[0];
    }

    void requireLeak(const Matrix& vectors, double low, double high) const {
        const ColumnAudit audit = attack(vectors);
        QVERIFY(audit.beyondChance());
        GV_BETWEEN(audit.release.leakage(), low, high);
    }

    // Unit normals that lie 1 apart give an AUC of Φ(1/√2) = 0.760.
    Matrix withLinearLeak(Index width) {
        Matrix vectors = _random.normal(people, width);
        vectors.col(0).array() += 0.5F * signs();
        return vectors;
    }

private slots:
    void linear() { requireLeak(withLinearLeak(4), 0.73, 0.79); }
    // Fitting 63 idle weights costs any attacker about 0.03.
    void oneDimensionAmong63OfNoise() { requireLeak(withLinearLeak(64), 0.69, 0.79); }

    void exclusiveOr() {
        Matrix vectors = _random.normal(people, 16);
        vectors.col(5).array() = vectors.col(5).array().abs() * vectors.col(9).array().sign() * signs();
        requireLeak(vectors, 0.95, 1);
    }

    void varianceOnly() {
        Matrix vectors = _random.normal(people, 8);
        vectors.col(2).array() *= 1.5F + 0.5F * signs();
        // Deviations of 1 and 2 give an AUC of (2/π)·atan 2 = 0.705.
        requireLeak(vectors, 0.66, 0.74);
    }

    void atAScaleOfOneTenThousandth() {
        Matrix vectors = withLinearLeak(8);
        vectors.col(0) *= 1e-4F;
        requireLeak(vectors, 0.72, 0.79);
        const Matrix rotation = principalAxes(_random.normal(100, 8), 8).axes.cast<float>();
        requireLeak(product(vectors, rotation), 0.72, 0.79);
    }

    void behindAnOutlier() {
        Matrix vectors = withLinearLeak(4);
        vectors(7, 0) = 1e20F;
        requireLeak(vectors, 0.68, 0.79);
    }

    void confinedToOnePersonInTwenty() {
        Matrix vectors = _random.normal(people, 8);
        vectors.col(3).head(people / 20).array() += 5 * signs().head(people / 20);
        const ColumnAudit audit = attack(vectors);
        QVERIFY(audit.beyondChance());
        const Rows exposed = mostExposedPeople(audit.exposure, 30);
        GV_BETWEEN(static_cast<double>(rowsWhere(exposed, [](int row) { return row < people / 20; }).size()),
                   24, 30);
    }

    void confinedToOneClassOfMany() {
        const auto study = studyOf(coinTossPeople(900, 0, 9));
        Matrix vectors = _random.normal(900, 3);
        vectors.col(0) += 1.3F * study->sensitive[0].classes.oneHot().col(4);
        QVERIFY(auditRelease(*study, vectors, AuditDepth::Full).columns[0].beyondChance());
    }

    void classesMadeMoreAlikeThanChance() {
        Matrix vectors = _random.normal(people, 40);
        const Matrix secret = signs().matrix();
        vectors -= fitRidge(secret, vectors, 1e-9)(secret);
        const ColumnAudit audit = attack(vectors);
        QVERIFY(audit.beyondChance());
        GV_BETWEEN(audit.release.headline()->worst().measured.mean, 0, 0.42);
    }

    void pureNoiseIsCalledALeakInAtMostOneOfTwentySeeds() {
        int alarms = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto study =
                studyOf(coinTossPeople(800, seed),
                        {.task = "outcome", .sensitive = {"secret"}, .disclose = 0.3, .seed = seed});
            const Matrix noise = Random(seed, "noise").normal(800, 1 + static_cast<Index>(seed));
            alarms += auditRelease(*study, noise, AuditDepth::Full).columns[0].beyondChance() ? 1 : 0;
        }
        GV_BETWEEN(alarms, 0, 1);
    }
};

GV_SUITE(LeakDetectionTest);

} // namespace gv::test

#include "leak_detection_test.moc"
