#include "model/clearance/link_budget.h"
#include "model/methods/registry.h"
#include "model/study/example.h"
#include "model/study/links/discrete_gaussian.h"
#include "model/study/links/noisy_sums.h"
#include "tests/support/samples.h"

// The noise has no seed, so each bound on it fails by chance less than once in a million runs.
namespace gv::test {

class LinkMechanismTest : public QObject {
    Q_OBJECT

    /// The end of Chernoff's interval for a chance, towards `end`, which is wrong once in 10⁷.
    static double chanceBound(double hits, double tries, double end) {
        const double seen = hits / tries;
        double inside = seen;
        for (int step = 0; step < 50; ++step) {
            const double middle = (inside + end) / 2;
            const double divergence =
                seen * std::log(seen / middle) + (1 - seen) * std::log((1 - seen) / (1 - middle));
            (tries * divergence > std::log(1e7) ? end : inside) = middle;
        }
        return end;
    }

    /// People 2i and 2i + 1 are a canary, which a coin has linked or not. The attacker knows their labels,
    /// and so their vectors. The first third of the canaries set its threshold, and the rest give a bound on
    /// ε.
    static double auditedEpsilon(const Study& study, const Matrix& sums) {
        const std::vector<int>& labels = study.view.task.of;
        std::vector<float> calibration;
        std::array<std::vector<float>, 2> scores;
        for (int a = 0; a < study.people(); a += 2) {
            if (labels[a] == unknownClass || labels[a + 1] == unknownClass)
                continue;
            const float score = sums(a, labels[a + 1]) + sums(a + 1, labels[a]);
            const bool linked = study.dataset->graph.linked(a, a + 1);
            if (a >= study.people() / 3)
                scores[linked ? 1 : 0].push_back(score);
            else if (!linked)
                calibration.push_back(score);
        }
        std::ranges::sort(calibration);
        const float threshold = calibration[calibration.size() * 19 / 20];
        const auto rate = [&](const std::vector<float>& all, double end) {
            const auto hits = std::ranges::count_if(all, [&](float score) { return score > threshold; });
            return chanceBound(static_cast<double>(hits), static_cast<double>(all.size()), end);
        };
        return std::log((rate(scores[1], 0) - study.linkDraw->delta) / rate(scores[0], 1));
    }

    static StudyPlan privatePlan(double epsilon = 1) {
        StudyPlan plan = examplePlan();
        plan.linkEpsilon = epsilon;
        return plan;
    }

    static Sending sendingOf(const QString& draw, const QString& first, const QStringList& later = {}) {
        return {.links = {muSquaredAt(sigmaFor(1, 1e-6)), 1, 1e-6, draw, first, later}};
    }

    /// How many draws at ε = 1 these sendings cost together.
    static double drawsSpent(std::vector<Sending> sendings) {
        const LinkSpending last = sendings.back().links;
        sendings.pop_back();
        const double total = linkTotalWith({sendings}, last).value_or(LinkTotal()).epsilon;
        return muSquaredAt(sigmaFor(total, 1e-6)) / last.muSquared;
    }

private slots:
    void theAccountingIsThatOfDpAccounting() {
        const QStringList lines = QString(contentOf(fixture("link-accounting.csv"))).trimmed().split('\n');
        QCOMPARE(lines.size(), 91);
        double worst = 0;
        for (const QString& line : lines.mid(1)) {
            const auto cell = [&](int place) { return line.section(',', place, place).toDouble(); };
            const double sigma = sigmaFor(cell(0), cell(1)) * std::sqrt(cell(2));
            const double total = gdpEpsilon(cell(2) * cell(3) * muSquaredAt(sigma), cell(1));
            worst = std::max({worst, std::abs(sigma / cell(4) - 1), std::abs(total / cell(5) - 1)});
        }
        qInfo("The largest relative difference is %.2g.", worst);
        GV_BETWEEN(worst, 0, 1e-4);
    }

