#include "app/window/sweep_control.h"

#include "model/project/stored_sweeps.h"

namespace gv {

SweepControl::SweepControl(RunShelf& shelf) : _shelf(shelf) {
    connect(&_running, &JobLane::failed, this, [this](const QString& message) {
        pause();
        emit failed(message);
    });
    connect(&shelf, &RunShelf::recordsChanged, this, &SweepControl::statusChanged);
}

void SweepControl::reset(const std::vector<StoredSweep>& sweeps) {
    _running.cancel();
    _open.clear();
    for (const StoredSweep& sweep : sweeps)
        if (!sweep.cancelled && _shelf.finishedOf(sweep) < sweep.size)
            _open.push_back(sweep);
    _paused = !_open.empty();
    emit statusChanged();
}

void SweepControl::start(const StoredData& data, const SweepPlan& plan) {
    _shelf.writing.submit(
        [this, slot = _shelf.slot(), data, plan](const Progress&, const JobLane::Deliver& deliver) {
            deliver([this, slot,
                     sweep = slot->project().addSweep(slot->project().addData(data),
                                                      withInputDigest(plan, *data.dataset))] {
                if (slot != _shelf.slot())
                    return;
                // A paused sweep should not hold up a new one.
                const bool idle = _paused || _open.empty();
                _open.insert(idle ? _open.begin() : _open.end(), sweep);
                if (idle)
                    runFirst();
                emit statusChanged();
            });
        });
}

void SweepControl::pause() {
    _running.cancel();
    _paused = true;
    emit statusChanged();
}

void SweepControl::resume() {
    if (_paused)
        runFirst();
}

void SweepControl::cancel() {
    if (_open.empty())
        return;
    _running.cancel();
    _shelf.writing.submit(
        [slot = _shelf.slot(), number = _open.front().number](const Progress&, const JobLane::Deliver&) {
            slot->project().cancelSweep(number);
        });
    _open.pop_front();
    if (!_paused)
        runFirst();
    emit statusChanged();
}

void SweepControl::runFirst() {
    _paused = false;
    _secondsLeft = notANumber;
    emit statusChanged();
    if (_open.empty())
        return;
    _running.submit([this, slot = _shelf.slot(), sweep = _open.front()](const Progress& progress,
                                                                        const JobLane::Deliver& deliver) {
        continueSweep(
            slot->project(), slot->studies, sweep, {},
            [&](const RunRecord& record, const SweepProgress& state) {
                slot->onStored(record);
                deliver([this, left = state.secondsLeft] { _secondsLeft = left; });
            },
            progress.silent());
        deliver([this] {
            _open.pop_front();
            runFirst();
        });
    });
}

SweepStatus SweepControl::status() const {
    if (_open.empty())
        return {};
    return {static_cast<int>(_open.size()),
            _paused,
            {_shelf.finishedOf(_open.front()), _open.front().size, _secondsLeft}};
}

} // namespace gv
