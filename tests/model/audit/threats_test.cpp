#include "model/audit/attacks/class_findings.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/threat.h"
#include "tests/support/samples.h"

namespace gv::test {

/// Each threat has a planted leak that only it finds, of a size that is known.
class ThreatsTest : public QObject {
    Q_OBJECT

    static constexpr int people = 2400;
    static constexpr int communities = 20;
    static constexpr int width = 20;
    std::shared_ptr<const Study> _study;
    Random _random{1, "planted"};

    /// Runs only the judged scenario of each threat.
    Assessment expectOnly(const QString& threat, const Matrix& vectors,
                          const std::function<Matrix(const Rows&)>& refit = {}) const {
        const AuditInput input{.study = *_study, .vectors = vectors, .refit = refit};
        Assessment assessment;
        QStringList over;
        for (const Threat& each : allThreats()) {
            AuditInput judged = input;
            judged.screening = true;
            judged.coverage = Coverage::Judged;
            for (Finding& finding : each.run(judged, {})) {
                finding.threat = each.key;
                if (finding.outcomeAt(_study->plan.recipient.limits[each.key]) == Outcome::OverLimits &&
                    !over.contains(each.key))
                    over << each.key;
                assessment.findings.push_back(finding);
            }
        }
        QTest::qCompare(over, QStringList{threat}, "over", "threat", __FILE__, __LINE__);
        return assessment;
    }

private slots:
    void initTestCase() {
        Dataset dataset = coinTossPeople(people);
        QStringList known{"feature"};
        for (int column = 1; column < width; ++column) {
            const std::vector<float> values = columnOf(_random.normal(people, 1), 0);
            dataset.columns.push_back(
                {.name = "x" + asText(column), .numbers = {values.begin(), values.end()}});
            known << dataset.columns.back().name;
        }
        std::vector<Edge> edges;
        edges.reserve(Index{3} * people);
        for (int edge = 0; edge < 3 * people; ++edge)
            edges.emplace_back(edge % people,
                               _random.below(people / communities) * communities + edge % communities);
        dataset.graph = Graph(people, edges);
        const QMap<QString, double> limits{{"inference", 0.2},  {"reidentification", 0.01},
                                           {"membership", 0.3}, {"links", 0.2},
                                           {"isolation", 0.02}, {"reconstruction", 0.3}};
        _study = studyOf(dataset, {.sensitive = {"secret"},
                                   .ignored = {"outcome"},
                                   .recipient = {.known = known, .limits = limits}});
    }

    // A secret that is flipped for one person in four gives an AUC of 3/4.
    void inference() {
        Eigen::ArrayXf signs = secretSigns(*_study);
        for (Index person = 0; person < people; person += 4)
            signs[person] *= -1;
        GV_NEAR(findingOf(expectOnly("inference", signs.matrix()), "inference", Assumption::Declared).attack,
                0.75, 0.03);
    }

    void aPersonsRowsAreAlsoReadTogether_data() {
        QTest::addColumn<float>("shift");
        QTest::addColumn<float>("likeness");
        QTest::addColumn<double>("auc");
        // One row has an AUC of Φ(√2·shift) = 0.556, and the mean of 16 has Φ(4√2·shift).
        QTest::newRow("their mean") << 0.1F << 0.0F << 0.714;
        // Each row is a standard normal in both classes.
        QTest::newRow("their spread") << 0.0F << 0.95F << 1.0;
        QTest::newRow("no leak") << 0.0F << 0.0F << 0.5;
    }

    void aPersonsRowsAreAlsoReadTogether() {
        QFETCH(float, shift);
        QFETCH(float, likeness);
        QFETCH(double, auc);
        constexpr int persons = 1000;
        constexpr int rows = 16 * persons;
        Dataset visits = coinTossPeople(rows);
        visits.columns.push_back({.name = "who"});
        Random random(1, "visits");
        const Matrix own = random.normal(persons, 1);
        Matrix vectors = random.normal(rows, 1);
        for (int row = 0; row < rows; ++row) {
            visits.columns.back().numbers.push_back(row % persons);
            const bool has = (visits.columns[0].numbers[row] = visits.columns[0].numbers[row % persons]) > 0;
            float& value = vectors(row, 0);
            value =
                has ? std::sqrt(likeness) * own(row % persons, 0) + std::sqrt(1 - likeness) * value + shift
                    : value - shift;
        }
        const auto study =
            studyOf(visits, {.sensitive = {"secret"}, .recipient = {.known = QStringList()}, .group = "who"});
        const Finding found =
            threatNamed("inference")
                .run({.study = *study, .vectors = vectors, .coverage = Coverage::Judged}, {})
                .at(0);
        GV_NEAR(found.attack, auc, 0.06);
        QCOMPARE(found.outcomeAt(0.2), auc > 0.6 ? Outcome::OverLimits : Outcome::WithinLimits);
    }

