#include "model/audit/preflight.h"
#include "model/data/memory_guard.h"
#include "model/data/similarity.h"
#include "tests/support/samples.h"

namespace gv::test {

class StudyTest : public QObject {
    Q_OBJECT

    static int disclosedCount(const Study& study) {
        return static_cast<int>(std::count(study.disclosed.begin(), study.disclosed.end(), true));
    }

private slots:
    void splitsAndDiscloses() {
        const auto study = exampleStudy(1000, 0.3);
        QCOMPARE(study->rowsIn(Part::Train).size(), 500U);
        QCOMPARE(study->rowsIn(Part::Validation).size(), 300U);
        QCOMPARE(disclosedCount(*study), 150);
        for (int row = 0; row < 1000; ++row) {
            QVERIFY(!study->disclosed[row] || study->split[row] == Part::Train);
            QCOMPARE(study->view.sensitive[0].of[row] != unknownClass, study->disclosed[row]);
            QCOMPARE(study->view.task.of[row] != unknownClass, study->split[row] != Part::Test);
        }
    }

    void withholdsStandInsForUnknownValues() {
        Dataset dataset = coinTossPeople(210);
        QCOMPARE(disclosedCount(*studyOf(dataset)), 210);
        std::fill_n(dataset.editColumn("secret").numbers.begin(), 10, notANumber);
        QCOMPARE(disclosedCount(*studyOf(dataset)), 160);
    }

    void binsANumericSensitiveColumn() {
        Dataset dataset = coinTossPeople(100);
        std::vector<double>& values = dataset.editColumn("secret").numbers;
        std::iota(values.begin(), values.end(), 1);
        const auto study = studyOf(dataset);
        QCOMPARE(study->sensitive[0].classNames, (QStringList{"≤ 25", "> 25, ≤ 50", "> 50, ≤ 75", "> 75"}));
        QCOMPARE(study->sensitive[0].classes.sizes(allRows(100)), std::vector(4, 25));
        GV_MENTIONS(study->warnings.join(' '), "bins", "≤ 25");
    }

    void encodesEveryKindOfColumn() {
        const Column huge{.name = "time", .numbers = {1.7e18, 1.7e18 + 1024, notANumber, 1.7e18 + 2048}};
        const Column constant{.name = "same", .numbers = {0.1, 0.1, 0.1, 0.1}};
        const Column colour = categoryColumn("colour", {"red", "blue", "green", "red"});
        const Network network(Graph(4, {}), 4);
        const Matrix features = fitFeatureEncoder({&huge, &constant, &colour}, network, {}, {})
                                    .encode({.columns = {huge, constant, colour}}, network, {});
        QCOMPARE(features.cols(), 5);
        QVERIFY(features(0, 0) < -1 && features(3, 0) > 1);
        QCOMPARE(columnOf(features, 1), (std::vector{-0.25F, -0.25F, 0.75F, -0.25F}));
        QCOMPARE(columnOf(features, 2), (std::vector{0.5F, -0.5F, -0.5F, 0.5F}));
    }

    void similarityFollowsItsDefinition() {
        Random random(1, "similar");
        const Matrix points = (3 * random.normal(150, 3)).array().round();
        std::vector<Column> columns(3);
        for (Index axis = 0; axis < 3; ++axis)
            columns[axis].numbers.assign(points.col(axis).begin(), points.col(axis).end());
        std::vector<Edge> expected;
        for (int a = 0; a < 150; ++a) {
            Eigen::ArrayXd similarity =
                1 / (1 + (points.rowwise() - points.row(a)).cast<double>().rowwise().norm().array());
            similarity[a] = 0;
            for (int b = 0; b < 150; ++b)
                if (similarity[b] > 0.5 * similarity.maxCoeff())
                    expected.emplace_back(a, b);
        }
        QCOMPARE(similarityGraph({columns.data(), &columns[1], &columns[2]}, {}, 0.5, {}).edges(),
                 Graph(150, expected).edges());
    }

    void refusesBadRoles() {
        Dataset dataset = coinTossPeople(50);
        GV_FAILS(studyOf(dataset, {.task = "outcom", .sensitive = {"secret"}}), "no column \"outcom\"",
                 "\"outcome\"");
        GV_FAILS(studyOf(dataset, {.task = "secret", .sensitive = {"SECRET"}}), "two roles");
        GV_FAILS(studyOf(dataset, {.sensitive = {"secret"}, .ignored = {"outcome", "feature"}}),
                 "nothing to embed");
        dataset.editColumn("outcome").numbers.assign(50, 1);
        GV_FAILS(studyOf(dataset), "\"outcome\"", "one class");
    }

    void refusesWhatCannotFitInMemory() {
        GV_FAILS(requireMemory(1'000'000, 2000, 0, 8e9), "82.0 GB", "8.0 GB");
        QCOMPARE(errorOf([] { requireMemory(1'000'000, 64, 10'000'000, 8e9); }), "");
    }

    void warnsOfGiveawaysAndSmallClasses() {
        Dataset dataset = coinTossPeople(600);
        QCOMPARE(preflightOf(*studyOf(dataset))->warnings, QStringList());
        dataset.columns.push_back({.name = "answer", .numbers = dataset.column("outcome").numbers});
        dataset.columns.push_back({.name = "twin", .numbers = dataset.column("secret").numbers});
        dataset.editColumn("secret").numbers[0] = 7;
        const auto study = studyOf(dataset);
        GV_MENTIONS(preflightOf(*study)->warnings.join('\n'), "\"answer\" alone gives away the task",
                    "\"twin\" alone gives away the sensitive", "too few to judge well: \"7\"");
        QCOMPARE(preflightOf(*study)->columns[0].proxies[0].name, "twin");
    }

    void measuresWhatTheTaskImplies() {
        Dataset dataset = coinTossPeople(3000);
        Random random(1, "flips");
        for (int row = 0; row < 3000; ++row)
            dataset.editColumn("secret").numbers[row] =
                std::abs(dataset.column("outcome").numbers[row] - (random.uniform() < 0.2 ? 1 : 0));
        const auto study = studyOf(dataset);
        GV_NEAR(preflightOf(*study)->columns[0].taskImpliedAuc, 0.8, 0.025);
        GV_MENTIONS(preflightOf(*study)->warnings.join('\n'), "both cannot be had");
    }
};

GV_SUITE(StudyTest);

} // namespace gv::test

#include "study_test.moc"
