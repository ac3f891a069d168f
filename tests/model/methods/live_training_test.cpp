#include "model/audit/audit.h"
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
            GV_BETWEEN(frames[0].leakage, 0.5, 1);
        }
    }

    void aResumedPreviewIsShortAndLandsNearAFullRun() {
        const auto study = exampleStudy(1500);
        WarmStart warm;
        int epochs = 0;
        const Progress counting{.onEpoch = [&](const EpochLosses& losses) { epochs = losses.epoch + 1; }};
        std::vector<double> leakages;
        for (const QString weight : {"0", "3"}) {
            const Recipe recipe = recipeOf("phine", {{"attacker", weight}});
            leakages.push_back(quickLeakage(*study, trainFilmed(
                                                        study, recipe, &warm, [](const Frame&) {}, counting)
                                                        .release->vectors));
            GV_NEAR(leakages.back(), quickLeakage(*study, trainRun(study, recipe).release->vectors), 0.1);
        }
        QCOMPARE(epochs, 60);
        GV_BETWEEN(leakages[0] - leakages[1], 0.1, 0.5);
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
