#include "model/learn/blending.h"
#include "model/learn/logistic.h"
#include "model/learn/losses.h"
#include "model/learn/propagation.h"
#include "model/load/data_request.h"
#include "model/methods/cohorts/adversary.h"
#include "model/methods/cohorts/funnel.h"
#include "model/methods/dp_gcn/dp_gcn.h"
#include "model/methods/phine/autoencoder.h"
#include "model/numeric/dense.h"
#include "tests/support/samples.h"

namespace gv::test {

/// Checks every hand-written gradient against central differences.
class GradientsTest : public QObject {
    Q_OBJECT

    /// The relative error over a sample of entries. `loss` must set `weights.gradient`.
    static double gradientError(Weights& weights, const std::function<double()>& loss) {
        loss();
        const Matrix claimed = weights.gradient;
        double missed = 0;
        double size = 0;
        for (const int entry : Random(0, "entries").sample(allRows(claimed.size()), 30)) {
            float& value = weights.value.data()[entry];
            const float saved = value;
            double nearest = HUGE_VAL;
            // A long step may cross a ReLU's kink and a short one drowns in rounding; a wrong gradient fails
            // both.
            for (const float step : {1e-2F, 2e-3F, 4e-4F, 1e-4F}) {
                value = saved + step;
                const double above = loss();
                value = saved - step;
                nearest = std::min(nearest, std::abs((above - loss()) / (2 * step) - claimed.data()[entry]));
            }
            value = saved;
            missed += nearest * nearest;
            size += claimed.data()[entry] * claimed.data()[entry];
        }
        return std::sqrt(missed / size);
    }

    static double objectiveError(const Objective& objective, Matrix start) {
        Weights point(std::move(start));
        return gradientError(point, [&] { return objective(point.value, point.gradient); });
    }

    static constexpr double tolerance = 0.01;
    Scratch _scratch;
    std::vector<std::shared_ptr<const Study>> _studies;
    Random _random{7, "gradients"};

private slots:
    void initTestCase() {
        _studies = {makeStudy(exampleStudy(60)->dataset,
                              {.task = "insurance", .sensitive = {"low_income", "ward"}, .disclose = 0.9}),
                    makeStudy(loadDataset({.records = writeRecords(_scratch, 40)}),
                              {.task = "Asthma", .sensitive = {"MARITAL"}})};
    }

    void theCheckCatchesAWrongGradient() {
        const Objective slightlyWrong = [](const Matrix& point, Matrix& gradient) {
            gradient = 2.1F * point;
            return point.squaredNorm();
        };
        QVERIFY(objectiveError(slightlyWrong, _random.normal(3, 3)) > tolerance);
    }

    void convexObjectives() {
        for (const auto& study : _studies) {
            const Classes& classes = study->sensitive.back().classes;
            const Matrix& x = study->view.features;
            const Rows rows = Random(0, "rows").shuffled(allRows(x.rows()));
            const Matrix counts = _random.normal(x.rows(), classes.count).cwiseAbs2().array().round();
            GV_BETWEEN(objectiveError(logisticObjective(x, rows, counts, 3),
                                      _random.normal(x.cols() + 1, classes.count)),
                       0, tolerance);
            const Rows train = study->rowsIn(Part::Train);
            const FitRequest request{classes, train, train};
            GV_BETWEEN(objectiveError(contactObjective(study->network(), request),
                                      _random.normal(study->network().graph().nodeCount(), classes.count)),
                       0, tolerance);
            const std::vector<Matrix> logits{_random.normal(x.rows(), classes.count),
                                             _random.normal(x.rows(), classes.count)};
            GV_BETWEEN(objectiveError(blendObjective(logits, classes), _random.normal(1, 2 + classes.count)),
                       0, tolerance);
        }
    }

    void perceptron() {
        Perceptron model({5, 9, 7, 3}, _random);
        Weights input(_random.normal(6, 5));
        const auto loss = [&] {
            Matrix slope;
            const double value =
                crossEntropy(model.forward(input.value), {0, 1, 2, 1, 0, 2}, {0, 1, 2, 4}, &slope);
            model.backward(input.value, slope, &input.gradient);
            return value;
        };
        for (Weights* weights : model.weights())
            GV_BETWEEN(gradientError(*weights, loss), 0, tolerance);
        GV_BETWEEN(gradientError(input, loss), 0, tolerance);
    }

    void gcnWithDropout() {
        for (const auto& study : _studies) {
            const TrainingView& view = study->view;
            const Matrix input = view.network->spread(view.features);
            Gcn model(*view.network, input, 8, view.task.count, _random);
            const auto loss = [&] {
                model.forward(model.first.value, 0.4F, 5);
                return model.backward(view.task, view.taskRows.train);
            };
            for (Weights* weights : {&model.first, &model.firstBias, &model.second, &model.secondBias})
                GV_BETWEEN(gradientError(*weights, loss), 0, tolerance);
        }
    }

    void dpGcnsBaselines() {
        for (const auto& study : _studies) {
            const TrainingView& view = study->view;
            for (const Architecture architecture : {makeSimplifiedGcn, makeRobustGcn, makeMaskedGcn}) {
                const auto model = architecture({*view.network, view.features, 8, view.task.count}, _random);
                const auto loss = [&] {
                    model->predict(0.3F, 5);
                    return model->backward(view.task, view.taskRows.train);
                };
                for (Weights* weights : model->weights())
                    GV_BETWEEN(gradientError(*weights, loss), 0, tolerance);
            }
        }
    }