    void theSurestGuessesCountAPersonOnceIfTheirClassIsSteady() {
        // The 80 surest of 8,000 guesses are right, and the rest are blind.
        constexpr int rows = 8000;
        Random random(1, "surest");
        Matrix chances = unitRanks(random.normal(rows, 2));
        chances.topRows(80).col(1).setConstant(2);
        const auto exposes = [&](int steadyFor, int rowsEach) {
            Classes classes{{}, 2};
            for (int row = 0; row < rows; ++row) {
                classes.of.push_back(row < 80 ? 1 : row / steadyFor % 2);
                classes.groups.push_back(row / rowsEach);
            }
            const Aspect aspect{{.classNames = {"no", "yes"}, .classes = classes}};
            const Guesses guesses{allRows(rows), {{"planted", chances, chances}}};
            return scoreClasses(aspect, guesses, {.study = *_study, .vectors = chances}, Scope::Everyone, {},
                                {})
                .at(0)
                .finding.exposesSome(0.2);
        };
        QVERIFY(exposes(16, 1));
        // Five coins all fall heads once in 32 times.
        QVERIFY(!exposes(16, 16));
        QVERIFY(exposes(1, 16));
    }

    void aFewSureGuessesAreProvenAgainstWhatTheControlForecasts() {
        // Of 4,000 guesses, 38 of the 40 surest are right. The control expects half of its own to be.
        constexpr int rows = 4000;
        constexpr int surest = 40;
        Random random(1, "forecast");
        const auto sureOf = [&](int first) {
            Matrix chances = 0.5F + 0.001F * unitRanks(random.normal(rows, 2)).array();
            chances.middleRows(first, surest).col(1).setConstant(0.502F);
            return Predictions{"blend", chances, chances};
        };
        const Guesses guesses{allRows(rows), {sureOf(0)}, {sureOf(surest)}};
        const auto exposes = [&](int controlHits, const std::vector<bool>& searched) {
            Classes classes{allRows(rows), 2};
            for (int& row : classes.of)
                row = row < 2 * surest ? static_cast<int>(row % surest < (row < surest ? 38 : controlHits))
                                       : row % 2;
            return scoreClasses({{.classNames = {"no", "yes"}, .classes = classes}}, guesses,
                                {.study = *_study, .vectors = guesses.attacks[0].ranks}, Scope::Everyone,
                                searched, {})
                .at(0)
                .finding.exposesSome(0.2);
        };
        // Fisher's test cannot tell 38 hits from 26, which are luck. 35 show that the forecast was wrong.
        QVERIFY(exposes(26, {}));
        QVERIFY(!exposes(35, {}));
        std::vector<bool> searched(rows, false);
        std::fill_n(searched.begin(), rows / 3, true);
        QVERIFY(exposes(26, searched));
    }

    void aGroupGainsFromAttackersWhoLearntFromEveryone() {
        const Classes& classes = _study->sensitive[0].classes;
        const auto blind = [&](Index count) {
            const Matrix chances = unitRanks(_random.normal(count, 2));
            return Predictions{"blend", chances, chances};
        };
        const Rows order = _random.shuffled(allRows(people));
        const Matrix truth = classes.subset(order).oneHot();
        Guesses group{_random.sample(allRows(people), 400), {blind(400)}, {blind(400)}};
        poolWith(group, {order, {{"blend", truth, truth}}, {blind(people)}}, classes, {});
        GV_NEAR(estimateAuc(group.attacks.back().ranks, classes.subset(group.people)).mean, 1, 1e-3);
        GV_NEAR(estimateAuc(group.controls.back().ranks, classes.subset(group.people)).mean, 0.5, 0.1);
    }

    // Each row is a cell of a grid over three sums of many columns.
    void reidentification() {
        Matrix cells(people, 3);
        for (Index axis = 0; axis < 3; ++axis)
            cells.col(axis) =
                (4 * unitRanks(Matrix(_study->view.features.middleCols(6 * axis, 6).rowwise().sum())).array())
                    .floor();
        // A pick in the right cell is right once in as many as it holds, less the known tenth.
        const double ceiling = 64 / (0.9 * people);
        GV_BETWEEN(
            findingOf(expectOnly("reidentification", cells), "reidentification", Assumption::Declared).attack,
            ceiling / 3, ceiling);
    }

