#include "app/window/workbench.h"

#include "model/data/example.h"
#include "model/methods/registry.h"
#include "model/project/exports.h"

namespace gv {
namespace {

using Deliver = JobQueue::Deliver;

StudyPlan fittedTo(StudyPlan plan, const Dataset& dataset) {
    const auto isGone = [&](const QString& name) { return dataset.findColumn(name) == nullptr; };
    for (QStringList* names : {&plan.sensitive, &plan.ignored, &plan.included})
        names->removeIf(isGone);
    if (dataset.texts.empty() && isGone(plan.task))
        plan.task.clear();
    if (dataset.graph.edgeCount() > 0)
        plan.similarity.reset();
    return plan;
}

} // namespace

Workbench::Workbench() {
    for (const JobQueue* queue : {&_preparation, &_training, &_previews}) {
        connect(queue, &JobQueue::busyChanged, this, &Workbench::busyChanged);
        connect(queue, &JobQueue::progressed, this, &Workbench::progressed);
        connect(queue, &JobQueue::epochFinished, this, &Workbench::epochFinished);
        connect(queue, &JobQueue::failed, this, &Workbench::failed);
    }
    connect(&_previews, &JobQueue::busyChanged, this, &Workbench::previewNext);
}

void Workbench::open(const DataRequest& request) {
    _plan = request.example ? examplePlan() : StudyPlan();
    _trainWhenReady.clear();
    reread(request);
}

void Workbench::openExample() {
    open({.example = true});
    for (const Method* method : {&methodNamed("raw"), &methodNamed("dp-gcn"), &allMethods().front()})
        _trainWhenReady.push_back({{}, {{method, resolveSettings(*method)}}});
}

void Workbench::reread(const DataRequest& request) {
    _preparation.cancel();
    _request = request;
    _dataset.reset();
    emit dataChanged();
    setPlan(_plan);
    _preparation.submit([this, request](const Progress& progress, const Deliver& deliver) {
        deliver([this, dataset = loadDataset(request, progress)] {
            _dataset = dataset;
            emit dataChanged();
            setPlan(fittedTo(_plan, *dataset));
        });
    });
}

void Workbench::setPlan(const StudyPlan& plan) {
    // With no dataset yet, the running job is the one that reads it.
    if (_dataset)
        _preparation.cancel();
    _plan = plan;
    _study.reset();
    _warnings = _dataset ? _dataset->warnings : QStringList();
    emit planChanged();
    emit studyChanged();
    if (!_dataset || _plan.sensitive.isEmpty())
        return;
    _preparation.submit(
        [this, prepare = studyFor(_dataset, _plan)](const Progress& progress, const Deliver& deliver) {
            const auto study = prepare(progress);
            deliver([this, study, preflight = preflightOf(*study, progress)] {
                _study = study;
                _warnings = preflight->warnings + study->warnings;
                emit studyChanged();
                for (const Recipe& recipe : std::exchange(_trainWhenReady, {}))
                    train(recipe);
            });
        });
}

Workbench::StudyMaker Workbench::studyFor(const std::shared_ptr<const Dataset>& dataset,
                                          const StudyPlan& plan) const {
    const bool fits = _study && _study->dataset == dataset && (_study->plan == plan);
    return [prepared = fits ? _study : nullptr, dataset, plan](const Progress& progress) {
        return prepared ? prepared : makeStudy(dataset, plan, progress);
    };
}

int Workbench::addRun(ShownRun shown) {
    shown.number = static_cast<int>(_runs.size()) + 1;
    _runs.push_back(std::make_shared<const ShownRun>(std::move(shown)));
    choose(_runs.back()->number);
    return _runs.back()->number;
}

void Workbench::replaceRun(int number, const Run& run) {
    SharedRun& slot = _runs[number - 1];
    const bool wasCurrent = slot == _current;
    slot = std::make_shared<const ShownRun>(ShownRun{number, run, slot->before, slot->after});
    if (wasCurrent)
        _current = slot;
    emit runsChanged();
}

void Workbench::choose(int number) {
    _current = _runs[number - 1];
    emit runsChanged();
}

void Workbench::train(const Recipe& recipe) {
    if (_dataset)
        trainOn(studyFor(_dataset, recipe.adjusted(_plan)), recipe);
}

void Workbench::trainOn(const StudyMaker& makeStudy, const Recipe& recipe) {
    _wantedPreview.reset();
    _previews.cancel();
    _training.submit([this, makeStudy, recipe](const Progress& progress, const Deliver& deliver) {
        const Run quick =
            audited(trainRun(makeStudy(progress), recipe, progress), AuditDepth::Quick, progress);
        const auto number = std::make_shared<int>();
        deliver([this, number, shown = withProjections(quick, progress)] { *number = addRun(shown); });
        deliver(
            [this, number, full = audited(quick, AuditDepth::Full, progress)] { replaceRun(*number, full); });
    });
}

void Workbench::finishAudit() {
    if (!_current || _current->number == 0)
        return;
    _training.submit([this, shown = _current](const Progress& progress, const Deliver& deliver) {
        deliver([this, shown, full = audited(shown->run, AuditDepth::Full, progress)] {
            replaceRun(shown->number, full);
        });
    });
}

void Workbench::preview(const Recipe& recipe) {
    _wantedPreview = recipe;
    previewNext();
}

void Workbench::previewNext() {
    if (_previews.busy() || !_wantedPreview || !_dataset)
        return;
    const Recipe recipe = *_wantedPreview;
    _wantedPreview.reset();
    _previews.submit([this, recipe, makeStudy = studyFor(_dataset, recipe.adjusted(_plan))](
                         const Progress& progress, const Deliver& deliver) {
        const Run run = audited(trainRun(makeStudy(progress), recipe, progress), AuditDepth::Quick, progress);
        deliver([this, shown = std::make_shared<const ShownRun>(withProjections(run, progress))] {
            _current = shown;
            emit runsChanged();
        });
    });
}

void Workbench::search(const SearchRequest& request) {
    if (!_dataset)
        return;
    _training.submit([this, request, makeStudy = studyFor(_dataset, _plan)](const Progress& progress,
                                                                            const Deliver& deliver) {
        const SearchResult result = findBestRelease(makeStudy(progress), request, progress);
        if (result.winner)
            deliver([this, shown = withProjections(*result.winner, progress)] { addRun(shown); });
        deliver([this, message = result.message, met = result.met] { emit announced(message, met); });
    });
}

void Workbench::rerunWithout(const Proxy& proxy) {
    const Run run = _current->run;
    const auto without = [&](StudyPlan plan) {
        plan.included.removeAll(proxy.name);
        (proxy.isText ? plan.ignoredTexts : plan.ignored) << proxy.name;
        return plan;
    };
    // The Data page follows, unless the user has moved on to other data or roles.
    if (run.study->dataset == _dataset && run.study->plan == run.recipe.adjusted(_plan))
        setPlan(without(_plan));
    trainOn(studyFor(run.study->dataset, without(run.study->plan)), run.recipe);
}

void Workbench::exportRelease(const SharedRun& shown, const QString& path, const QString& keyPath) {
    _training.submit([=, this](const Progress& progress, const Deliver& deliver) {
        OutputFiles files;
        addSharedRelease(files, shown->run, path, keyPath, progress);
        files.commit();
        const QString message = fill(tr("Run %1 was exported to %2."), shown->number, path);
        deliver([=, this] {
            emit announced(
                keyPath.isEmpty() ? message : message + ' ' + fill(tr("Its key is in %1."), keyPath), true);
        });
    });
}

void Workbench::saveResults(const SharedRun& shown, const QString& folder) {
    _training.submit([=, this](const Progress& progress, const Deliver& deliver) {
        OutputFiles files;
        addRunFiles(files, shown->run, folder, progress);
        files.commit();
        deliver([=, this] {
            emit announced(fill(tr("The results of run %1 were saved in %2."), shown->number, folder), true);
        });
    });
}

void Workbench::cancel() {
    _wantedPreview.reset();
    _trainWhenReady.clear();
    for (JobQueue* queue : {&_preparation, &_training, &_previews})
        queue->cancel();
}

} // namespace gv
