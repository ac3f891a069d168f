#include "model/learn/perceptron.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"

namespace gv {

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

void Perceptron::step(float rate, float decay) {
    for (Layer& layer : _layers) {
        layer.map.step(rate, decay);
        layer.bias.step(rate);
    }
}

std::vector<Weights*> Perceptron::weights() {
    std::vector<Weights*> all;
    for (Layer& layer : _layers)
        all.insert(all.end(), {&layer.map, &layer.bias});
    return all;
}

Matrix guessByPerceptron(const Matrix& x, const Lesson& lesson) {
    constexpr Index batchSize = 120;
    constexpr int mostRounds = 120;
    constexpr int patience = 8;
    constexpr int mostSlowdowns = 2;
    Random random(lesson.seed, "perceptron");
    const Fold split =
        stratifiedFolds(lesson.classes, lesson.train, 10, Random(lesson.seed, "stopping")).front();
    const Matrix heldInput = takeRows(x, split.held);
    const Classes heldClasses = lesson.classes.subset(split.held);
    const Rows heldRows = allRows(heldInput.rows());
    // A round is about an epoch, but long enough to learn from on small data and short enough on large.
    const Index batchesPerRound = std::clamp<Index>(std::ssize(split.train) / batchSize, 10, 400);

    Perceptron model({x.cols(), 64, 32, lesson.classes.count}, random);
    model.weights().back()->value = lesson.classes.priors(lesson.train).array().log();
    Perceptron best = model;
    double bestLoss = std::numeric_limits<double>::infinity();
    float rate = 0.004F;
    Rows queue;
    Matrix slope;
    for (int round = 0, stale = 0, slowdowns = 0; round < mostRounds; ++round) {
        for (Index batch = 0; batch < batchesPerRound; ++batch) {
            lesson.progress.throwIfStopped();
            if (std::ssize(queue) < batchSize)
                queue = random.shuffled(split.train);
            const Rows rows(queue.end() - std::min(batchSize, std::ssize(queue)), queue.end());
            queue.resize(queue.size() - rows.size());
            const Matrix input = takeRows(x, rows);
            crossEntropy(model.forward(input), take(lesson.classes.of, rows), allRows(input.rows()), &slope);
            model.backward(input, slope);
            model.step(rate, 1e-4F);
        }
        const double loss = crossEntropy(model.forward(heldInput), heldClasses.of, heldRows);
        if (loss < bestLoss - 1e-4) {
            bestLoss = loss;
            best = model;
            stale = 0;
        } else if (++stale == (slowdowns == 0 ? patience : patience / 2)) {
            if (++slowdowns > mostSlowdowns)
                break;
            model = best;
            rate /= 4;
            stale = 0;
        }
    }
    return softmax(best.forward(takeRows(x, lesson.query)));
}

} // namespace gv
