#include "model/run/run.h"

#include "model/audit/id_order.h"
#include "model/audit/row_evidence.h"
#include "model/io/vectors/embedding_file.h"
#include "model/learn/training_watch.h"
#include "model/methods/registry.h"
#include "model/numeric/linear.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace gv {
namespace {

/// By the digests of the step's input and of what the recipient knows, the recipient, its method and its
/// settings.
using StepKey = MemoKey<struct StepTag, Release, QByteArray, RecipientView, Step>;

void appendEpoch(std::vector<LossCurve>& curves, const EpochLosses& epoch) {
    if (epoch.epoch == 0)
        curves.clear();
    curves.resize(epoch.terms.size());
    for (std::size_t term = 0; term < curves.size(); ++term) {
        curves[term].name = epoch.terms[term].first;
        curves[term].values.push_back(static_cast<float>(epoch.terms[term].second));
    }
}

Release makeRelease(const Study& study, const Recipe& recipe, const Progress& progress) {
    Release release;
    if (!recipe.embeddingFile.isEmpty()) {
        release = readEmbedding(*study.dataset, recipe.embeddingFile, progress);
        release.unmatched =
            release.unmatched && !areTiedToPeople(study, allRows(study.people()), release.vectors, progress);
        release.input = recipe.steps.empty() ? Matrix() : release.vectors;
    }
    for (const Step& step : recipe.steps) {
        const auto train = [&] {
            // Only a lone step is resumed, since an earlier one is kept for real runs.
            TrainingWatch watch = progress.watch != nullptr && step.settings.values.contains("epochs")
                                      ? *progress.watch
                                      : TrainingWatch();
            if (recipe.steps.size() > 1 || !recipe.embeddingFile.isEmpty())
                watch.warm = nullptr;
            std::vector<LossCurve> losses;
            const auto onEpoch = [&](const EpochLosses& epoch) {
                appendEpoch(losses, epoch);
                if (progress.onEpoch)
                    progress.onEpoch(epoch);
            };
            const Progress watched{progress.stop, progress.onStage, onEpoch, &watch};
            const bool isFirst = release.vectors.size() == 0;
            const Scaler scaler = isFirst ? Scaler() : fitScaler(release.vectors);
            Release made = isFirst ? runMethod(*step.method, study.view, step.settings, watched)
                                   : runMethod(*step.method, study.view.on(scaler(release.vectors)),
                                               step.settings, watched);
            if (!isFirst)
                made.transforms[0].input = scaler;
            made.losses = std::move(losses);
            return made;
        };
        // Earlier steps are kept, so that a slider on the last one does not train them again.
        Release made = &step == &recipe.steps.back()
                           ? train()
                           : *study.view.memo.get(
                                 StepKey(digestOf(release.vectors) + digestOf(study.view.recipientKnows),
                                         study.view.recipient, step),
                                 train);
        made.notes = release.notes + made.notes;
        made.transforms.insert(made.transforms.begin(), release.transforms.begin(), release.transforms.end());
        made.input = std::move(release.input);
        made.unmatched = release.unmatched;
        if (made.losses.empty())
            made.losses = std::move(release.losses);
        release = std::move(made);
    }
    return release;
}

} // namespace

QString stepPrefix(std::size_t step) {
    return QStringLiteral("then.").repeated(static_cast<qsizetype>(step));
}

std::pair<std::size_t, QString> splitStepKey(const QString& key) {
    const std::size_t step = key.startsWith(stepPrefix(1)) ? 1 : 0;
    return {step, key.mid(stepPrefix(step).size())};
}

bool Recipe::isUnprotected() const {
    return embeddingFile.isEmpty() && steps.size() == 1 && steps[0].method == &unprotectedMethod();
}

QString Recipe::name() const {
    if (!formerName.isEmpty())
        return formerName;
    QStringList keys;
    if (!embeddingFile.isEmpty())
        keys << "external";
    for (const Step& step : steps)
        keys << step.method->key;
    return keys.join('+');
}

QString Recipe::label() const {
    return embeddingFile.isEmpty() || !formerName.isEmpty()
               ? name()
               : QFileInfo(embeddingFile).fileName() +
                     (steps.empty() ? QString() : '+' + Recipe{{}, steps}.name());
}

QString Recipe::changes() const {
    if (!formerName.isEmpty())
        return formerChanges;

    QStringList pairs;
    for (const Step& step : steps) {
        if (step.settings.paperPreset)
            pairs << "preset=paper";
        for (const Parameter& parameter : step.method->parameters)
            if (const double value = step.settings.values[parameter.key];
                value != parameter.defaultFor(step.settings.paperPreset))
                pairs << parameter.key + '=' + asText(value);
    }
    return pairs.join(' ');
}

StudyPlan Recipe::adjusted(StudyPlan plan) const {
    for (const Step& step : steps)
        plan.keepTaskTexts =
            plan.keepTaskTexts || (step.settings.paperPreset && step.method->paperKeepsTaskTexts);
    return plan;
}

QStringList Run::warnings() const {
    return study->warnings + preflight->warnings + release->notes + audit.notes +
           (study->plan.recipient.getsIds ? idWarnings(*study) : QStringList());
}

Run trainRun(const std::shared_ptr<const Study>& study, const Recipe& recipe, const Progress& progress) {
    if (!recipe.formerName.isEmpty())
        throw InputError(fill(
            Text::tr("This version no longer has %1 as it made this run, so the run cannot be made again."),
            recipe.formerName));
    if (study->linkDraw && !recipe.embeddingFile.isEmpty())
        throw UsageError(Text::tr("The links cannot be made private in an embedding that was made elsewhere: "
                                  "it may have read them with no noise."));
    Run run{study, preflightOf(*study, progress), recipe};
    QElapsedTimer timer;
    timer.start();
    run.release = std::make_shared<const Release>(makeRelease(*study, recipe, progress));
    run.seconds.train = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return run;
}

void requireMaps(const Recipe& recipe, const std::vector<Transform>& transforms) {
    if (!recipe.embeddingFile.isEmpty())
        throw InputError(Text::tr("This release starts from an embedding made elsewhere, so Graphveil cannot "
                                  "place new people in its space."));
    if (recipe.steps.empty() ||
        std::ranges::any_of(recipe.steps, [](const Step& step) { return !step.method->apply; }))
        throw InputError(fill(Text::tr("%1 fits no map, so it cannot place new people in the same space."),
                              recipe.name()));
    if (transforms.size() != recipe.steps.size())
        throw InputError(Text::tr("This run was stored without its map. Train it again."));
}

Matrix applyTransforms(const Recipe& recipe, const std::vector<Transform>& transforms,
                       const TrainingView& view, const Rows& rows, const Progress& progress) {
    requireMaps(recipe, transforms);
    Matrix vectors;
    for (std::size_t step = 0; step < transforms.size(); ++step)
        // A later step may read the neighbours' vectors too.
        vectors = recipe.steps[step].method->apply(
            transforms[step].map, step == 0 ? view : view.on(transforms[step].input(vectors)),
            step + 1 == transforms.size() ? rows : allRows(view.people()), progress);
    return vectors;
}

} // namespace gv
