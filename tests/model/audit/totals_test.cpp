#include "model/audit/summary.h"
#include "model/audit/threat.h"
#include "model/clearance/clearance.h"
#include "model/learn/metrics.h"
#include "tests/support/samples.h"

namespace gv::test {

class TotalsTest : public QObject {
    Q_OBJECT

    static constexpr int people = 2000;
    Random _random{1, "planted"};

    static std::shared_ptr<const Study> studyFor(const Recipient& recipient,
                                                 const Dataset& dataset = coinTossPeople(people)) {
        return studyOf(dataset, {.task = "outcome", .sensitive = {"secret"}, .recipient = recipient});
    }

    static std::shared_ptr<const Study> studyWithLimit(double limit) {
        return studyFor({.known = QStringList(), .limits = {{"inference", limit}}});
    }

    static Assessment assessed(const Study& study, const Matrix& vectors, const Matrix& earlier = {}) {
        return assess({.study = study, .vectors = vectors, .earlier = earlier, .coverage = Coverage::Judged});
    }

    /// Its classes lie so far apart. Those of k such releases lie √k times as far.
    Matrix shifted(const Study& study, float distance) {
        return distance / 2 * secretSigns(study).matrix() + _random.normal(people, 1);
    }

    static double riskAt(double distance) { return std::erf(distance / 2); }

private slots:
    void init() { _random = Random(1, QTest::currentTestFunction()); }

    void releasesThatAreEachWithinTheLimitMayNotAddUpBeyondIt() {
        const auto study = studyWithLimit(0.42);
        const Matrix earlier = sideBySide({shifted(*study, 0.6F), shifted(*study, 0.6F)});
        const Matrix third = shifted(*study, 0.6F);
        QCOMPARE(assessed(*study, third).decision(), Outcome::WithinLimits);
        const Assessment found = assessed(*study, third, earlier);
        QCOMPARE(found.decision(), Outcome::OverLimits);
        GV_NEAR(found.deciding()->inAll.risk.value, riskAt(0.6 * std::sqrt(3)), 0.05);
        GV_BETWEEN(found.deciding()->risk.value, 0.05, 0.25);
        GV_NEAR(found.deciding()->roomUnder(0.6), 1 - 0.4 / (1 - riskAt(0.6 * std::sqrt(2))), 0.07);
        GV_MENTIONS(summarise(found, study->plan.recipient).headline(), "all the releases together");

        // Nothing can be taken back, so one that adds nothing may still go.
        const Assessment blank = assessed(*study, _random.normal(people, 1), sideBySide({earlier, third}));
        QCOMPARE(blank.decision(), Outcome::WithinLimits);
        GV_MENTIONS(summarise(blank, study->plan.recipient).headline(), "the total may be over");
    }

    // None of them is proven to add anything, and all 24 would come to 0.51.
    void smallAdditionsDoNotCreepPastTheLimit() {
        const auto study = studyWithLimit(0.3);
        Matrix sum = shifted(*study, 0.2F);
        for (int tried = 1; tried < 24; ++tried) {
            if (const Matrix next = shifted(*study, 0.2F);
                assessed(*study, next, sum).decision() == Outcome::WithinLimits)
                sum += next;
        }
        GV_NEAR(2 * classAuc(columnOf(sum, 0), study->sensitive[0].classes, 1).auc - 1, 0.3, 0.02);
    }

    // Each release is right about four in five of a few people. Where two agree, that is 16 to 1.
    void theSurestGuessesAddUpToo() {
        constexpr int many = 10'000;
        const auto study =
            studyFor({.known = QStringList(), .limits = {{"inference", 0.3}}}, coinTossPeople(many));
        const Eigen::ArrayXf signs = secretSigns(*study);
        const auto release = [&] {
            Matrix answers = Matrix::Zero(many, 1);
            for (int person = 0; person < many * 3 / 20; ++person)
                answers(person, 0) = signs[person] * (_random.below(5) == 0 ? -1.0F : 1.0F);
            return answers;
        };
        const Matrix first = release();
        const Matrix second = release();
        QCOMPARE(assessed(*study, first).decision(), Outcome::WithinLimits);
        QCOMPARE(assessed(*study, second).decision(), Outcome::WithinLimits);
        const Assessment both = assessed(*study, second, first);
        QCOMPARE(both.decision(), Outcome::OverLimits);
        GV_MENTIONS(summarise(both, study->plan.recipient).headline(), "together expose some people");
    }

