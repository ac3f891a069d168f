#include "model/learn/gcn.h"

#include "model/learn/losses.h"
#include "model/numeric/dense.h"

namespace gv {

Gcn::Gcn(const Network& network, const Matrix& spreadInput, Index hiddenWidth, int classCount, Random& random)
    : first(Weights::forLayer(spreadInput.cols(), hiddenWidth, random)),
      firstBias(Weights::zeros(1, hiddenWidth)), second(Weights::forLayer(hiddenWidth, classCount, random)),
      secondBias(Weights::zeros(1, classCount)), _network(network), _input(spreadInput) {}

const Matrix& Gcn::forward(const Matrix& firstMap, float dropout, std::uint32_t dropoutKey) {
    _dropout = dropout;
    multiply(_hidden, _input, firstMap);
    activate(_hidden, firstBias.value, dropout, dropoutKey);
    multiply(_messages, _hidden, second.value);
    _network.spread(_logits, _messages);
    _logits.rowwise() += secondBias.value.row(0);
    return _logits;
}

double Gcn::backward(const Classes& classes, const Rows& rows) {
    const double loss = crossEntropy(_logits, classes.of, rows, &_logitSlope);
    secondBias.gradient = _logitSlope.colwise().sum();
    _network.spread(_messages, _logitSlope);
    multiplyTransposed(second.gradient, _hidden, _messages);
    multiply(_hiddenSlope, _messages, Matrix(second.value.transpose()));
    backActivate(_hiddenSlope, firstBias.gradient, _hidden, _dropout);
    multiplyTransposed(first.gradient, _input, _hiddenSlope);
    return loss;
}

void Gcn::step(float rate, float decay) {
    for (Weights* weights : {&first, &firstBias, &second, &secondBias})
        weights->step(rate, decay);
}

GcnOutput trainGcn(const Network& network, const Matrix& spreadInput, const Classes& classes,
                   const Fold& split, const GcnOptions& options, std::uint64_t seed,
                   const Progress& progress) {
    constexpr int epochsPerCheck = 5;
    Random random(seed, "gcn");
    Gcn model(network, spreadInput, options.hiddenWidth, classes.count, random);
    model.secondBias.value = classes.priors(split.train).array().log();
    GcnOutput best;
    double bestLoss = std::numeric_limits<double>::infinity();
    int stale = 0;
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        model.forward(model.first.value, options.dropout, static_cast<std::uint32_t>(random.next()));
        EpochLosses losses{epoch, {{Text::tr("Task"), model.backward(classes, split.train)}}};
        model.step(options.rate, options.decay);
        if ((options.epochs - 1 - epoch) % epochsPerCheck == 0) {
            const Matrix& logits = model.forward(model.first.value);
            const double loss =
                crossEntropy(logits, classes.of, split.held.empty() ? split.train : split.held);
            losses.terms.emplace_back(Text::tr("Validation"), loss);
            stale = loss < bestLoss ? 0 : stale + 1;
            if (stale == 0) {
                bestLoss = loss;
                best.hidden = model.hidden();
                best.logits = logits;
            }
        }
        reportEpoch(progress, losses, options.epochs);
        if (options.patience > 0 && stale >= options.patience)
            break;
    }
    return best;
}

Matrix guessByGcn(const Network& network, const Matrix& spreadInput, const Lesson& lesson) {
    const Fold split =
        stratifiedFolds(lesson.classes, lesson.train, 8, Random(lesson.seed, "stopping")).front();
    const GcnOptions options{.epochs = 100, .rate = 0.03F, .dropout = 0.1F, .decay = 1e-4F, .patience = 4};
    const GcnOutput output =
        trainGcn(network, spreadInput, lesson.classes, split, options, lesson.seed, lesson.progress);
    return softmax(takeRows(output.logits, lesson.query));
}

void reportEpoch(const Progress& progress, const EpochLosses& losses, int epochs) {
    for (const auto& [name, value] : losses.terms)
        if (!std::isfinite(value))
            throw InputError(fill(Text::tr("Training diverged: the loss %1 overflowed in epoch %2. Lower the "
                                           "learning rate or that loss's weight."),
                                  quoted(name), losses.epoch + 1));
    progress.report(Text::tr("Training"), (losses.epoch + 1.0) / epochs);
    if (progress.onEpoch)
        progress.onEpoch(losses);
}

} // namespace gv
