#include "app/window/run_shelf.h"

#include "model/sweep/pareto.h"

namespace gv {

RunShelf::RunShelf() {
    writing.finishAllOnExit();
    _gathering.setSingleShot(true);
    _gathering.setInterval(200);
    connect(&_gathering, &QTimer::timeout, this, &RunShelf::recordsChanged);
    connect(&viewing, &JobQueue::busyChanged, this, [this] { _loading = viewing.busy() ? _loading : 0; });
}

void RunShelf::reset(std::shared_ptr<ProjectSlot> slot, RunRecords records, QMap<int, QString> dataTitles) {
    viewing.cancel();
    _slot = std::move(slot);
    _current.reset();
    _records.clear();
    emit currentChanged();
    emit recordsChanged();
    _records = std::move(records);
    _titles = std::move(dataTitles);

    emit recordsChanged();
    if (const RunRecord* preferred = preferredRun(_records, true))
        choose(preferred->number);
}

RunRecord RunShelf::store(const std::shared_ptr<ProjectSlot>& slot, const RunRecord& record, const Run& run) {
    RunRecord stored = slot->project().putRun(record, &run);
    post(slot, stored);
    return stored;
}

void RunShelf::post(const std::shared_ptr<ProjectSlot>& slot, const RunRecord& record) {
    slot->markUsed();
    QMetaObject::invokeMethod(this, [this, slot, record, titles = slot->project().dataTitles()] {
        if (slot != _slot)
            return;
        _titles = titles;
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
                                                          const JobQueue::Deliver& deliver) {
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
    writing.submit([slot = _slot, number, notes](const Progress&, const JobQueue::Deliver&) {
        slot->project().annotate(number, notes);
    });
    emit recordsChanged();
    if (_current && _current->record.number == number)
        setCurrent(*_current);
}

void RunShelf::setProjection(ProjectionKind kind) {
    _kind = kind;
    if (_loading > 0)
        return;
    viewing.cancel();
    project();
}

void RunShelf::project() {
    if (!_current || _current->pictures.kind == _kind)
        return;
    viewing.submit([this, run = _current->run, kind = _kind](const Progress& progress,
                                                             const JobQueue::Deliver& deliver) {
        deliver([this, pictures = picturesOf(run, kind, progress)] {
            setCurrent({_current->record, _current->run, pictures});
        });
    });
}

} // namespace gv
