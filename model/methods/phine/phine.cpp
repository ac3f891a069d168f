#include "model/data/release.h"
#include "model/learn/training_watch.h"
#include "model/methods/phine/autoencoder.h"
#include "model/methods/phine/regularisation.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

/// By μ.
using FirstStageKey = MemoKey<struct FirstStageTag, Matrix, float>;

struct PhineMap {
    double mu = 0;
    GraphEncoder encoder;
};

void fields(Fields& f, PhineMap& map) {
    f("mu", map.mu)("encoder", map.encoder);
}

Matrix applyPhine(const QCborValue& stored, const TrainingView& view, const Rows& rows,
                  const Progress& progress) {
    const auto map = unpacked<PhineMap>(stored);
    const Matrix vectors =
        firstStageVectors(view, view.network->graph(), static_cast<float>(map.mu), progress);
    return takeRows(map.encoder(*view.network, vectors,
                                view.secretNoise("phine " + digestOf(map.encoder.second).toHex())),
                    rows);
}

Release trainPhine(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const AutoencoderOptions options{.linkWeight = settings.number("link"),
                                     .utilityWeight = settings.number("utility"),
                                     .attackerWeight = settings.number("attacker"),
                                     .priorWeight = settings.number("prior"),
                                     .usesSensitive = true,
                                     .asInPaper = settings.paperPreset,
                                     .noise = settings.number("noise"),
                                     .epochs = settings.whole("epochs"),
                                     .rate = settings.number("rate")};
    const float mu = settings.number("mu");
    const auto vectors = previewMemo(progress).get(
        FirstStageKey(mu), [&] { return firstStageVectors(view, view.network->graph(), mu, progress); });
    PhineMap map{mu};
    Matrix release = trainAutoencoder(view, *view.network, *vectors, options,
                                      view.secretNoise("phine " + settings.text()), progress, &map.encoder);
    return {.vectors = std::move(release), .transforms = {{pack(map)}}};
}

Parameter lossWeight(const QString& key, const QString& label, const QString& help, double defaultValue,
                     std::vector<double> searched = {}) {
    return {.key = key,
            .label = label,
            .help = help,
            .highest = 100,
            .defaultValue = defaultValue,
            .scale = Scale::Logarithmic,
            .inPaper = 1,
            .searched = std::move(searched)};
}

} // namespace

Method phineMethod() {
    return {.key = "phine",
            .label = Text::tr("PHINE"),
            .help = Text::tr("Spreads text vectors over the network, then trains a graph autoencoder against "
                             "an attacker (de Oliveira et al. 2021)."),
            .parameters = {lossWeight("attacker", Text::tr("Attacker weight"),
                                      Text::tr("How hard the embedding works to fool the built-in attacker."),
                                      1, {0.3, 1, 10}),
                           lossWeight("utility", Text::tr("Utility weight"),
                                      Text::tr("How much the embedding is shaped for the task."), 1),
                           lossWeight("link", Text::tr("Link weight"),
                                      Text::tr("How well the embedding must give back the network."), 1),
                           lossWeight("prior", Text::tr("Prior weight"),
                                      Text::tr("How closely the codes must follow a Gaussian."), 0.1),
                           muParameter(),
                           {.key = "noise",
                            .label = Text::tr("Noise"),
                            .help = Text::tr(
                                "Noise on the codes, so that the secret cannot hide in faint directions."),
                            .highest = 3,
                            .defaultValue = 0.2,
                            .advanced = true,
                            .inPaper = 0},
                           epochsParameter(300),
                           rateParameter(0.003)},
            .train = trainPhine,
            .apply = applyPhine,
            .protects = true,
            .hasPaperPreset = true,
            .paperKeepsTaskTexts = true,
            .live = true};
}

} // namespace gv
