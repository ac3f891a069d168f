#pragma once

#include "model/sweep/sweep.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace gv {

enum ExitCode { Done = 0, BadInput = 1, BadUsage = 2, Refused = 3, Interrupted = 130 };

/// Results go to `out`; progress and warnings to `err`.
class Console {
public:
    Console(QTextStream& output, QTextStream& errors, std::stop_token stop);

    Progress progress();
    void showSweep(const QString& name, const SweepProgress& state);
    void say(const QString& line);
    /// Each warning is shown once.
    void warn(const QStringList& warnings);

    QTextStream& out;

private:
    QTextStream& _err;
    std::stop_token _stop;
    std::mutex _mutex;
    QElapsedTimer _sinceLine;
    QStringList _warned;
};

} // namespace gv
