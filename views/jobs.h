#pragma once

#include "model/base/progress.h"

#include <QObject>

#include <condition_variable>
#include <deque>

namespace gv {

/// A lane of the window's one job runner, which owns the threads. A lane's jobs run one after another, off
/// the UI thread, and are cancelled together. Its signals arrive on the UI thread.
class JobLane : public QObject {
    Q_OBJECT

public:
    /// Hands a result to the UI thread. It is dropped if the job has been cancelled by then.
    using Deliver = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const Progress&, const Deliver&)>;

    enum Priority { Foreground, Background };

    explicit JobLane(Priority priority = Foreground) : _priority(priority) {}
    ~JobLane() override;

    void submit(Job job);
    /// Stops the running job and drops the waiting ones.
    void cancel();
    /// Makes the destructor wait for the waiting jobs too, for writes that must not be lost.
    void finishAllOnExit() { _finishesAll = true; }
    bool busy() const { return _unfinished > 0; }

signals:
    void busyChanged();
    void progressed(const QString& stage, double share);
    void epochFinished(const gv::EpochLosses& losses);
    void failed(const QString& message);

private:
    void drain();
    void runJob(const Job& job, const std::stop_token& stop);

    Priority _priority;
    std::stop_source _stop;
    int _unfinished = 0;
    bool _finishesAll = false;
    std::mutex _mutex;
    std::condition_variable _drained;
    /// The first is running.
    std::deque<std::pair<Job, std::stop_token>> _jobs;
};

} // namespace gv