    void dpGcnInBothPresets() {
        const TrainingView& view = _studies[0]->view;
        for (const char* preset : {"default", "paper"}) {
            const Settings settings =
                recipeOf("dp-gcn", {{"preset", preset}, {"alpha", "0.7"}, {"beta", "0.2"}, {"gamma", "3"}})
                    .steps[0]
                    .settings;
            DpGcn model(view, view.features, DpGcnOptions(settings), _random);
            model.w1.value = _random.normal(model.w1.value.rows(), model.w1.value.cols(), 0.2F);
            model.w2.value = _random.normal(model.w2.value.rows(), model.w2.value.cols(), 0.3F);
            GV_BETWEEN(gradientError(model.w1, [&] { return model.sensitiveLoss(); }), 0, tolerance);
            GV_BETWEEN(gradientError(model.w2, [&] { return model.releaseLoss(0.3F, 9); }), 0, tolerance);
            GV_BETWEEN(gradientError(model.gcn.first,
                                     [&] {
                                         model.releaseLoss(0.3F, 9);
                                         return model.taskLoss;
                                     }),
                       0, tolerance);
        }
    }

    void dpGcnFitTermIsThePapersEquation4() {
        const TrainingView view = exampleStudy(80, 0.5)->view;
        DpGcn model(view, view.features,
                    DpGcnOptions(recipeOf("dp-gcn", {{"preset", "paper"}}).steps[0].settings), _random);
        model.sensitiveLoss();
        const Rows known = view.sensitive[0].known();
        const double direct = (product(takeRows(view.features, known), model.w1.value) -
                               takeRows(view.sensitive[0].oneHot(), known).rightCols(1))
                                  .squaredNorm();
        GV_NEAR(model.fitLoss / direct, 1, 1e-4);
    }

    void theFunnelWithACostOnItsRelease() {
        Funnel funnel{SkipNetwork(5, 7, 3, _random), SkipNetwork(3, 6, 5, _random), Weights::zeros(1, 3)};
        std::vector<Weights*> ofEncoder{&funnel.logNoise};
        std::ranges::copy(funnel.encoder.weights(), std::back_inserter(ofEncoder));
        for (SkipNetwork* network : {&funnel.encoder, &funnel.decoder})
            for (Weights* weights : network->weights())
                weights->value = _random.normal(weights->value.rows(), weights->value.cols(), 0.4F);
        const Matrix x = _random.normal(30, 5);
        const Matrix draws = _random.normal(30, 3);
        const Eigen::ArrayXf shares = _random.normal(30, 1).array().abs() / 24;
        const RowVector importance = _random.normal(1, 5).cwiseAbs();
        const Matrix cost = _random.normal(30, 8, 0.05F);
        const auto loss = [&](bool withCost) {
            FunnelPass pass(funnel, x, shares, draws);
            return pass.backward(importance, 0.7F, cost) +
                   (withCost ? pass.release().cwiseProduct(cost).sum() : 0);
        };
        for (Weights* weights : ofEncoder)
            GV_BETWEEN(gradientError(*weights, [&] { return loss(true); }), 0, tolerance);
        for (Weights* weights : funnel.decoder.weights())
            GV_BETWEEN(gradientError(*weights, [&] { return loss(false); }), 0, tolerance);
    }

    void theCostOfALeakThroughAnAttacker() {
        SkipNetwork reply(6, 8, 2, _random);
        for (Weights* weights : reply.weights())
            weights->value = _random.normal(weights->value.rows(), weights->value.cols(), 0.5F);
        const Matrix known = _random.normal(20, 2);
        const Control control{_random.normal(20, 1), {-0.4F, 0.2F}};
        const Answers people{_random.normal(20, 1).array().abs() / 20,
                             _random.normal(20, 1).array().abs() / 20};
        const Objective cost = [&](const Matrix& release, Matrix& gradient) {
            const SkipNetwork::Pass pass = reply.forward(sideBySide({known, release}));
            Matrix slope;
            const double value = leakCost(pass.out, control, people, {2, 0.7F, 0.5F, 1.5F, 0.3F}, slope);
            gradient = reply.inputSlope(pass.hidden, slope, release.cols());
            return value;
        };
        GV_BETWEEN(objectiveError(cost, _random.normal(20, 4)), 0, tolerance);
    }

    void phineInBothPresets() {
        for (const auto& study : _studies) {
            for (const bool asInPaper : {false, true}) {
                const Matrix vectors = _random.normal(study->network().graph().nodeCount(), 6);
                Autoencoder model(study->view, study->network(), vectors,
                                  {0.8F, 1.3F, 2, 1.5F, true, asInPaper, 0.3F}, _random);
                const auto loss = [&] {
                    Random noise(1, "noise");
                    model.encode(noise);
                    return model.backward(Random(1, "pairs")).total;
                };
                for (Weights* weights : model.weights())
                    GV_BETWEEN(gradientError(*weights, loss), 0, tolerance);
            }
        }
    }
};

GV_SUITE(GradientsTest);

} // namespace gv::test

#include "gradients_test.moc"
