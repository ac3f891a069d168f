#include "model/methods/dp_gcn/dp_gcn.h"

#include "model/learn/losses.h"
#include "model/learn/training_watch.h"
#include "model/numeric/dense.h"
#include "model/numeric/linear.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

using WhiteningKey = MemoKey<struct WhiteningTag, PrincipalAxes>;

constexpr Index mostComponents = 256;
constexpr float weightDecay = 1e-5F;
constexpr float keepWeight = 0.02F;
constexpr int sensitiveStepsPerEpoch = 3;
/// A resumed preview only comes near a full run, so small data is trained in full.
constexpr Index mostValuesPreviewedInFull = 100'000;
constexpr int resumedPercent = 12;
/// At the full rate, Adam's first steps would throw a resumed model far off.
constexpr float resumedRateShare = 0.1F;

/// Returns the GCN's logits. Under the paper's preset, they and W2 are those of the least validation loss.
Matrix trainModel(DpGcn& model, const TrainingView& view, const DpGcnOptions& options, Random& random,
                  const std::function<Matrix()>& release, const Progress& progress) {
    Matrix bestLogits;
    Matrix bestMap;
    double bestLoss = HUGE_VAL;
    std::vector<Weights*> weights = model.gcn.weights();
    weights.insert(weights.end(), {&model.w1, &model.w2});
    const int epochs = view.features.size() > mostValuesPreviewedInFull
                           ? resumeTraining(progress, weights, options.epochs, resumedPercent)
                           : options.epochs;
    const float dropout = options.dropout;
    const bool paper = options.paperPreset;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const float rate = options.rate * (epochs < options.epochs ? resumedRateShare : 1) *
                           (paper ? 1 : settlingFactor(epoch, epochs));
        for (int step = 0; step < (paper ? 1 : sensitiveStepsPerEpoch); ++step) {
            model.sensitiveLoss();
            model.w1.step(rate);
        }
        model.releaseLoss(dropout, static_cast<std::uint32_t>(random.next()));
        model.w2.step(rate);
        // Algorithm 1 lets the GCN see the new W2. The default saves that pass.
        if (paper)
            model.releaseLoss(dropout, static_cast<std::uint32_t>(random.next()));
        model.gcn.step(paper ? rate : rate / 2, weightDecay);
        reportEpoch(progress,
                    {epoch,
                     {{Text::tr("Task"), model.taskLoss},
                      {Text::tr("Sensitive fit"), model.fitLoss},
                      {Text::tr("Overlap"), model.overlap}}},
                    epochs);
        showRelease(progress, epoch, epochs, release);
        if (paper ? !isCheckedEpoch(epoch, epochs) : epoch + 1 < epochs)
            continue;
        const Matrix& logits = model.gcn.forward(product(model.w2.value, model.gcn.first.value));
        if (const double loss = crossEntropy(logits, view.task.of, view.taskRows.held); !(loss > bestLoss)) {
            bestLoss = loss;
            bestLogits = logits;
            bestMap = model.w2.value;
        }
    }
    keepForResuming(progress, weights);
    model.w2.value = bestMap;
    return bestLogits;
}

struct DpGcnMap {
    /// Empty under the paper's preset.
    PrincipalAxes whitening;
    Matrix w2;
    double noise = 0;

    Matrix input(const Matrix& features) const {
        return whitening.mean.size() > 0 ? whitening.whiten(features) : features;
    }

    Matrix release(const Matrix& x, Random secret) const {
        Matrix vectors = product(x, w2);
        // A direction that W2 has only shrunk can be scaled up again. Noise makes the loss final.
        if (noise > 0)
            vectors += secret.normal(vectors.rows(), vectors.cols(), static_cast<float>(noise));
        if (whitening.mean.size() > 0)
            vectors *= whitening.deviations.cast<float>().asDiagonal();
        return vectors;
    }
};

void fields(Fields& f, DpGcnMap& map) {
    f("whitening", map.whitening)("w2", map.w2)("noise", map.noise);
}

Matrix applyDpGcn(const QCborValue& stored, const TrainingView& view, const Rows& rows, const Progress&) {
    const auto map = unpacked<DpGcnMap>(stored);
    return map.release(map.input(takeRows(view.features, rows)),
                       view.secretNoise("dp-gcn " + digestOf(map.w2)));
}

Release trainDpGcn(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const DpGcnOptions options(settings);
    // W2 ⊥ W1 removes the correlation with S only if X is white, so the default whitens it.
    DpGcnMap map{.noise = options.noise};
    if (!options.paperPreset)
        map.whitening = *previewMemo(progress).get(WhiteningKey(), [&] {
            return principalAxes(view.features, mostComponents, negligibleDeviation, progress);
        });
    const Matrix x = map.input(view.features);
    Random random(view.seed, "dp-gcn");
    DpGcn model(view, x, options, random);
    const auto release = [&, secret = view.secretNoise("dp-gcn " + settings.text())] {
        map.w2 = model.w2.value;
        return map.release(x, secret);
    };
    const Matrix logits = trainModel(model, view, options, random, release, progress);
    return {release(),
            {Text::tr("The \"DP\" of DP-GCN is not differential privacy, and gives no such guarantee.")},
            logits,
            {},
            {{pack(map)}}};
}

} // namespace

