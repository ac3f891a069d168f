#include "views/jobs.h"

#include "model/base/platform.h"
#include "model/numeric/threads.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <atomic>

namespace gv {
namespace {

/// The window's one job runner.
class JobRunner {
public:
    static void start(JobLane::Priority priority, const std::function<void()>& work) {
        static JobRunner runner;
        runner._pools[priority].start([priority, work] {
            // A thread cannot take its priority back, so these have threads of their own.
            if (priority == JobLane::Background)
                lowerThreadPriority();
            work();
        });
    }

private:
    JobRunner() {
        for (QThreadPool& pool : _pools) {
            // No lane may wait for another. The jobs share the cores through CoreShare.
            pool.setMaxThreadCount(32);
            // A thread stays, and with it its team of OpenMP threads.
            pool.setExpiryTimeout(-1);
        }
    }

    std::array<QThreadPool, 2> _pools;
};

} // namespace

JobLane::~JobLane() {
    if (!_finishesAll)
        _stop.request_stop();
    std::unique_lock lock(_mutex);
    _drained.wait(lock, [this] { return _jobs.empty(); });
}

void JobLane::submit(Job job) {
    if (++_unfinished == 1)
        emit busyChanged();
    const std::scoped_lock lock(_mutex);
    _jobs.emplace_back(std::move(job), _stop.get_token());
    if (_jobs.size() == 1)
        JobRunner::start(_priority, [this] { drain(); });
}

void JobLane::drain() {
    std::unique_lock lock(_mutex);
    for (; !_jobs.empty(); _jobs.pop_front()) {
        auto& [job, stop] = _jobs.front();
        lock.unlock();
        runJob(std::exchange(job, {}), stop);
        QMetaObject::invokeMethod(this, [this] {
            if (--_unfinished == 0)
                emit busyChanged();
        });
        lock.lock();
    }
    _drained.notify_all();
}

void JobLane::cancel() {
    std::exchange(_stop, {}).request_stop();
}

void JobLane::runJob(const Job& job, const std::stop_token& stop) {
    constexpr qint64 reportEveryMs = 40;
    const Deliver deliver = [this, stop](std::function<void()> action) {
        QMetaObject::invokeMethod(this, [stop, action = std::move(action)] {
            if (!stop.stop_requested())
                action();
        });
    };
    QElapsedTimer clock;
    clock.start();
    std::atomic<qint64> nextReport = 0;
    const Progress progress{
        stop,
        [&](const QString& stage, double share) {
            if (share > 0 && clock.elapsed() < nextReport)
                return;
            nextReport = clock.elapsed() + reportEveryMs;
            deliver([this, stage, share] { emit progressed(stage, share); });
        },
        [&](const EpochLosses& losses) { deliver([this, losses] { emit epochFinished(losses); }); }};
    try {
        progress.throwIfStopped();
        const CoreShare share;
        job(progress, deliver);
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        deliver([this, message = describe(error)] { emit failed(message); });
    }
}

} // namespace gv
