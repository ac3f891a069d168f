#include "model/study/recipient_view.h"

#include "model/base/error.h"
#include "model/study/known_columns.h"

namespace gv {

void describeRecipient(Study& study) {
    const StudyPlan& plan = study.plan;
    TrainingView& view = study.view;
    // Only for its check of the names.
    knownNames(study, plan.recipient.known.value_or(QStringList()));
    if (plan.recipient.getsTask && !study.task)
        throw UsageError(Text::tr("There is no task, so there are no labels to send."));

    const Recipient recipient = plan.madeFor.value_or(plan.recipient);
    QStringList told = knownNames(study, plan.fittedFor.value_or(recipient.known.value_or(QStringList())));
    const QStringList tasks = study.taskNames();
    view.recipient = {
        .inferenceLimit = recipient.limits.value("inference", defaultInferenceLimit),
        .getsLabels = recipient.getsTask,
        .isDeclared = !told.isEmpty() || (recipient.known && recipient.known->isEmpty()),
        .knowsLabels = std::ranges::any_of(tasks, [&](const QString& task) { return told.contains(task); })};
    told.removeIf([features = featureNames(study)](const QString& name) { return !features.contains(name); });
    view.recipientKnows = encodeKnown(study, told);

    QStringList needed;
    for (const QString& name : plan.needed)
        needed << study.dataset->column(name).name;
    view.columns.clear();
    view.needed.clear();
    for (const FeatureBlock& block : featureBlocks(study)) {
        view.columns.push_back({block.begin, block.width});
        if (needed.contains(block.name))
            view.needed.push_back(view.columns.back());
    }
}

} // namespace gv
