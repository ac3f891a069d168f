#include "model/methods/phine/autoencoder.h"
#include "model/methods/phine/regularisation.h"

namespace gv {
namespace {

Release trainSanitized(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const Graph& graph = view.network->graph();
    Random secret = view.secretNoise("sanitize " + settings.text());
    const auto unlessRemoved = [&](Edge edge) {
        return secret.uniform() < settings.number("removed") ? std::nullopt : std::optional(edge);
    };
    const Network network(graph.mapped(graph.nodeCount(), unlessRemoved), view.people());
    const Matrix vectors = firstStageVectors(view, network.graph(), settings.number("mu"), progress);
    const AutoencoderOptions options{.asInPaper = settings.paperPreset,
                                     .epochs = settings.whole("epochs"),
                                     .rate = settings.number("rate")};
    return {trainAutoencoder(view, network, vectors, options, secret, progress), {}};
}

} // namespace

Method sanitizeMethod() {
    return {
        .key = "sanitize",
        .label = Text::tr("Sanitised graph"),
        .help = Text::tr(
            "PHINE's baseline: removes links at random, then trains the same autoencoder with no attacker."),
        .parameters = {{.key = "removed",
                        .label = Text::tr("Links removed"),
                        .help = Text::tr("The share of the links that is removed."),
                        .highest = 0.99,
                        .defaultValue = 0.3},
                       muParameter(),
                       epochsParameter(300),
                       rateParameter(0.003)},
        .train = trainSanitized,
        .hasPaperPreset = true,
        .paperKeepsTaskTexts = true};
}

} // namespace gv
