#include "app/cli/console.h"

namespace gv {

Console::Console(QTextStream& output, QTextStream& errors, std::stop_token stop)
    : out(output), _err(errors), _stop(std::move(stop)) {
    _sinceLine.start();
}

Progress Console::progress() {
    return {.stop = _stop,
            .onStage =
                [this](const QString& stage, double share) {
                    const std::scoped_lock lock(_mutex);
                    // Only work that takes a while is worth a line.
                    if (_sinceLine.elapsed() >= 1000) {
                        _err << stage << ": " << percent(share) << Qt::endl;
                        _sinceLine.restart();
                    }
                },
            .onWarnings = [this](const QStringList& warnings) { warn(warnings); }};
}

void Console::showSweep(const QString& name, const SweepProgress& state) {
    say(fill(Text::tr("%1: %2 of %3 runs, about %4 left"), name, state.finished, state.total,
             durationText(state.secondsLeft)));
}

void Console::say(const QString& line) {
    const std::scoped_lock lock(_mutex);
    _err << line << Qt::endl;
}

void Console::warn(const QStringList& warnings) {
    for (const QString& warning : warnings) {
        if (_warned.contains(warning))
            continue;
        say(fill(Text::tr("warning: %1"), warning));
        _warned << warning;
    }
}

} // namespace gv
