#include "app/window/run_shelf.h"

#include "model/project/stored_runs.h"
#include "model/run/explaining.h"
#include "model/sweep/pareto.h"

namespace gv {

class RunShelf::Deletion : public QUndoCommand {
public:
    /// It has been done already.
    Deletion(RunShelf& shelf, QSet<int> numbers) : _shelf(shelf), _numbers(std::move(numbers)) {}

    void undo() override { _shelf.setDeleted(_numbers, false); }
    void redo() override {
        if (!std::exchange(_isNew, false))
            _shelf.setDeleted(_numbers, true);
    }

private:
    RunShelf& _shelf;
    QSet<int> _numbers;
    bool _isNew = true;
};

RunShelf::RunShelf() {
    follow(_slot);
    writing.finishAllOnExit();
    _gathering.setSingleShot(true);
    _gathering.setInterval(200);
    connect(&_gathering, &QTimer::timeout, this, &RunShelf::recordsChanged);
    connect(&explaining, &JobLane::busyChanged, this,
            [this] { _explained = explaining.busy() ? _explained : -1; });
    connect(this, &RunShelf::currentChanged, this, &RunShelf::refreshBeside);
    connect(this, &RunShelf::recordsChanged, this, [this] {
        // The unprotected run may have just been assessed.
        if (const RunRecord* raw = _current ? unprotectedRun(_records, _current->record) : nullptr;
            raw != nullptr && std::isnan(_current->unprotectedLeakage) && !std::isnan(raw->metric("leakage")))
            setCurrent(*_current);
        refreshBeside();
    });
    connect(&viewing, &JobLane::busyChanged, this, [this] { _loading = viewing.busy() ? _loading : 0; });
}

void RunShelf::reset(std::shared_ptr<ProjectSlot> slot, RunRecords records, RunRecords deleted,
                     QMap<int, QString> dataTitles) {
    history.clear();
    _besideNumber = 0;
    _deleted = std::move(deleted);
    viewing.cancel();
    _slot = std::move(slot);
    follow(_slot);
    _current.reset();
    _records.clear();
    emit currentChanged();
    emit recordsChanged();
    _records = std::move(records);
    _titles = std::move(dataTitles);

    emit recordsChanged();
    if (const RunRecord* preferred = preferredRun(_records))
        choose(preferred->number);
}

void RunShelf::follow(const std::shared_ptr<ProjectSlot>& slot) {
    slot->onStored = [this, weak = std::weak_ptr(slot)](const RunRecord& record) {
        post(weak.lock(), record);
    };
}

void RunShelf::post(const std::shared_ptr<ProjectSlot>& slot, const RunRecord& record) {
    slot->markUsed();
    QMetaObject::invokeMethod(this, [this, slot, record, titles = slot->project().dataTitles()] {
        if (slot != _slot)
            return;
        _titles = titles;
        if (std::erase_if(_deleted, [&](const RunRecord& each) { return each.number == record.number; }) >
            0) {
            _deleted.push_back(record);
            return;
        }
        const auto place =
            std::lower_bound(_records.begin(), _records.end(), record.number,
                             [](const RunRecord& each, int number) { return each.number < number; });
        if (place == _records.end() || place->number != record.number) {
            _records.insert(place, record);
        } else {
            const RunNotes notes = place->notes;
            *place = record;
            place->notes = notes;
        }
        if (record.sweep == 0)
            emit recordsChanged();
        else if (!_gathering.isActive())
            _gathering.start();
        if (!_current && record.sweep > 0 && record.failure.isEmpty() && !viewing.busy())
            choose(record.number);
    });
}

void RunShelf::choose(int number) {
    const RunRecord* record = findRecord(_records, number);
    if (record == nullptr)
        return;
    viewing.cancel();
    _loading = number;
    viewing.submit([this, slot = _slot, record = *record](const Progress& progress,
                                                          const JobLane::Deliver& deliver) {
        progress.report(tr("Opening the run"), 0);
        deliver(
            [this,
             shown = shownRun(record, reopenRun(slot->project(), slot->studies, record, progress), progress),
             data = slot->project().data(record.data)] {
                show(shown);
                emit chosen(data, shown->record.plan);
            });
    });
}

void RunShelf::setCurrent(ShownRun shown) {
    if (!_current || _current->run.release != shown.run.release || _current->run.study != shown.run.study) {
        explaining.cancel();
        _explained = -1;
    }
    if (const RunRecord* listed = findRecord(_records, shown.record.number))
        shown.record.notes = listed->notes;
    const RunRecord* raw = unprotectedRun(_records, shown.record);
    shown.unprotectedLeakage = raw != nullptr ? raw->metric("leakage") : notANumber;
    _current = std::make_shared<const ShownRun>(std::move(shown));
    emit currentChanged();
}

void RunShelf::show(const SharedRun& shown) {
    viewing.cancel();
    _loading = 0;
    // A record of an earlier release has no reason and no bounds until its run is opened.
    if (const auto listed = std::ranges::find(_records, shown->record.number, &RunRecord::number);
        listed != _records.end() && !listed->deciding && shown->record.deciding && listed->decision) {
        listed->describe(shown->run);
        emit recordsChanged();
    }
    setCurrent(*shown);
    // A slider must stay quick.
    if (shown->record.number > 0)
        project();
}

void RunShelf::update(const RunRecord& record, const Run& run) {
    if (_loading == record.number)
        choose(record.number);
    else if (_current && _current->record.number == record.number)
        setCurrent({record, run, _current->pictures});
}

void RunShelf::annotate(int number, const RunNotes& notes) {
    for (RunRecord& record : _records)
        if (record.number == number)
            record.notes = notes;
    writing.submit([slot = _slot, number, notes](const Progress&, const JobLane::Deliver&) {
        slot->project().annotate(number, notes);
    });
    emit recordsChanged();
    if (_current && _current->record.number == number)
        setCurrent(*_current);
}

void RunShelf::remove(const QSet<int>& numbers) {
    if (!numbers.isEmpty())
        setDeleted(numbers, true, [this, numbers] { history.push(new Deletion(*this, numbers)); });
}

void RunShelf::setDeleted(const QSet<int>& numbers, bool deleted, const std::function<void()>& then) {
    const auto relist = [=, this] {
        RunRecords& from = deleted ? _records : _deleted;
        const auto moves = [&](const RunRecord& record) { return numbers.contains(record.number); };
        std::copy_if(from.begin(), from.end(), std::back_inserter(deleted ? _deleted : _records), moves);
        std::erase_if(from, moves);
        std::sort(_records.begin(), _records.end(),
                  [](const RunRecord& a, const RunRecord& b) { return a.number < b.number; });
        if (deleted &&
            (numbers.contains(_loading) || (_current && numbers.contains(_current->record.number)))) {
            viewing.cancel();
            _current.reset();
            emit currentChanged();
        }
        emit recordsChanged();
        if (const RunRecord* preferred = _current ? nullptr : preferredRun(_records))
            choose(preferred->number);
        if (then)
            then();
    };
    writing.submit([=, this, slot = _slot](const Progress&, const JobLane::Deliver& deliver) {
        slot->project().setDeleted(numbers, deleted);
        deliver([=, this] {
            if (slot == _slot)
                relist();
        });
    });
}

int RunShelf::finishedOf(const StoredSweep& sweep) const {
    const auto belongs = [&](const RunRecord& record) { return record.sweep == sweep.number; };
    return static_cast<int>(std::count_if(_records.begin(), _records.end(), belongs) +
                            std::count_if(_deleted.begin(), _deleted.end(), belongs));
}

void RunShelf::setProjection(ProjectionKind kind, const LayoutSettings& settings) {
    _kind = kind;
    _layout = kind == ProjectionKind::Umap || kind == ProjectionKind::Tsne ? settings : LayoutSettings();
    refreshBeside();
    if (_loading > 0)
        return;
    viewing.cancel();
    project();
}

void RunShelf::explain(int finding) {
    if (!_current || _current->record.provisional() || _explained == finding)
        return;
    explaining.cancel();
    explaining.submit(
        [this, finding, run = _current->run](const Progress& progress, const JobLane::Deliver& deliver) {
            deliver([this, leak = explainedLeak(run, finding, progress)] {
                if (!_current || !leak)
                    return;
                ShownRun shown = *_current;
                shown.leak = leak;
                setCurrent(std::move(shown));
            });
        });
    _explained = finding;
}

void RunShelf::setBeside(int number) {
    _besideNumber = number;
    refreshBeside();
}

void RunShelf::refreshBeside() {
    const RunRecord* record = _current ? findRecord(_records, _besideNumber) : nullptr;
    const bool isChosen = record != nullptr && !comparableRuns({*record}, _current->record).empty();
    if (!isChosen)
        record = _current ? unprotectedRun(_records, _current->record) : nullptr;
    // The current run has a picture of its own features.
    const std::tuple wanted(record != nullptr ? record->number : 0, isChosen,
                            isChosen ? _kind : ProjectionKind::Pca, isChosen ? _layout : LayoutSettings());
    if (std::exchange(_besideLoaded, wanted) == wanted)
        return;
    comparing.cancel();
    if (record == nullptr) {
        emit besideChanged(nullptr, 0);
        return;
    }
    comparing.submit([this, wanted, slot = _slot, record = *record](const Progress& progress,
                                                                    const JobLane::Deliver& deliver) {
        const auto& [number, chosen, kind, layout] = wanted;
        const Run run = reopenRun(slot->project(), slot->studies, record, progress);
        deliver([this, place = chosen ? number : 0,
                 shown = std::make_shared<const ShownRun>(
                     ShownRun{record, run, picturesOf(run, kind, progress, {}, layout)})] {
            emit besideChanged(shown, place);
        });
    });
}

void RunShelf::project() {
    if (!_current || (_current->pictures.kind == _kind && _current->pictures.settings == _layout))
        return;
    viewing.submit([this, run = _current->run, kind = _kind,
                    layout = _layout](const Progress& progress, const JobLane::Deliver& deliver) {
        deliver([this, pictures = picturesOf(run, kind, progress, {}, layout)] {
            ShownRun shown = *_current;
            shown.pictures = pictures;
            setCurrent(std::move(shown));
        });
    });
}

} // namespace gv
