#include "model/methods/phine/regularisation.h"

namespace gv {

Method knnHnMethod() {
    return {.key = "knn-hn",
            .label = Text::tr("kNN-HN (no protection)"),
            .help = Text::tr("PHINE's first stage alone: vectors spread over the network."),
            .parameters = {muParameter()},
            .train =
                [](const TrainingView& view, const Settings& settings, const Progress& progress) {
                    return Release{
                        firstStageVectors(view, view.network->graph(), settings.number("mu"), progress)
                            .topRows(view.people()),
                        {}};
                },
            .hasPaperPreset = true,
            .paperKeepsTaskTexts = true};
}

} // namespace gv
