#include "model/export/result_json.h"
#include "model/load/data_request.h"
#include "model/methods/phine/regularisation.h"
#include "model/methods/registry.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/threads.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "tests/support/samples.h"

#include <Eigen/SparseCholesky>

namespace gv::test {

class MethodsTest : public QObject {
    Q_OBJECT

    /// Every method in the registry, in each of its presets, trained briefly.
    static void addEveryMethod() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QMap<QString, QString>>("settings");
        for (const Method& method : allMethods()) {
            QMap<QString, QString> settings;
            if (resolveSettings(method).values.contains("epochs"))
                settings["epochs"] = "8";
            QTest::newRow(qPrintable(method.key)) << method.key << settings;
            settings["preset"] = "paper";
            if (method.hasPaperPreset)
                QTest::newRow(qPrintable(method.key + " as in the paper")) << method.key << settings;
        }
    }

    static Recipe currentRecipe() {
        QFETCH(const QString, method);
        using Given = QMap<QString, QString>;
        QFETCH(const Given, settings);
        return recipeOf(method, settings);
    }

    static Matrix releaseOf(const std::shared_ptr<const Study>& study) {
        return trainRun(study, currentRecipe()).release->vectors;
    }

    static double logisticLeakage(const QMap<QString, QString>& settings) {
        const Audit audit =
            audited(trainRun(exampleStudy(1200, 0.8), recipeOf("dp-gcn", settings)), AuditDepth::Quick).audit;
        return leakageBy(audit.columns[0].release.groups[1], "logistic");
    }

private slots:
    void cleanup() { setThreadCount(0); }

    void hiddenValuesCannotChangeTheRelease_data() { addEveryMethod(); }
    void hiddenValuesCannotChangeTheRelease() {
        const StudyPlan plan{.task = "ward", .sensitive = {"insurance", "age"}, .disclose = 0.5};
        Dataset dataset = exampleDataset(300);
        const auto study = studyOf(dataset, plan);
        // New classes that sort first, and values that would move the bins.
        for (const char* name : {"ward", "insurance"}) {
            Column& column = dataset.editColumn(name);
            column.levels.prepend("0 new");
            for (int row = 0; row < 300; ++row) {
                const bool hidden =
                    column.name == "ward" ? study->split[row] == Part::Test : !study->disclosed[row];
                column.codes[row] = hidden ? row % 3 : column.codes[row] + 1;
            }
        }
        for (int row = 0; row < 300; ++row)
            dataset.editColumn("age").numbers[row] += study->disclosed[row] ? 0 : 500;
        const auto changed = studyOf(dataset, plan);
        QVERIFY(changed->split == study->split &&
                changed->sensitive[0].classes.of != study->sensitive[0].classes.of);
        QVERIFY(releaseOf(changed) == releaseOf(study));
    }

    void testLabelsCannotChangeAReleaseOfRecords_data() { addEveryMethod(); }
    void testLabelsCannotChangeAReleaseOfRecords() {
        const Scratch scratch;
        Dataset dataset = *loadDataset({.records = writeRecords(scratch)});
        const StudyPlan plan{.task = "Asthma", .sensitive = {"GENDER", "MARITAL"}};
        const auto study = studyOf(dataset, plan);
        std::vector<Edge> edges = dataset.graph.edges();
        const auto asthma =
            std::find_if(dataset.texts.begin(), dataset.texts.end(),
                         [](const RecordText& text) { return text.text.startsWith("Asthma"); });
        for (const int person : study->rowsIn(Part::Test)) {
            asthma->diagnosed.push_back(person);
            edges.emplace_back(person, dataset.people() + (asthma - dataset.texts.begin()));
        }
        dataset.graph = Graph(dataset.graph.nodeCount(), edges);
        const Matrix vectors = releaseOf(study);
        QCOMPARE(vectors.rows(), dataset.people());
        QVERIFY(releaseOf(studyOf(dataset, plan)) == vectors);
    }

    void threadCountChangesNothing_data() { addEveryMethod(); }
    void threadCountChangesNothing() {
        setThreadCount(1);
        const Matrix alone = releaseOf(exampleStudy(4500, 0.3));
        setThreadCount(3);
        QVERIFY(releaseOf(exampleStudy(4500, 0.3)) == alone);
    }

    void threadCountChangesNoAudit() {
        std::array<QJsonObject, 2> results;
        for (const int threads : {1, 3}) {
            setThreadCount(threads);
            results[threads / 2] =
                resultJson(audited(trainRun(exampleStudy(500, 0.5), recipeOf("raw")), AuditDepth::Full));
            results[threads / 2].remove("seconds");
        }
        QCOMPARE(results[0], results[1]);
    }

    void degenerateStudiesGiveAResult_data() { addEveryMethod(); }
    void degenerateStudiesGiveAResult() {
        // No edges, then one edge; a constant column; a class of one; and a graph with no features.
        Dataset dataset = coinTossPeople(40);
        dataset.columns.push_back({.name = "constant", .numbers = std::vector(40, 3.0)});
        dataset.editColumn("secret").numbers[0] = dataset.editColumn("outcome").numbers[1] = 2;
        Dataset tiny = coinTossPeople(6);
        tiny.editColumn("secret").numbers = {0, 1, 0, 1, 0, 1};
        tiny.editColumn("outcome").numbers = {0, 0, 1, 1, 2, 2};
        std::vector studies{studyOf(dataset), studyOf(tiny)};
        dataset.graph = Graph(40, {{0, 1}});
        studies.push_back(studyOf(dataset, {.task = "outcome", .sensitive = {"secret"}, .disclose = 0.3}));
        studies.push_back(
            studyOf(dataset, {.task = "outcome", .sensitive = {"secret"}, .ignored = {"feature"}}));
        for (const auto& study : studies) {
            Recipe recipe = currentRecipe();
            if (auto& values = recipe.steps[0].settings.values; values.contains("size"))
                values["size"] = 3;
            const Run run = audited(trainRun(study, recipe), AuditDepth::Full);
            QVERIFY(run.release->vectors.allFinite() &&
                    run.audit.assessment.decision() > Outcome::WithinLimits);
        }
    }

