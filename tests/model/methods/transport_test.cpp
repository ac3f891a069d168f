#include "model/audit/audit.h"
#include "model/methods/transport/exchange.h"
#include "model/run/auditing.h"
#include "model/study/example.h"
#include "tests/support/samples.h"

namespace gv::test {

class TransportTest : public QObject {
    Q_OBJECT

    static Audit auditOf(const std::shared_ptr<const Study>& study, const Recipe& recipe) {
        return auditRelease(*study, trainRun(study, recipe).release->vectors, AuditDepth::Full);
    }

    /// One deal in twenty trips the audit by chance, so this is the middle one of three.
    static Audit typicalAuditOf(const std::shared_ptr<const Study>& study, Recipe recipe) {
        std::array<Audit, 3> audits;
        for (Audit& audit : audits) {
            audit = auditOf(study, recipe);
            recipe.steps.back().settings.values["noise"] += 1e-5;
        }
        std::sort(audits.begin(), audits.end(), [](const Audit& a, const Audit& b) {
            return a.worstColumn().severity() < b.worstColumn().severity();
        });
        return audits[1];
    }

private slots:
    void exchangeLeavesExactlyThePermutationDistribution() {
        Random random(1, "exchange");
        Classes groups{std::vector(60, 0), 2};
        std::fill_n(groups.of.begin(), 20, 1);
        const Matrix original = random.normal(60, 2) + 3 * groups.oneHot();
        for (const int trials : {0, 6}) {
            Eigen::ArrayXd aucs(600);
            for (double& auc : aucs) {
                Matrix vectors = original;
                const Matrix offers =
                    barycentres(original, rehearseExchange(original, groups, trials, random, {}), 1);
                exchangeAmong(vectors, offers, groups, allRows(60), random, {});
                GV_NEAR(vectors.squaredNorm(), offers.squaredNorm(), 1e-2);
                auc = estimateAuc(vectors, groups).perClass[1];
            }
            GV_NEAR(aucs.mean(), 0.5, 0.01);
            GV_NEAR(std::sqrt((aucs - 0.5).square().mean()), std::sqrt(61.0 / (12 * 20 * 40)), 0.008);
        }
    }

    /// Two groups at −1 and +1. Plain trading moves half of them by 2; the barycentre moves everyone by 1.
    void rehearsalsReachTheBarycentre() {
        Random random(2, "exchange");
        Classes groups{std::vector(1200, 0), 2};
        std::fill_n(groups.of.begin(), 600, 1);
        const Matrix original = 2 * groups.oneHot().leftCols(1).array() - 1;
        const auto meanSquaredMove = [&](int trials) {
            Matrix vectors = original;
            exchangeAmong(vectors,
                          barycentres(original, rehearseExchange(original, groups, trials, random, {}), 1),
                          groups, allRows(1200), random, {});
            return (vectors - original).squaredNorm() / 1200;
        };
        GV_NEAR(meanSquaredMove(0), 2, 0.2);
        GV_NEAR(meanSquaredMove(6), 1, 1e-4);
    }

    void faintComponentsGoOnlyWhenFewValuesAreDisclosed() {
        const auto widthOf = [](std::optional<double> disclose, const char* blur) {
            return trainRun(exampleStudy(400, disclose), recipeOf("transport", {{"blur", blur}}))
                .release->vectors.cols();
        };
        const Index whole = widthOf(0.3, "0");
        QCOMPARE(widthOf(std::nullopt, "0.3"), whole);
        GV_BETWEEN(widthOf(0.3, "0.3"), 3, whole - 1);
        // The task's axis and one component always stay.
        QCOMPARE(widthOf(0.3, "1"), 2);
    }

    void aMoveOfTheSliderGivesWhatAFreshRunGives() {
        const Recipe recipe = recipeOf("transport", {{"strength", "0.4"}});
        const auto used = exampleStudy(400, 0.3);
        trainRun(used, recipeOf("transport", {{"strength", "0.9"}, {"noise", "1"}}));
        trainRun(used, recipeOf("transport", {{"strata", "5"}}));
        QVERIFY(trainRun(used, recipe).release->vectors ==
                trainRun(exampleStudy(400, 0.3), recipe).release->vectors);
    }

    void leakageFallsAsStrengthRises() {
        for (const auto& study : {exampleStudy(1500), exampleStudy(1500, 0.3)}) {
            double last = 1;
            Audit audit;
            for (const char* strength : {"0", "0.2", "0.4", "0.6"}) {
                const Recipe recipe = recipeOf("transport", {{"strength", strength}});
                audit = recipe.changes().isEmpty() ? typicalAuditOf(study, recipe) : auditOf(study, recipe);
                GV_BETWEEN(audit.leakage(), 0.5, last - 0.03);
                last = audit.leakage();
            }
            GV_BETWEEN(last, 0.5, study->plan.disclose ? 0.6 : 0.56);
            GV_BETWEEN(audit.utility.auc, 0.82, 1);
            GV_BETWEEN(audit.utility.retainedR2, 0.45, 1);
        }
    }

    void hidesSeveralColumnsWithManyClassesAndNoTask() {
        const Audit audit = typicalAuditOf(
            studyOf(exampleDataset(1500), {.sensitive = {"low_income", "ward"}}), recipeOf("transport"));
        QCOMPARE(audit.worstColumn().outcome, LeakOutcome::NoLeakFound);
        GV_BETWEEN(audit.utility.retainedR2, 0.3, 1);
    }

    void weakensManyClassesThatAreMostlyUndisclosed() {
        const auto study =
            studyOf(exampleDataset(1500),
                    {.task = "readmitted", .sensitive = {"insurance", "low_income"}, .disclose = 0.4});
        GV_BETWEEN(auditOf(study, recipeOf("raw")).leakage(), 0.9, 1);
        GV_BETWEEN(auditOf(study, recipeOf("transport")).leakage(), 0.5, 0.62);
    }

    void followsAnotherMethod() {
        const auto study = exampleStudy(1000);
        Recipe recipe = recipeOf("dp-gcn");
        QCOMPARE(auditOf(study, recipe).columns[0].outcome, LeakOutcome::Leaks);
        recipe.steps.push_back(recipeOf("transport").steps[0]);
        // One deal in many trips the audit by chance, so three are averaged.
        double leakage = 0;
        for (const double strength : {0.6, 0.65, 0.7}) {
            recipe.steps[1].settings.values["strength"] = strength;
            const Audit audit = auditOf(study, recipe);
            leakage += audit.leakage() / 3;
            GV_BETWEEN(audit.utility.auc, 0.8, 1);
        }
        GV_BETWEEN(leakage, 0.5, 0.57);
    }
};

GV_SUITE(TransportTest);

} // namespace gv::test

#include "transport_test.moc"