DpGcn::DpGcn(const TrainingView& view, const Matrix& x, const DpGcnOptions& options, Random& random)
    : _view(view), _spreadInput(view.network->spread(x)), _alpha(options.alpha), _beta(options.beta),
      _gamma(options.gamma), _keep(options.paperPreset ? 0 : keepWeight),
      gcn(*view.network, _spreadInput, options.hidden, view.task.count, random) {
    Index targets = 0;
    for (const Classes& column : view.sensitive) {
        const Rows disclosed = column.known();
        Matrix xk = takeRows(x, disclosed);
        Matrix sk = takeRows(column.oneHot(), disclosed).rightCols(column.count == 2 ? 1 : column.count);
        if (!options.paperPreset) {
            // Means in place of sums, so that α and β weigh alike on any number of people and any class
            // balance.
            const float scale = 1 / std::sqrt(static_cast<float>(disclosed.size()));
            xk = scale * centred(xk);
            sk = scale * standardised(sk);
        }
        _moments.push_back({transposedProduct(xk, xk), transposedProduct(xk, sk), sk.squaredNorm()});
        targets += sk.cols();
    }
    const Index width = x.cols();
    w1 = options.paperPreset ? Weights(random.normal(width, targets)) : Weights::zeros(width, targets);
    w2 = Weights(options.paperPreset ? random.normal(width, width) : Matrix::Identity(width, width));
}

double DpGcn::sensitiveLoss() {
    const Matrix shared = transposedProduct(w2.value, w1.value);
    overlap = shared.squaredNorm();
    w1.gradient = 2 * _beta * product(w2.value, shared);
    fitLoss = 0;
    Index first = 0;
    for (const Moments& moments : _moments) {
        const auto map = w1.value.middleCols(first, moments.cross.cols());
        const Matrix miss = product(moments.gram, map) - moments.cross;
        fitLoss += map.cwiseProduct(miss - moments.cross).sum() + moments.squares;
        w1.gradient.middleCols(first, map.cols()) += 2 * _alpha * miss;
        first += map.cols();
    }
    return _alpha * fitLoss + _beta * overlap;
}

double DpGcn::releaseLoss(float dropout, std::uint32_t dropoutKey) {
    // Ã(X·W2)W⁰ = (ÃX)(W2·W⁰): folding W2 into the first layer avoids an n×d×d product.
    gcn.forward(product(w2.value, gcn.first.value), dropout, dropoutKey);
    taskLoss = gcn.backward(_view.task, _view.taskRows.train);
    const Matrix foldedSlope = gcn.first.gradient;
    multiplyTransposed(gcn.first.gradient, w2.value, foldedSlope);

    const Matrix shared = transposedProduct(w1.value, w2.value);
    const Matrix drift = w2.value - Matrix::Identity(w2.value.rows(), w2.value.cols());
    overlap = shared.squaredNorm();
    w2.gradient = 2 * _beta * product(w1.value, shared) +
                  _gamma * productWithTransposed(foldedSlope, gcn.first.value) + 2 * _keep * drift;
    return _beta * overlap + _gamma * taskLoss + _keep * drift.squaredNorm();
}

Method dpGcnMethod() {
    return {.key = "dp-gcn",
            .label = Text::tr("DP-GCN"),
            .help = Text::tr(
                "Learns the directions that predict the sensitive column, and releases the features at right "
                "angles to them. It hinders linear attackers only. \"DP\" is not differential privacy."),
            .parameters =
                {{.key = "alpha",
                  .label = Text::tr("α  Find the sensitive part"),
                  .help = Text::tr("How closely the sensitive directions are fitted."),
                  .highest = 100,
                  .defaultValue = 1,
                  .scale = Scale::Logarithmic},
                 {.key = "beta",
                  .label = Text::tr("β  Remove it"),
                  .help = Text::tr("How strictly the release avoids those directions."),
                  .highest = 100,
                  .defaultValue = 5,
                  .scale = Scale::Logarithmic,
                  .searched = {0.5, 5, 50}},
                 {.key = "gamma",
                  .label = Text::tr("γ  Keep the task"),
                  .help = Text::tr("How much the task shapes the release."),
                  .highest = 100,
                  .defaultValue = 1,
                  .scale = Scale::Logarithmic},
                 {.key = "noise",
                  .label = Text::tr("Noise"),
                  .help = Text::tr(
                      "Drowns the directions that were shrunk, so that they cannot be scaled up again."),
                  .highest = 3,
                  .defaultValue = 0.1,
                  .advanced = true,
                  .inPaper = 0},
                 epochsParameter(200, 300),
                 rateParameter(0.02, 0.001),
                 hiddenParameter(),
                 dropoutParameter()},
            .train = trainDpGcn,
            .apply = applyDpGcn,
            .needsTask = true,
            .protects = true,
            .hasPaperPreset = true,
            .live = true};
}

} // namespace gv