    void oneDrawNeverPassesItsOwnEpsilon() {
        for (const double epsilon : {lowestLinkEpsilon, 0.3, 1.0, 7.0, highestLinkEpsilon})
            for (const double delta : {lowestLinkDelta, 1e-6, highestLinkDelta})
                GV_BETWEEN(gdpEpsilon(muSquaredAt(sigmaFor(epsilon, delta)), delta), 0.9999 * epsilon,
                           epsilon);
        QCOMPARE(defaultLinkDelta(1000), 1e-5);
        QCOMPARE(defaultLinkDelta(1001), 1e-6);
    }

    void theSamplerHasTheDiscreteGaussiansChances() {
        for (const int scale : {1, 3}) {
            std::vector<std::int64_t> draws(200'000, 0);
            addDiscreteGaussian(draws, scale);
            const auto weight = [&](int z) { return std::exp(-0.5 * z * z / (scale * scale)); };
            double whole = 0;
            for (int z = -50; z <= 50; ++z)
                whole += weight(z);
            for (int z = -3 * scale; z <= 3 * scale; ++z) {
                const double expected = 200'000 * weight(z) / whole;
                GV_NEAR(static_cast<double>(std::ranges::count(draws, z)), expected, 6 * std::sqrt(expected));
            }
        }
    }

    void theWidestScaleIsNormalDownToItsLastBit() {
        std::vector<std::int64_t> draws(100'000, 0);
        addDiscreteGaussian(draws, widestDiscreteGaussian);
        const auto share = [&](const auto& holds) {
            return static_cast<double>(std::ranges::count_if(draws, holds)) / 100'000;
        };
        for (const int z : {-2, -1, 0, 1, 2})
            GV_NEAR(share([&](std::int64_t draw) { return draw > z * widestDiscreteGaussian; }),
                    std::erfc(z / std::sqrt(2)) / 2, z * z == 4 ? 0.003 : 0.009);
        GV_NEAR(share([](std::int64_t draw) { return draw % 2 == 0; }), 0.5, 0.009);
    }

    void noVectorIsLongerThanOne() {
        Matrix directions = Random(0, "directions").normal(5000, 3);
        directions.topRows(4) << 1e38F, 1e38F, 0, 1e-40F, 0, 0, 0, 0, 0, std::nanf(""), 1, HUGE_VALF;
        const Eigen::ArrayXd lengths =
            UnitVectors(directions).steps().cast<double>().rowwise().norm() / UnitVectors::stepsInUnit;
        QVERIFY(lengths.maxCoeff() <= 1);
        QCOMPARE((lengths > 0.9999).count(), 4998);
        QCOMPARE((lengths == 0).count(), 2);
    }

    void canariesBoundEpsilonAndCatchAQuarterOfTheNoise() {
        Dataset dataset = coinTossPeople(200'000);
        Random coin(0, "canaries");
        std::vector<Edge> canaries;
        for (int a = 0; a < dataset.people(); a += 2)
            if (coin.below(2) == 1)
                canaries.emplace_back(a, a + 1);
        dataset.graph = Graph(dataset.people(), canaries);
        const auto study = studyOf(
            dataset, {.task = "outcome", .sensitive = {"secret"}, .linkEpsilon = 1, .linkDelta = 1e-6});
        const double honest = auditedEpsilon(*study, study->linkDraw->sums);
        const double broken =
            auditedEpsilon(*study, noisySums(dataset.graph, UnitVectors(study->view.task.oneHot()),
                                             allRows(dataset.people()), study->linkDraw->sigma / 4));
        qInfo("The audit shows ε ≥ %.2f, and with a quarter of the noise ε ≥ %.2f.", honest, broken);
        GV_BETWEEN(honest, -0.1, 1);
        GV_BETWEEN(broken, 1, 4);
    }

    void noSeedRepeatsTheNoise() {
        const auto dataset = std::make_shared<const Dataset>(exampleDataset(2000));
        const SharedDraw first = makeStudy(dataset, privatePlan())->linkDraw;
        const Matrix difference = first->sums - makeStudy(dataset, privatePlan())->linkDraw->sums;
        GV_NEAR(std::sqrt(difference.cwiseAbs2().mean() / 2) / first->sigma, 1, 0.07);
    }

    void noiseIsUsedAgainOnlyWithAllElseTheSame() {
        Dataset dataset = exampleDataset(300);
        const auto fingerprint = [&](const StudyPlan& plan) {
            return studyOf(dataset, plan)->linkDraw->fingerprint;
        };
        StudyPlan reseeded = privatePlan();
        reseeded.seed = 1;
        QSet<QByteArray> all{fingerprint(privatePlan()), fingerprint(privatePlan())};
        QCOMPARE(all.size(), 1);
        all << fingerprint(privatePlan(2)) << fingerprint(reseeded);
        std::vector<Edge> edges = dataset.graph.edges();
        edges.pop_back();
        dataset.graph = Graph(300, edges);
        all << fingerprint(privatePlan());
        QCOMPARE(all.size(), 4);
    }

    void givenTheSumsNoMethodDependsOnTheLinks() {
        Dataset other = exampleDataset(200);
        const auto study = studyOf(other, privatePlan());
        QCOMPARE(study->view.network->graph().edgeCount(), 0);
        QVERIFY(study->network().graph() == other.graph);
        other.graph = Graph(200, {{0, 1}});
        const auto twin = makeStudy(std::make_shared<const Dataset>(other), privatePlan(), {}, nullptr, {},
                                    {study->linkDraw});
        for (const Method& method : allMethods()) {
            const bool trains = resolveSettings(method).values.contains("epochs");
            const Recipe recipe = trains ? recipeOf(method.key, {{"epochs", "3"}}) : recipeOf(method.key);
            QVERIFY2(trainRun(study, recipe).release->vectors == trainRun(twin, recipe).release->vectors,
                     qPrintable(method.key));
        }
    }

    void theSumsNeedNeitherATaskNorColumns() {
        Dataset dataset = exampleDataset(300);
        StudyPlan plan = privatePlan();
        plan.furtherTasks = {"insurance"};
        QCOMPARE(studyOf(dataset, plan)->linkDraw->sums.cols(), 5);
        plan = {.sensitive = plan.sensitive, .linkEpsilon = 100};
        QCOMPARE(studyOf(dataset, plan)->linkDraw->sums.cols(), 8);
        dataset.columns = {dataset.column("low_income")};
        const auto study = studyOf(dataset, plan);
        QCOMPARE(study->view.features.cols(), 1);
        for (int person = 0; person < 300; ++person)
            GV_NEAR(study->linkDraw->sums(person, 0), dataset.graph.degree(person),
                    7 * study->linkDraw->sigma);
    }

    void theLedgerCountsWhatFallsOnOneLink() {
        const Sending first = sendingOf("a", "a");
        const Sending batch = sendingOf("b", "a", {"p", "q"});
        GV_NEAR(drawsSpent({first, first}), 1, 1e-6);
        GV_NEAR(drawsSpent({first, sendingOf("c", "c")}), 2, 1e-6);
        GV_NEAR(drawsSpent({first, batch, batch, sendingOf("c", "a", {"r"})}), 1, 1e-6);
        GV_NEAR(drawsSpent({first, batch, sendingOf("c", "a", {"q", "r"})}), 2, 1e-6);
        GV_NEAR(drawsSpent({batch, sendingOf("c", "c")}), 2, 1e-6);
        // Batches whose people have no ids, with the first draw sent only through their map.
        GV_NEAR(drawsSpent({sendingOf("b", "a"), sendingOf("c", "a")}), 3, 1e-6);
        QVERIFY(!linkTotalWith({{Sending()}}, {}));
        QVERIFY(linkTotalWith({{Sending()}}, first.links).value_or(LinkTotal()).isOver());
        QVERIFY(!linkTotalWith({{first}}, {.muSquared = 0}).value_or(LinkTotal{1}).isOver());
    }
};

GV_SUITE(LinkMechanismTest);

} // namespace gv::test

#include "link_mechanism_test.moc"