    // The new release tells most of class 2, but it is class 0 that it takes over the limit.
    void everyClassHasATotal() {
        const auto study = studyFor({.known = QStringList{"feature"}, .limits = {{"inference", 0.5}}},
                                    coinTossPeople(people, 0, 3));
        const Matrix classes = study->sensitive[0].classes.oneHot();
        const auto telling = [&](int label, float distance) {
            return Matrix(distance * classes.col(label) + _random.normal(people, 1));
        };
        const Assessment found =
            assessed(*study, sideBySide({telling(0, 0.5F), telling(2, 0.7F)}), telling(0, 0.9F));
        QCOMPARE(found.decision(), Outcome::OverLimits);
        QCOMPARE(found.deciding()->detail.aspect, "0");
        GV_BETWEEN(found.deciding()->inAll.risk.value, 0.5, 0.62);
    }

    void theColumnsThatReadAnEarlierReleaseAreTried() {
        Dataset dataset = coinTossPeople(people);
        for (const QChar name : QString("abcdefghijkl"))
            addNumbers(dataset, name, _random.normal(people, 1).col(0));
        const auto study = studyFor({}, dataset);
        const Matrix keyed = (secretSigns(*study) * study->view.features.col(7).array().sign()).matrix();
        QVERIFY(std::ranges::any_of(
            assessed(*study, _random.normal(people, 1), keyed).findings, [](const Finding& each) {
                return each.assumption == Assumption::WorstSet && each.knows.columns.contains("g") &&
                       each.inAll.risk.value > 0.9;
            }));
    }

    // A person's community is the sum of their two rows, and each alone is noise.
    void linksAreSoughtInAllTheReleases() {
        constexpr int communities = 2;
        Dataset dataset = coinTossPeople(people);
        std::vector<Edge> edges;
        edges.reserve(people);
        for (int person = 0; person < people; ++person)
            edges.emplace_back(person,
                               _random.below(people / communities) * communities + person % communities);
        dataset.graph = Graph(people, edges);
        const auto study = studyFor({.known = QStringList(), .limits = {{"links", 0.2}}}, dataset);
        const Matrix key = _random.normal(people, 1).array().sign();
        Matrix keyed = key;
        for (int person = 0; person < people; person += communities)
            keyed(person, 0) *= -1;
        QCOMPARE(assessed(*study, keyed).decision(), Outcome::WithinLimits);
        const Assessment both = assessed(*study, keyed, key);
        QCOMPARE(both.deciding()->threat, "links");
        GV_NEAR(both.deciding()->inAll.risk.value, 1 - 1.0 / communities, 0.05);
    }

    void whatWasSentMayBeSentAgain() {
        const auto study = studyWithLimit(0.42);
        const QStringList& ids = study->dataset->ids;
        const Matrix first = shifted(*study, 0.6F);
        Run run = trainRun(study, recipeOf("raw"), {});
        run.release = std::make_shared<const Release>(Release{.vectors = first});
        Ledger ledger{.sendings = {{.ids = ids, .sent = shifted(*study, 0.6F)}}};
        const auto passes = [&] {
            return std::holds_alternative<ClearedRelease>(
                clear(run, ids, ledger, {study->plan.recipient, Contents::Vectors}, {}));
        };
        QVERIFY(!passes());
        ledger.sendings.push_back({.ids = ids, .sent = first});
        QVERIFY(passes());
    }
};

GV_SUITE(TotalsTest);

} // namespace gv::test

#include "totals_test.moc"