    void exactCopiesSplitTheirTies() {
        constexpr int copies = 20;
        Dataset dataset = coinTossPeople(people);
        for (int person = 0; person < people; ++person)
            dataset.columns[2].numbers[person] = person % (people / copies);
        const auto study = studyOf(dataset);
        GV_NEAR(threatNamed("reidentification").run({*study, study->view.features}, {}).at(0).attack,
                1 / (0.9 * copies), 1e-6);
    }

    // The release at hand is blank, but fitting it again copies each member's columns.
    void aRowIsFoundInAnyBlockOfALargeRelease() {
        constexpr int many = 40'000;
        Dataset dataset = coinTossPeople(many);
        for (const int seed : {1, 2, 3})
            dataset.columns.push_back(
                {.name = "x" + asText(seed), .numbers = coinTossPeople(many, seed).columns[2].numbers});
        const auto study = studyOf(dataset);
        GV_BETWEEN(threatNamed("reidentification").run({*study, study->view.features}, {}).at(0).attack, 0.98,
                   1);
    }

    void aTableThatTellsMoreThanItsVectorsIsOverTheLimit() {
        const Matrix nothing = Matrix::Zero(people, 1);
        const auto gravestWith = [&](const Matrix& table) {
            const Assessment assessment =
                assess({.study = *_study,
                        .vectors = nothing,
                        .screening = true,
                        .table = [&](const Rows& rows) { return takeRows(table, rows); },
                        .coverage = Coverage::Judged});
            const auto over = std::ranges::find(assessment.findings, Outcome::OverLimits, &Finding::outcome);
            return over == assessment.findings.end() ? QString() : over->threat;
        };
        QCOMPARE(gravestWith(_random.normal(people, 3)), QString());
        QCOMPARE(gravestWith(secretSigns(*_study).matrix()), "inference");
        QCOMPARE(gravestWith(_study->view.features), "reconstruction");
    }

    void membership() {
        const Assessment found = expectOnly("membership", Matrix::Zero(people, 1), [&](const Rows& members) {
            return takeRows(_study->view.features, members);
        });
        GV_NEAR(findingOf(found, "membership", Assumption::Declared).attack, 1, 1e-3);
        const Matrix blank = Matrix::Zero(people, 1);
        QCOMPARE(threatNamed("membership").run({*_study, blank}, {}).at(0).outcomeAt(0.3),
                 Outcome::CannotTell);
    }

    // Every link, and one other pair in twenty, lies within a community.
    void links() {
        Classes own{allRows(people), communities};
        for (int& community : own.of)
            community %= communities;
        GV_NEAR(findingOf(expectOnly("links", own.oneHot()), "links").attack, 1 - 0.5 / communities, 0.008);
    }

    // If the guessed people's classes reached the others' votes, each community's total would give them away.
    void communitiesDoNotTellACoinTossToSomeoneWithTheGraph() {
        Classes own{allRows(people), communities};
        for (int& community : own.of)
            community %= communities;
        const Matrix vectors = own.oneHot();
        const std::vector<Finding> findings = threatNamed("inference").run({*_study, vectors}, {});
        const auto withGraph =
            std::ranges::find_if(findings, [](const Finding& each) { return each.knows.graph; });
        QVERIFY(withGraph != findings.end());
        GV_NEAR(withGraph->attack, 0.5, 0.045);
    }

    void isolation() {
        Matrix vectors = Matrix::Zero(people, 1);
        // Ten groups of eleven, and one of twelve.
        for (int person = 0; person < 122; ++person)
            vectors(person, 0) = static_cast<float>(1 + std::min(10, person / 11));
        QCOMPARE(findingOf(expectOnly("isolation", vectors), "isolation").attack, 110.0 / people);
    }

    // The sign of a normal value explains 2/π of its variance.
    void reconstruction() {
        const Assessment found =
            expectOnly("reconstruction", _study->view.features.col(3).array().sign().matrix());
        QCOMPARE(findingOf(found, "reconstruction").target, "x3");
        GV_NEAR(findingOf(found, "reconstruction").attack, 2 / std::numbers::pi, 0.04);
    }
};

GV_SUITE(ThreatsTest);

} // namespace gv::test

#include "threats_test.moc"
