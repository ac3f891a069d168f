#include "model/run/run.h"

#include "model/audit/audit.h"
#include "model/io/embedding_file.h"
#include "model/numeric/linear.h"

#include <QCryptographicHash>
#include <QElapsedTimer>

namespace gv {
namespace {

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

std::string contentKey(const Matrix& vectors) {
    const QByteArrayView bytes(reinterpret_cast<const char*>(vectors.data()),
                               vectors.size() * Index{sizeof(float)});
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().toStdString();
}

/// The view with these vectors as its features. It is kept, so that a later step can reuse its own work.
std::shared_ptr<const TrainingView> viewOn(const TrainingView& view, const Matrix& vectors) {
    return view.memo->get("view on " + contentKey(vectors), [&] {
        return TrainingView{view.network,  standardised(vectors), {},       view.task,
                            view.taskRows, view.sensitive,        view.seed};
    });
}

Release makeRelease(const Study& study, const Recipe& recipe, const Progress& progress) {
    Release release;
    if (!recipe.embeddingFile.isEmpty())
        release = readEmbedding(recipe.embeddingFile, study.dataset->ids, progress);
    std::string sofar = contentKey(release.vectors);
    for (const Step& step : recipe.steps) {
        const auto train = [&] {
            const auto derived = release.vectors.size() > 0 ? viewOn(study.view, release.vectors) : nullptr;
            return runMethod(*step.method, derived ? *derived : study.view, step.settings, progress);
        };
        sofar += (' ' + step.method->key + ' ' + step.settings.text()).toStdString();
        // Earlier steps are kept, so that a slider on the last one does not train them again.
        Release made = &step == &recipe.steps.back() ? train() : *study.view.memo->get(sofar, train);
        made.notes = release.notes + made.notes;
        release = std::move(made);
    }
    return release;
}

} // namespace

QString Recipe::name() const {
    QStringList keys;
    if (!embeddingFile.isEmpty())
        keys << "external";
    for (const Step& step : steps)
        keys << step.method->key;
    return keys.join('+');
}

QString Recipe::changes() const {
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
    return study->warnings + preflight->warnings + release->notes + audit.notes;
}

Run trainRun(const std::shared_ptr<const Study>& study, const Recipe& recipe, const Progress& progress) {
    Run run{study, preflightOf(*study, progress), recipe};
    QElapsedTimer timer;
    timer.start();
    run.release = std::make_shared<const Release>(makeRelease(*study, recipe, progress));
    run.seconds.train = secondsOf(timer);
    return run;
}

Run audited(Run run, AuditDepth depth, const Progress& progress) {
    QElapsedTimer timer;
    timer.start();
    run.audit = auditRelease(*run.study, run.release->vectors, depth, progress);
    run.seconds.audit = secondsOf(timer);
    return run;
}

Run auditedAfresh(Run run, const Progress& progress) {
    Audit second = auditRelease(*run.study, run.release->vectors, AuditDepth::Full, progress, true);
    for (std::size_t place = 0; place < second.columns.size(); ++place)
        if (second.columns[place].severity() > run.audit.columns[place].severity())
            run.audit.columns[place] = std::move(second.columns[place]);
    run.audit.afresh = true;
    return run;
}

} // namespace gv