    void refusesWhatAMethodCannotDo() {
        GV_FAILS(trainRun(exampleStudy(100, 0), recipeOf("leace")), "Disclose more");
        GV_FAILS(trainRun(studyOf(coinTossPeople(50), {.sensitive = {"secret"}}), recipeOf("gcn")),
                 "needs a task");
        Recipe overflowing = recipeOf("gcn");
        overflowing.steps[0].settings.values["rate"] = 1e30;
        GV_FAILS(trainRun(exampleStudy(100), overflowing), "diverged");
    }

    void dpGcnWeightsAct() {
        const double standard = logisticLeakage({});
        GV_BETWEEN(standard, 0.5, 0.68);
        GV_BETWEEN(logisticLeakage({{"alpha", "0"}}), 0.92, 1);
        GV_BETWEEN(logisticLeakage({{"beta", "0"}}), 0.92, 1);
        GV_BETWEEN(logisticLeakage({{"beta", "0.1"}}), standard + 0.05, 0.95);
        const auto study = exampleStudy(400);
        QVERIFY(trainRun(study, recipeOf("dp-gcn", {{"gamma", "0"}, {"noise", "0"}})).release->vectors !=
                trainRun(study, recipeOf("dp-gcn", {{"noise", "0"}})).release->vectors);
    }

    void leaceLeavesNoCovarianceAndDropsOnlyWhatItMust() {
        const auto study = studyOf(exampleDataset(500), {.sensitive = {"low_income", "insurance"}});
        const Matrix vectors = trainRun(study, recipeOf("leace")).release->vectors;
        for (const Labels& labels : study->sensitive)
            GV_NEAR(transposedProduct(standardised(vectors), labels.classes.oneHot()).norm() / 500, 0, 1e-4);
        QCOMPARE(vectors.cols(), principalAxes(study->view.features, 100).deviations.size() - 3);
    }

    void firstStageMatchesADirectSparseSolve() {
        Random random(1, "stage one");
        constexpr int people = 300;
        constexpr int nodes = 340;
        std::vector<Edge> edges;
        edges.reserve(std::size_t{3} * people);
        for (int person = 0; person < 3 * people; ++person)
            edges.emplace_back(person % people, people + random.below(nodes - people));
        const Graph graph(nodes, edges);
        const Matrix anchors = random.normal(nodes - people, 40);
        for (const double mu : {0.1, 100.0}) {
            std::vector<Eigen::Triplet<double>> entries;
            for (const auto& [a, b] : graph.edges())
                entries.insert(entries.end(), {{a, a, 1}, {b, b, 1}, {a, b, -1}, {b, a, -1}});
            for (int text = people; text < nodes; ++text)
                entries.emplace_back(text, text, mu);
            Eigen::SparseMatrix<double> system(nodes, nodes);
            system.setFromTriplets(entries.begin(), entries.end());
            Eigen::MatrixXd pull = Eigen::MatrixXd::Zero(nodes, 40);
            pull.bottomRows(nodes - people) = mu * anchors.cast<double>();
            const Eigen::MatrixXd direct =
                Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(system).solve(pull);
            GV_NEAR((regularise(graph, anchors, static_cast<float>(mu), {}).cast<double>() - direct).norm() /
                        direct.norm(),
                    0, 1e-4);
        }
    }

    void phinesAttackerWeightLowersLeakage() {
        const auto study = exampleStudy(800);
        const auto leakageAt = [&](const char* weight) {
            return audited(trainRun(study, recipeOf("phine", {{"attacker", weight}})), AuditDepth::Quick)
                .audit.leakage();
        };
        GV_BETWEEN(leakageAt("0") - leakageAt("3"), 0.05, 0.5);
    }

    void releasesUnderDifferentEncodersShareNoNoise() {
        const Scratch scratch;
        Dataset dataset = *loadDataset({.records = writeRecords(scratch)});
        const StudyPlan plan{.task = "Asthma", .sensitive = {"GENDER"}};
        const std::uint64_t drawn = studyOf(dataset, plan)->view.secretNoise("phine").next();
        dataset.textVectors *= -1;
        QVERIFY(studyOf(dataset, plan)->view.secretNoise("phine").next() != drawn);
    }

    void noiseCannotBeRecomputedFromTheSeedAlone() {
        Dataset dataset = exampleDataset(100);
        const auto study = studyOf(dataset, examplePlan());
        const std::uint64_t drawn = study->view.secretNoise("a").next();
        QCOMPARE(studyOf(dataset, examplePlan())->view.secretNoise("a").next(), drawn);
        QVERIFY(study->view.secretNoise("b").next() != drawn);
        dataset.editColumn("low_income").codes[0] ^= 1;
        QVERIFY(studyOf(dataset, examplePlan())->view.secretNoise("a").next() != drawn);
    }
};

GV_SUITE(MethodsTest);

} // namespace gv::test

#include "methods_test.moc"
