#include "model/learn/node_model.h"

#include "model/learn/losses.h"
#include "model/learn/training_watch.h"

namespace gv {

void NodeModel::step(float rate, float decay) {
    for (Weights* each : weights())
        each->step(rate, decay);
}

GcnOutput trainNodeModel(NodeModel& model, const Classes& classes, const Fold& split,
                         const GcnOptions& options, Random& random, const Progress& progress) {
    model.weights().back()->value = classes.priors(split.train).array().log();
    GcnOutput best;
    double bestLoss = std::numeric_limits<double>::infinity();
    int stale = 0;
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        model.predict(options.dropout, static_cast<std::uint32_t>(random.next()));
        EpochLosses losses{epoch, {{Text::tr("Task"), model.backward(classes, split.train)}}};
        model.step(options.rate, options.decay);
        if (isCheckedEpoch(epoch, options.epochs)) {
            const Matrix& logits = model.predict(0, std::nullopt);
            const double loss =
                crossEntropy(logits, classes.of, split.held.empty() ? split.train : split.held);
            losses.terms.emplace_back(Text::tr("Validation"), loss);
            stale = loss < bestLoss ? 0 : stale + 1;
            if (stale == 0) {
                bestLoss = loss;
                best.hidden = model.hidden();
                best.logits = logits;
                best.weights.clear();
                for (const Weights* each : model.weights())
                    best.weights.push_back(each->value);
            }
        }
        reportEpoch(progress, losses, options.epochs);
        showRelease(progress, epoch, options.epochs, [&] { return best.hidden; });
        if (options.patience > 0 && stale >= options.patience)
            break;
    }
    return best;
}

GcnOutput trainNodeModel(Architecture architecture, const Network& network, const Matrix& features,
                         const Classes& classes, const Fold& split, const GcnOptions& options,
                         std::uint64_t seed, const Progress& progress) {
    Random random(seed, "gcn");
    const auto model = architecture({network, features, options.hiddenWidth, classes.count}, random);
    return trainNodeModel(*model, classes, split, options, random, progress);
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
