#include "model/learn/perceptron.h"

#include "model/learn/equal_rows.h"
#include "model/learn/losses.h"
#include "model/numeric/dense.h"
#include "model/numeric/packing.h"

#include <utility>

namespace gv {

namespace {

constexpr Index batchSize = 120;

/// Trains a perceptron on one shuffled mini-batch after another. People with equal rows are taught their
/// class shares, which is the same goal with less noise.
class BatchTrainer {
public:
    BatchTrainer(const Matrix& x, const FitRequest& request, const Rows& rows,
                 std::vector<Index> hiddenWidths)
        : _x(x), _request(request), _merged(x, request.classes, rows),
          _shares(_merged.counts.array().colwise() / _merged.counts.rowwise().sum().array()),
          _random(request.seed, "perceptron"), model(allWidths(std::move(hiddenWidths)), _random) {
        model.weights().back()->value = request.classes.priors(request.train).array().log();
    }

    void step(float rate) {
        _request.progress.throwIfStopped();
        if (std::ssize(_queue) < batchSize)
            _queue = _random.shuffled(_merged.places);
        const Rows batch(_queue.end() - std::min(batchSize, std::ssize(_queue)), _queue.end());
        _queue.resize(_queue.size() - batch.size());
        model.learn(takeRows(_x, take(_merged.rows, batch)), takeRows(_shares, batch), rate);
    }

    Index distinctRows() const { return _shares.rows(); }

private:
    std::vector<Index> allWidths(std::vector<Index> widths) const {
        widths.insert(widths.begin(), _x.cols());
        widths.push_back(_request.classes.count);
        return widths;
    }

    const Matrix& _x;
    const FitRequest& _request;
    MergedRows _merged;
    Matrix _shares;
    Random _random;
    Rows _queue;

public:
    Perceptron model;
};

} // namespace

Perceptron::Perceptron(const std::vector<Index>& widths, Random& random) {
    for (std::size_t i = 1; i < widths.size(); ++i)
        _layers.push_back(
            {Weights::forLayer(widths[i - 1], widths[i], random), Weights::zeros(1, widths[i]), {}});
}

const Matrix& Perceptron::forward(const Matrix& input) {
    const Matrix* current = &input;
    for (Layer& layer : _layers) {
        multiply(layer.output, *current, layer.map.value);
        if (&layer == &_layers.back())
            layer.output.rowwise() += layer.bias.value.row(0);
        else
            activate(layer.output, layer.bias.value);
        current = &layer.output;
    }
    return _layers.back().output;
}

void Perceptron::backward(const Matrix& input, Matrix outputGradient, Matrix* inputGradient) {
    Matrix slope = std::move(outputGradient);
    for (Index i = std::ssize(_layers) - 1; i >= 0; --i) {
        Layer& layer = _layers[i];
        if (&layer == &_layers.back())
            layer.bias.gradient = slope.colwise().sum();
        else
            backActivate(slope, layer.bias.gradient, layer.output);
        multiplyTransposed(layer.map.gradient, i > 0 ? _layers[i - 1].output : input, slope);
        if (i > 0 || inputGradient != nullptr)
            slope = productWithTransposed(slope, layer.map.value);
    }
    if (inputGradient != nullptr)
        *inputGradient = std::move(slope);
}

void Perceptron::learn(const Matrix& input, const Matrix& shares, float rate) {
    backward(input, (softmax(forward(input)) - shares) / static_cast<float>(input.rows()));
    for (Layer& layer : _layers) {
        layer.map.step(rate, 1e-4F);
        layer.bias.step(rate);
    }
}

std::vector<Weights*> Perceptron::weights() {
    std::vector<Weights*> all;
    for (Layer& layer : _layers)
        all.insert(all.end(), {&layer.map, &layer.bias});
    return all;
}

FittedPerceptron Perceptron::fitted() const {
    FittedPerceptron model;
    for (const Layer& layer : _layers)
        model.layers.push_back({layer.map.value, layer.bias.value});
    return model;
}

Matrix FittedPerceptron::logits(Matrix x) const {
    for (const LinearMap& layer : layers)
        x = &layer == &layers.back() ? layer(x) : Matrix(layer(x).cwiseMax(0));
    return x;
}

void fields(Fields& f, FittedPerceptron& model) {
    f("layers", model.layers);
}

FittedPerceptron fitPerceptron(const Matrix& x, const FitRequest& request) {
    constexpr int mostRounds = 120;
    constexpr int patience = 8;
    constexpr int mostSlowdowns = 2;
    const Fold split =
        stratifiedFolds(request.classes, request.train, 10, Random(request.seed, "stopping")).front();
    const Matrix heldInput = takeRows(x, split.held);
    const Classes heldClasses = request.classes.subset(split.held);
    const Rows heldRows = allRows(heldInput.rows());
    BatchTrainer trainer(x, request, split.train, {64, 32});
    // A round is about an epoch, but long enough to learn from on small data and short enough on large.
    const Index batchesPerRound =
        std::clamp<Index>(std::min(std::ssize(split.train), 3 * trainer.distinctRows()) / batchSize, 10, 400);

    Perceptron& model = trainer.model;
    Perceptron best = model;
    double bestLoss = std::numeric_limits<double>::infinity();
    float rate = 0.004F;
    bool gained = false;

    for (int round = 0, stale = 0, slowdowns = 0; round < mostRounds; ++round) {
        for (Index batch = 0; batch < batchesPerRound; ++batch)
            trainer.step(rate);
        const double loss = crossEntropy(model.forward(heldInput), heldClasses.of, heldRows);
        if (loss < bestLoss - 1e-4) {
            bestLoss = loss;
            best = model;
            stale = 0;
            gained = true;
            continue;
        }
        // A flat loss may yet fall. One that has risen over a long round shows learning by heart.
        stale += batchesPerRound > 25 && loss > 1.01 * bestLoss ? 2 : 1;
        if (stale >= (slowdowns == 0 ? patience : patience / 2)) {
            // Where a lower rate has found nothing, a yet lower one will not.
            if (++slowdowns > mostSlowdowns || !std::exchange(gained, false))
                break;
            model = best;
            rate /= 4;
            stale = 0;
        }
    }
    return best.fitted();
}

Matrix fitPredictPerceptron(const Matrix& x, const FitRequest& request) {
    return softmax(fitPerceptron(x, request).logits(takeRows(x, request.query)));
}

Matrix fitPredictLongPerceptron(const Matrix& x, const FitRequest& request) {
    const int steps =
        std::clamp(static_cast<int>(request.train.size()) * 3 / 2, 100, x.cols() > 128 ? 500 : 2000);
    BatchTrainer trainer(x, request, request.train, {96});
    for (int step = 0; step < steps; ++step)
        trainer.step(0.006F * settlingFactor(step, steps));
    // Tempered, as it grows so sure that its probabilities would round to 0 and 1.
    return softmax(0.3F * trainer.model.forward(takeRows(x, request.query)));
}

} // namespace gv
