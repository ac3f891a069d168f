#include "model/learn/gcn.h"
#include "model/methods/method.h"

namespace gv {
namespace {

Release trainPlainGcn(const TrainingView& view, const Settings& settings, const Progress& progress) {
    const GcnOptions options{.epochs = settings.whole("epochs"),
                             .hiddenWidth = settings.whole("hidden"),
                             .rate = settings.number("rate"),
                             .dropout = settings.number("dropout")};
    const Matrix input = view.network->spread(view.features);
    return {trainGcn(*view.network, input, view.task, view.taskRows, options, view.seed, progress).hidden,
            {}};
}

} // namespace

Method gcnMethod() {
    return {.key = "gcn",
            .label = Text::tr("GCN (no protection)"),
            .help =
                Text::tr("The hidden layer of a graph convolutional network that is trained for the task."),
            .parameters = {epochsParameter(200, 300), rateParameter(0.01, 0.001), hiddenParameter(),
                           dropoutParameter()},
            .train = trainPlainGcn,
            .needsTask = true,
            .hasPaperPreset = true};
}

} // namespace gv
