#include "app/window/workbench.h"

#include "model/audit/sample_size.h"
#include "model/data/conditions.h"
#include "model/load/source_files.h"
#include "model/methods/registry.h"
#include "model/project/project_link.h"
#include "model/run/auditing.h"
#include "model/run/earlier_releases.h"
#include "model/study/example.h"
#include "model/study/known_columns.h"
#include "model/workflow/recognition.h"

namespace gv {
namespace {

using Deliver = JobLane::Deliver;

StudyPlan fittedTo(StudyPlan plan, const Dataset& dataset) {
    const auto isGone = [&](const QString& name) { return dataset.findColumn(name) == nullptr; };
    for (QStringList* names :
         {&plan.sensitive, &plan.ignored, &plan.included, &plan.furtherTasks, &plan.needed})
        names->removeIf(isGone);
    if (dataset.texts.empty() && isGone(plan.task))
        plan.task.clear();
    // A condition becomes a column only in order to be hidden.
    for (const QString& secret : dataset.conditionColumns)
        if (const QString name = secretName(secret);
            name != plan.task && !plan.sensitive.contains(name) && !plan.ignored.contains(name))
            plan.sensitive << name;
    plan.ignoredTexts.removeIf([&](const QString& name) {
        return std::none_of(dataset.texts.begin(), dataset.texts.end(),
                            [&](const RecordText& each) { return each.text == name; });
    });
    if (isGone(plan.group))
        plan.group.clear();
    (dataset.graph.edgeCount() > 0 ? plan.similarity : plan.linkEpsilon).reset();
    return plan;
}

/// A change of roles can leave the recipient knowing a secret, or getting labels that are gone.
StudyPlan withPossibleRecipient(StudyPlan plan, const Dataset& dataset) {
    if (const QStringList knowable = knowableNames(dataset, plan); plan.recipient.known)
        plan.recipient.known->removeIf(
            [&](const QString& name) { return !findName(knowable, name) && name != plan.task; });
    plan.recipient.getsTask = plan.recipient.getsTask && !plan.task.isEmpty();
    plan.fittedFor.reset();
    plan.madeFor.reset();
    return plan;
}

} // namespace

Workbench::Workbench() {
    std::vector<JobLane*> queues(_cancellable.begin(), _cancellable.end());
    queues.insert(queues.end(), {&shelf.writing, &shelf.comparing});
    for (const JobLane* queue : queues) {
        connect(queue, &JobLane::busyChanged, this, &Workbench::busyChanged);
        connect(queue, &JobLane::progressed, this, &Workbench::progressed);
        connect(queue, &JobLane::epochFinished, this, &Workbench::epochFinished);
        connect(queue, &JobLane::failed, this, &Workbench::failed);
    }
    connect(&_previews, &JobLane::busyChanged, this, &Workbench::previewNext);
    connect(&sweeps, &SweepControl::failed, this, &Workbench::failed);
    connect(&handover, &Handover::peopleErased, this, [this] {
        pins.reread();
        if (shelf.current())
            shelf.choose(shelf.current()->record.number);
    });
    connect(&handover, &Handover::draftSaved, this, [this](const QString& path) {
        _projectPath = path;
        emit projectChanged();
    });
    connect(&handover, &Handover::announced, this, &Workbench::announced);
    connect(&shelf, &RunShelf::chosen, this, [this](const StoredData& data, const StudyPlan& plan) {
        const bool byUser = std::exchange(_chosenByUser, 0) == shelf.current()->record.number;
        if (_data.dataset && data.dataset != _data.dataset)
            setData(data, plan);
        else if (byUser && plan != shelf.current()->record.recipe.adjusted(_plan))
            setPlan(plan);
    });
}

Workbench::~Workbench() {
    // All at once, so that no job runs on while another is waited for.
    for (JobLane* queue : _cancellable)
        if (queue != &handover.saving)
            queue->cancel();
}

bool Workbench::busy() const {
    return shelf.writing.busy() || shelf.comparing.busy() ||
           std::any_of(_cancellable.begin(), _cancellable.end(),
                       [](const JobLane* queue) { return queue->busy(); });
}

void Workbench::turnTo(const std::shared_ptr<ProjectSlot>& slot, const RunRecords& records,
                       const RunRecords& deleted, const QMap<int, QString>& titles,
                       const std::vector<StoredSweep>& stored) {
    cancel();
    shelf.reset(slot, records, deleted, titles);
    sweeps.reset(stored);
    emit pins.changed({});
    emit projectChanged();
}

void Workbench::open(const DataRequest& request) {
    _projectPath.clear();
    turnTo(std::make_shared<ProjectSlot>(), {}, {}, {}, {});
    _plan = request.example ? examplePlan() : StudyPlan();
    reread(request);
}

void Workbench::openExample() {
    open({.example = true});
    for (const Method* method : {&unprotectedMethod(), &methodNamed("leace"), &recommendedMethod()})
        _trainWhenReady.push_back({{}, {{method, resolveSettings(*method)}}});
}

void Workbench::openProject(const QString& given) {
    _preparation.submit([this, given, open = _projectPath](const Progress& progress, const Deliver& deliver) {
        const QString path = projectFileIn(given);
        const bool isOpen = isSameFile(path, open);
        const auto slot = std::make_shared<ProjectSlot>(path, progress);
        Project& project = slot->project();
        // While it is open, a deletion can still be undone.
        if (!isOpen)
            project.purgeDeleted();
        const RunRecords records = project.records();
        const RunRecords deleted = project.deletedRecords();
        Focus focus = project.focus();
        if (focus.data == 0 && !records.empty())
            focus = {records.back().data, records.back().plan};
        deliver([=, this, titles = project.dataTitles(), stored = project.sweeps(),
                 data = focus.data > 0 ? project.data(focus.data) : StoredData()] {
            _projectPath = slot->isDraft() ? QString() : path;
            turnTo(slot, records, deleted, titles, stored);
            setData(data, focus.plan);
            pins.reread();
            emit projectOpened();
        });
    });
}

void Workbench::saveProject(const QString& path, const std::function<void()>& then) {
    shelf.writing.submit([=, this, slot = shelf.slot(), data = _data, plan = _plan](const Progress& progress,
                                                                                    const Deliver& deliver) {
        progress.report(tr("Saving"), 0);
        if (data.dataset)
            slot->project().setFocus({slot->project().addData(data), plan});
        slot->saveAs(path);
        deliver([=, this] {
            if (slot == shelf.slot())
                _projectPath = path;
            emit projectChanged();
            emit announced(
                fill(tr("The project is saved in %1. Each further run is saved as it finishes."), path),
                true);
            if (then)
                then();
        });
    });
}

void Workbench::setData(const StoredData& data, const StudyPlan& plan) {
    _data = data;
    emit dataChanged();
    setPlan(plan);
}

void Workbench::reread(const DataRequest& request) {
    _preparation.cancel();
    setData({request, {}, nullptr}, _plan);
    _preparation.submit(
        [this, request, slot = shelf.slot()](const Progress& progress, const Deliver& deliver) {
            deliver([this, outline = outlineOf(request)] { emit outlined(outline); });
            deliver([this, data = admitted(*slot, loadWithChecksums(request, progress))] {
                setData(data, fittedTo(_plan, *data.dataset));
            });
        });
}

void Workbench::setPlan(const StudyPlan& plan) {
    // With no dataset yet, the running job is the one that reads it.
    if (dataset())
        _preparation.cancel();
    _plan = dataset() ? withPossibleRecipient(plan, *dataset()) : plan;
    _study.reset();
    _warnings = dataset() ? dataset()->warnings : QStringList();
    emit planChanged();
    emit studyChanged();
    if (!dataset() || _plan.sensitive.isEmpty())
        return;
    _preparation.submit([this, slot = shelf.slot(), people = dataset(),
                         wanted = _plan](const Progress& progress, const Deliver& deliver) {
        const auto study = slot->studies.get(people, wanted, progress);
        readEarlierReleases(*study, progress);
        deliver([this, study, preflight = preflightOf(*study, progress)] {
            _study = study;
            _warnings = QStringList{sampleSizeOf(*study).text} + preflight->warnings + study->warnings;
            emit studyChanged();
            for (const Recipe& recipe : std::exchange(_trainWhenReady, {}))
                train(recipe);
        });
    });
}

void Workbench::choose(int number) {
    _chosenByUser = number;
    shelf.choose(number);
}

int Workbench::storeBaseline(ProjectSlot& slot, const StoredData& data, const StudyPlan& plan, bool exactly,
                             const Progress& progress) {
    const RunRecord wanted{.data = slot.project().addData(data), .plan = plan};
    RunRecords records = slot.project().records();
    // One that the user has deleted comes back only when they ask for it.
    if (!exactly)
        std::ranges::copy(slot.project().deletedRecords(), std::back_inserter(records));
    if (const RunRecord* found = unprotectedRun(records, wanted);
        found != nullptr && (!exactly || found->plan == plan))
        return found->number;
    const Run run =
        trainRun(slot.studies.get(data.dataset, plan, progress),
                 {{}, {{&unprotectedMethod(), resolveSettings(unprotectedMethod())}}}, progress.silent());
    return slot.store(wanted, audited(run, AuditDepth::Full, progress)).number;
}

void Workbench::showBaseline() {
    const SharedRun current = shelf.current();
    if (!dataset() || _plan.sensitive.isEmpty() || _training.busy() ||
        (current && current->run.study->dataset == dataset() &&
         withPossibleRecipient(current->record.plan, *dataset()) == current->record.recipe.adjusted(_plan)))
        return;
    _baseline.cancel();
    _baseline.submit([this, before = current ? current->run.release : nullptr, slot = shelf.slot(),
                      data = _data, plan = _plan](const Progress& progress, const Deliver& deliver) {
        deliver([this, before, number = storeBaseline(*slot, data, plan, true, progress)] {
            // The user may have moved on meanwhile.
            if (!_training.busy() && (!shelf.current() || shelf.current()->run.release == before))
                shelf.choose(number);
        });
    });
}

void Workbench::addBaseline(const StudyPlan& plan) {
    if (!_baseline.busy())
        _training.submit([plan, slot = shelf.slot(), data = _data](const Progress& progress, const Deliver&) {
            storeBaseline(*slot, data, plan, false, progress);
        });
}

void Workbench::makeFit() {
    handover.send([run = shelf.current()->record.number](Workspace& workspace, const Progress& progress) {
        return makeFitToSend(workspace, {.run = run}, progress);
    });
}

void Workbench::train(const Recipe& recipe) {
    if (!dataset())
        return;
    trainOn(_data, recipe.adjusted(_plan), recipe);
    addBaseline(recipe.adjusted(_plan));
}

SharedRun Workbench::quickRun(ProjectSlot& slot, const StoredData& data, const StudyPlan& plan,
                              const Recipe& recipe, bool isPreview, const Progress& progress,
                              const Deliver& deliver) {
    const auto study = slot.studies.get(data.dataset, plan, progress);
    const auto show = [&](const Frame& frame) { deliver([this, frame] { emit frameMade(frame); }); };
    const Run run = isPreview ? _stops.train(study, recipe, show, progress)
                              : trainFilmed(study, recipe, nullptr, show, progress);
    return shownRun({.data = slot.project().addData(data)}, audited(run, AuditDepth::Quick, progress),
                    progress);
}

void Workbench::trainOn(const StoredData& data, const StudyPlan& plan, const Recipe& recipe) {
    _wantedPreview.reset();
    _previews.cancel();
    _ahead.cancel();
    _training.submit([=, this, slot = shelf.slot()](const Progress& progress, const Deliver& deliver) {
        ShownRun shown = *quickRun(*slot, data, plan, recipe, false, progress, deliver);
        slot->project().setFocus({shown.record.data, plan});
        shown.record = slot->store(shown.record, shown.run);
        deliver([this, ready = std::make_shared<const ShownRun>(shown)] { shelf.show(ready); });
        const Run full = audited(shown.run, AuditDepth::Full, progress);
        deliver([this, full, record = slot->store(shown.record, full)] { shelf.update(record, full); });
        if (const std::optional<Run> narrower = narrowedToLimits(full, progress))
            deliver([this, next = shownRun(slot->store({.data = shown.record.data}, *narrower), *narrower,
                                           progress)] {
                shelf.show(next);
                emit announced(next->run.audit.notes.back(), true);
            });
    });
}

void Workbench::preview(const Recipe& recipe) {
    _wantedPreview = recipe;
    previewNext();
}

void Workbench::approach(const Recipe& recipe, const QString& parameter) {
    Recipe others = recipe;
    others.steps.front().settings.values.remove(parameter);
    if (!_study ||
        (std::exchange(_approached, {parameter, others}) == std::pair(parameter, others) && _ahead.busy()))
        return;
    _ahead.cancel();
    _ahead.submit([this, parameter, plan = recipe.adjusted(_plan), recipe, slot = shelf.slot(),
                   people = dataset()](const Progress& progress, const Deliver&) {
        _stops.prepare(slot->studies.get(people, plan, progress.silent()), recipe, parameter,
                       progress.silent());
    });
}

void Workbench::previewNext() {
    if (_previews.busy() || !_wantedPreview || !dataset())
        return;
    const Recipe recipe = *_wantedPreview;
    _wantedPreview.reset();
    _previews.submit([this, recipe, slot = shelf.slot(), data = _data,
                      plan = recipe.adjusted(_plan)](const Progress& progress, const Deliver& deliver) {
        deliver([this, shown = quickRun(*slot, data, plan, recipe, true, progress, deliver)] {
            shelf.show(shown);
        });
    });
}

void Workbench::search(const SearchRequest& request) {
    if (!dataset())
        return;
    _training.submit([this, request, slot = shelf.slot(), data = _data,
                      plan = _plan](const Progress& progress, const Deliver& deliver) {
        const SearchResult result =
            findBestRelease(slot->studies.get(data.dataset, plan, progress), request, progress);
        if (result.winner)
            deliver(
                [this, shown = shownRun(slot->store({.data = slot->project().addData(data)}, *result.winner),
                                        *result.winner, progress)] { shelf.show(shown); });
        deliver([this, message = result.message, met = result.met] { emit announced(message, met); });
    });
}

void Workbench::startSweep(SweepPlan plan) {
    plan.study = _plan;

    if (!dataset())
        return;
    sweeps.start(_data, plan);
    if (!plan.methods.contains(unprotectedMethod().key))
        addBaseline(_plan);
}

void Workbench::rerunWithout(const Proxy& proxy) {
    const Run run = shelf.current()->run;
    const auto without = [&](StudyPlan plan) {
        plan.included.removeAll(proxy.name);
        plan.needed.removeAll(proxy.name);
        (proxy.isText ? plan.ignoredTexts : plan.ignored) << proxy.name;
        return plan;
    };
    // The Data page follows, unless the user has moved on to other roles.
    if (run.study->dataset == dataset() && run.study->plan == run.recipe.adjusted(_plan))
        setPlan(without(_plan));
    trainOn(run.study->dataset == dataset() ? _data : StoredData{.dataset = run.study->dataset},
            without(run.study->plan), run.recipe);
}

void Workbench::assessFor(const Recipient& recipient) {
    const Study& study = *shelf.current()->run.study;
    // The Data page follows, unless the user has moved on to other roles.
    if (study.dataset == dataset() && study.plan.withoutRecipient().sameButForDraws(_plan.withoutRecipient()))
        setPlan(_plan.assessedFor(recipient));
    handover.composing.cancel();
    handover.assess(recipient);
}

void Workbench::assessEmbedded(const QString& path) {
    DataRequest request = _data.request;
    request.onlyEmbedded = path;
    reread(request);
    _trainWhenReady = {{path, {}}};
}

void Workbench::share(const SendRequest& request) {
    handover.send(
        [request, data = _data, plan = _plan](Workspace& workspace, const Progress& progress) {
            return shareBest(workspace, data, plan, {}, request, progress);
        },
        request.place);
}

void Workbench::cancel() {
    _wantedPreview.reset();
    _trainWhenReady.clear();
    _ahead.cancel();
    for (JobLane* queue : _cancellable)
        queue->cancel();
}

} // namespace gv
