#pragma once

#include "model/sweep/sweep.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace gv {

enum ExitCode { Done = 0, BadInput = 1, BadUsage = 2, LimitNotMet = 3 };

/// Results go to `out`; progress and warnings to `err`.
class Console {
public:
    Console(QTextStream& output, QTextStream& errors);

    Progress progress();
    void showSweep(const QString& name, const SweepProgress& state);
    void say(const QString& line);
    /// Each warning is shown once.
    void warn(const QStringList& warnings);
    /// Says nothing if the run is within the limits.
    void warnOfDecision(const Run& run);

    QTextStream& out;

private:
    QTextStream& _err;
    std::mutex _mutex;
    QElapsedTimer _sinceLine;
    QStringList _warned;
};

} // namespace gv
