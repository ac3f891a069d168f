#include "model/methods/baselines/classifiers.h"

#include "model/learn/metrics.h"
#include "model/numeric/linear.h"
#include "model/numeric/packing.h"

namespace gv {
namespace {

/// The disclosed classes, and the likeliest for everyone else, as features.
Matrix completedColumn(const Classes& column, const Matrix& logits) {
    Classes completed{likeliestClasses(logits), column.count};
    for (const int row : column.known())
        completed.of[row] = column.of[row];
    return standardised(completed.oneHot().rightCols(column.count - 1));
}

struct ClassifierMap {
    int hiddenWidth = 0;
    /// Empty if the sensitive values were among the features.
    std::vector<Matrix> weights;
};

void fields(Fields& f, ClassifierMap& map) {
    f("hidden_width", map.hiddenWidth)("weights", map.weights);
}

Matrix applyClassifier(Architecture architecture, const QCborValue& stored, const TrainingView& view,
                       const Rows& rows, const Progress& /*progress*/) {
    const auto map = unpacked<ClassifierMap>(stored);
    if (map.weights.empty())
        throw InputError(
            Text::tr("This run read the sensitive values themselves, so it cannot place new people."));
    Random unused(0, "gcn");
    const auto model = architecture(
        {*view.network, view.features, map.hiddenWidth, static_cast<int>(map.weights.back().cols())}, unused);
    const std::vector<Weights*> weights = model->weights();
    expectPacked(weights.size() == map.weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        expectPacked(weights[i]->value.rows() == map.weights[i].rows() &&
                     weights[i]->value.cols() == map.weights[i].cols());
        weights[i]->value = map.weights[i];
    }
    model->predict(0, std::nullopt);
    return takeRows(model->hidden(), rows);
}

Release trainClassifier(Architecture architecture, const TrainingView& view, const Settings& settings,
                        const Progress& progress) {
    GcnOptions options{.epochs = settings.whole("epochs"), .rate = settings.number("rate")};
    if (settings.values.contains("hidden")) {
        options.hiddenWidth = settings.whole("hidden");
        options.dropout = settings.number("dropout");
    }
    Release release;
    Matrix widened;
    for (const Classes& column : settings.whole("infer") == 1 ? view.sensitive : std::vector<Classes>()) {
        if (column.count < 2)
            throw InputError(Text::tr(
                "The sensitive values cannot be inferred unless two or more classes are disclosed."));
        const Matrix& logits = release.sensitiveLogits.emplace_back(
            inferSensitive(architecture, view, view.features, column, options, progress));
        widened = sideBySide({widened.size() > 0 ? widened : view.features, completedColumn(column, logits)});
    }
    if (widened.size() > 0)
        release.notes << Text::tr("The sensitive values, disclosed or inferred, were among the features.");
    GcnOutput output =
        trainNodeModel(architecture, *view.network, widened.size() > 0 ? widened : view.features, view.task,
                       view.taskRows, options, view.seed, progress);
    release.vectors = std::move(output.hidden);
    release.taskLogits = std::move(output.logits);
    release.transforms = {{pack(ClassifierMap{static_cast<int>(options.hiddenWidth),
                                              widened.size() > 0 ? std::vector<Matrix>() : output.weights})}};
    return release;
}

} // namespace

Matrix inferSensitive(Architecture architecture, const TrainingView& view, const Matrix& features,
                      const Classes& column, GcnOptions options, const Progress& progress) {
    options.epochs = 200;
    return trainNodeModel(architecture, *view.network, features, column, {column.known(), {}}, options,
                          view.seed + 1, progress.silent())
        .logits;
}

Method classifierMethod(const QString& key, const QString& label, const QString& help,
                        Architecture architecture, std::vector<Parameter> parameters) {
    parameters.push_back({.key = "infer",
                          .label = Text::tr("Use the sensitive values"),
                          .help = Text::tr("At 1, unknown sensitive values are inferred and all become "
                                           "features, as for DP-GCN's baselines."),
                          .scale = Scale::Integer,
                          .advanced = true});
    return {.key = key,
            .label = label,
            .help = help,
            .parameters = std::move(parameters),
            .train = std::bind_front(trainClassifier, architecture),
            .apply = std::bind_front(applyClassifier, architecture),
            .needsTask = true,
            .hasPaperPreset = true};
}

} // namespace gv
