#pragma once

#include "app/window/run_shelf.h"
#include "views/workspace/sweep_bar.h"

namespace gv {

/// Runs the project's sweeps, one after another.
class SweepControl : public QObject {
    Q_OBJECT

public:
    explicit SweepControl(RunShelf& shelf);

    /// Takes up a project's unfinished sweeps, paused.
    void reset(const std::vector<StoredSweep>& sweeps = {});
    void start(const StoredData& data, const SweepPlan& plan);
    /// The runs under way are dropped, and made again on resuming.
    void pause();
    void resume();
    /// Gives up the current sweep for good. Its finished runs stay.
    void cancel();

    SweepStatus status() const;

signals:
    void statusChanged();
    void failed(const QString& message);

private:
    void runFirst();

    RunShelf& _shelf;
    std::deque<StoredSweep> _open;
    bool _paused = false;
    double _secondsLeft = notANumber;
    /// A sweep gives way to whatever the user asks for meanwhile.
    JobLane _running{JobLane::Background};
};

} // namespace gv
