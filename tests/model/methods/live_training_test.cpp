#include "model/audit/audit.h"
#include "model/run/previews.h"
#include "model/run/training_film.h"
#include "tests/support/samples.h"

namespace gv::test {

class LiveTrainingTest : public QObject {
    Q_OBJECT

private slots:
    void watchingChangesNothing() {
        const auto study = exampleStudy(400);
        for (const QString method : {"dp-gcn", "phine", "gcn"}) {
            std::vector<Frame> frames;
            const Recipe recipe = recipeOf(method, {{"epochs", "40"}});
            const Run run =
                trainFilmed(study, recipe, nullptr, [&](const Frame& frame) { frames.push_back(frame); });
            QVERIFY(run.release->vectors == trainRun(study, recipe).release->vectors);
            QCOMPARE(frames.at(0).picture->projection.points.rows(), 400);
            // One epoch hides nothing of the example's secret.
            GV_BETWEEN(frames[0].leakage, 0.65, 1);
        }
    }

    void aPreviewNearAStopIsShortAndLandsNearAFullRun() {
        const auto study = exampleStudy(1500);
        Previews previews;
        int epochs = 0;
        const Progress counting{.onEpoch = [&](const EpochLosses& losses) { epochs = losses.epoch + 1; }};
        for (const auto& [weight, expected] : {std::pair{"0", 300}, {"3", 300}, {"4", 12}}) {
            const Recipe recipe = recipeOf("phine", {{"attacker", weight}});
            const double leakage =
                quickLeakage(*study, previews.train(study, recipe, {}, counting).release->vectors);
            QCOMPARE(epochs, expected);
            GV_NEAR(leakage, quickLeakage(*study, trainRun(study, recipe).release->vectors),
                    expected == 300 ? 0 : 0.06);
        }
    }

    void aPreparedSliderNeverTrainsInFull() {
        const auto study = exampleStudy(300);
        Previews previews;
        Recipe recipe = recipeOf("phine", {{"epochs", "25"}});
        previews.prepare(study, recipe, "attacker", {});
        for (int position = 0; position <= 20; ++position) {
            recipe.steps[0].settings.values["attacker"] =
                recipe.steps[0].method->parameters[0].valueAt(position / 20.0);
            QCOMPARE(previews.train(study, recipe, {}, {}).release->losses.at(0).values.size(), 1U);
        }
    }

    void aPreviewOfAChainIsNeverResumed() {
        const auto study = exampleStudy(400);
        WarmStart warm;
        Recipe chain;
        for (const QString weight : {"1", "5"}) {
            chain = {{},
                     {recipeOf("phine", {{"attacker", weight}, {"epochs", "30"}}).steps[0],
                      recipeOf("leace").steps[0]}};
            trainFilmed(study, chain, &warm, [](const Frame&) {});
        }
        QVERIFY(trainRun(study, chain).release->vectors ==
                trainRun(exampleStudy(400), chain).release->vectors);
    }
};

GV_SUITE(LiveTrainingTest);

} // namespace gv::test

#include "live_training_test.moc"
