#pragma once

#include <QStringList>
#include <QTextStream>
#include <stop_token>

namespace gv {

/// Runs the command line, less the program's name. Returns an ExitCode.
int runCommandLine(const QStringList& words, QTextStream& out, QTextStream& err,
                   const std::stop_token& stop = {});

} // namespace gv
