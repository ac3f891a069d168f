#include "model/run/paper_protocol.h"

#include "model/learn/losses.h"
#include "model/methods/baselines/classifiers.h"

namespace gv {
namespace {

void addAccuracy(Metrics& metrics, const QString& key, const Matrix& logits, const Classes& truth,
                 const Classes& seen, const Rows& among) {
    // A view numbers only the classes that it was shown.
    std::vector<int> trueClass(seen.count);
    for (const int row : seen.known())
        trueClass[seen.of[row]] = truth.of[row];
    const Rows rows = truth.knownAmong(among);
    metrics[key] =
        scorePredictions(take(trueClass, likeliestClasses(takeRows(logits, rows))), truth.subset(rows))
            .accuracy;
    metrics[key + "_majority"] = truth.majorityShare(rows);
}

} // namespace

Metrics measureAsInDpGcn(const Run& run, const Progress& progress) {
    const Study& study = *run.study;
    const TrainingView& view = study.view;
    const Release& release = *run.release;
    const GcnOptions options{.epochs = 300, .rate = 0.001F};
    Metrics metrics;
    if (study.task) {
        const Matrix logits = release.taskLogits.size() > 0
                                  ? release.taskLogits
                                  : trainNodeModel(makeGcn, *view.network, release.vectors, view.task,
                                                   view.taskRows, options, view.seed, progress)
                                        .logits;
        addAccuracy(metrics, "paper_accuracy", logits, study.task->classes, view.task,
                    study.rowsIn(Part::Test));
        metrics["paper_validation_loss"] = crossEntropy(logits, view.task.of, view.taskRows.held);
    }
    const bool protects = std::any_of(run.recipe.steps.begin(), run.recipe.steps.end(),
                                      [](const Step& step) { return step.method->protects; });
    if (release.sensitiveLogits.empty() && !protects)
        return metrics;
    const Matrix attack =
        release.sensitiveLogits.empty()
            ? inferSensitive(makeGcn, view, release.vectors, view.sensitive[0], options, progress)
            : release.sensitiveLogits[0];
    addAccuracy(metrics, "paper_attack", attack, study.sensitive[0].classes, view.sensitive[0],
                rowsWhere(study.rowsIn(Part::Train), [&](int row) { return !study.disclosed[row]; }));
    return metrics;
}

} // namespace gv
